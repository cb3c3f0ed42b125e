// The Lawyers tab's own parts of an answer. core/tabs/lawyers.py is their source.
// @ts-check
/** @import { Answer } from "../state/types.js" */

/**
 * @typedef {{ label: string, share: string, expected: string, interval: string, chance: string,
 *   bar: number, remark: string }} Result
 * @typedef {{ rows: Result[], order: number[], leader: number | null }} Table
 * @typedef {{ place: number, colour: string, swatch: { background: string, height: string } }} NamedRow
 * @typedef {Answer & { table: Table, named: NamedRow[] }} TableAnswer
 */

/** @param {Answer | null} answer */
export const ofTable = (answer) =>
  answer && "table" in answer ? /** @type {TableAnswer} */ (answer) : null;
