// Where a student stands on one step.
// @ts-check
/** @import { Step, Version } from "../lessons/types.js" */
/** @import { BrowserKeeper } from "./keeper.js" */
/** @import { Try } from "./record.js" */
import { versionFor } from "../lessons/versions.js";
import { standingOf } from "./record.js";

/**
 * @typedef {object} Stage
 * @property {Version} version The one on show.
 * @property {Try[]} tries
 * @property {number} left
 * @property {boolean} isOpen Whether its answer is kept back.
 * @property {boolean} canCheck
 * @property {Try} [told] The try that the page is telling of.
 * @property {string} draft What the next try is kept under, until it is checked.
 * @property {string} text What has been entered for it.
 */

/** @type {(keeper: BrowserKeeper, step: Step, work?: import("./storage.js").Work) => Stage} */
export function stageOf({ paper, storage, isClosed }, step, work = storage.read()) {
  const first = versionFor(step, paper.student, 0, paper.attempt);
  const { tries = [], left = 0, next = first } = standingOf(paper, step, work.tries) ?? {};
  const [last, draft] = [tries.at(-1), `${step.key} ${tries.length}`];
  // On new counts, the last answer is shown until the student asks to try again.
  const isVaried = step.versions.length > 1;
  const isOpen = left > 0 && (!last || !isVaried || draft in work.drafts);
  return {
    version: isOpen ? next : (last?.version ?? first),
    tries,
    left,
    isOpen,
    canCheck: isOpen && !isClosed,
    told: isOpen && isVaried ? undefined : last,
    draft,
    text: work.drafts[draft] ?? "",
  };
}
