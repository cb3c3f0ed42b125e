// A lecture's answer box, which also follows the guess.
// @ts-check
/** @import { Link } from "../state/types.js" */
/** @import { Question } from "./types.js" */
import { one } from "../base/dom.js";
import { asTyped } from "../words/language.js";
import { keep, kept } from "../state/address.js";
import { AnswerBox } from "./answer-box.js";

const KEEPING_PAUSE = 300;

export const entry = new AnswerBox((name) => one(`#lesson-${name}`));
const shown = { id: "", guess: /** @type {string | null} */ (null) };

export function noteEntered() {
  entry.complain("");
  keep("typed", { [shown.id]: entry.box.value }, KEEPING_PAUSE);
}

/** `id` is the step's. @type {(link: Link, id: string, question: Question) => void} */
export function showEntry(link, id, { choices }) {
  if (id !== shown.id) {
    Object.assign(shown, { id, guess: link.get("guess") });
    entry.box.value = kept("typed")?.[id] ?? "";
    entry.list([]);
    entry.complain("");
  }
  entry.list(choices);
  entry.box.hidden = Boolean(choices);
}

/** @type {(link: Link, question: Question) => void} */
export function followGuess(link, question) {
  const guess = link.get("guess");
  // Opening the game puts the guess somewhere, but that is nobody's answer.
  if (guess && shown.guess && guess !== shown.guess && question.is_percent === false) {
    entry.box.value = asTyped(guess);
    noteEntered();
  }
  shown.guess = guess;
}
