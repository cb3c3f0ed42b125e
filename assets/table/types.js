// The Lawyers tab's answer, which has all of its own parts.
// @ts-check
/** @import * as core from "../protocol.js" */
/** @import { Answer } from "../state/types.js" */

/** @typedef {core.Result} Result */
/** @typedef {core.Axes} Axes */
/** @typedef {core.NamedRow} NamedRow */
/** @typedef {core.WorldContent} World */
/** @typedef {Answer & Required<Pick<Answer, "table" | "axes" | "named" | "shapes" | "is_own" | "target">>} TableAnswer */

/** @param {Answer | null} answer */
export const ofTable = (answer) =>
  answer && "table" in answer ? /** @type {TableAnswer} */ (answer) : null;
