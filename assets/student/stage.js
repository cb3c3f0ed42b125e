// Where a student stands on one step.
// @ts-check
/** @import { Question, Step, Version } from "../lessons/types.js" */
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

/** What the figure, the sliders and the table need of the step on show. step.js sets it. */
export const shown = {
  question: /** @type {Question | null} */ (null),
  sliders: /** @type {string[]} */ ([]),
  tallies: /** @type {string[][]} */ ([]),
  /** The step's own, before any drag. */
  view: new URLSearchParams(),
  /** Of worlds that have been drawn. */
  thousands: 0,
  canGuess: false,
  /** Whether the guess stands on the answer that was checked. */
  isAnswer: false,
  /** Where other steps ask for estimates, a question's figure has them only for its own counts. */
  dropsEstimates: false,
};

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
