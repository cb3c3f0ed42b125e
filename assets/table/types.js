// The Lawyers tab's own parts of an answer. core/tabs/lawyers.py is their source.
// @ts-check
/** @import { Answer } from "../state/types.js" */

/**
 * @typedef {{ label: string, share: string, expected: string, interval: string, chance: string,
 *   bar: number, remark: string }} Result
 * @typedef {{ rows: Result[], order: number[], leader: number | null }} Table
 * @typedef {{ span: number[], top: number, step: number }} Axes
 * @typedef {{ place: number, text: string, label: string, line: { color: string },
 *   swatch: { background: string, height: string } }} NamedRow
 * @typedef {{ number: number, rates: (number | null)[], first: number[], tally: string[],
 *   outcome: string, spoken: string }} World
 * @typedef {Answer & { table: Table, axes: Axes, named: NamedRow[], shapes: number[],
 *   world?: World, gathered?: [number, string][] }} TableAnswer
 */

/** @param {Answer | null} answer */
export const ofTable = (answer) =>
  answer && "table" in answer ? /** @type {TableAnswer} */ (answer) : null;
