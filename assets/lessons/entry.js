// Where a question is answered: a box that also follows the guess, or a list of choices.
// @ts-check
/** @import { Link } from "../state/types.js" */
/** @import { Place, Question } from "./types.js" */
import { make, one, write } from "../base/dom.js";
import { asTyped, say } from "../words/language.js";
import { keep, kept } from "../state/address.js";
import { readAnswer, whyUnread } from "./answers.js";

const KEEPING_PAUSE = 300;

/** @type {HTMLInputElement} */
const box = one("#lesson-answer");
const [choices, complaint] = [one("#lesson-choices"), one("#lesson-complaint")];
/** @type {{ key: string, guess: string | null, choices?: string[] }} */
let shown = { key: "", guess: null };

export function setUpEntry() {
  box.addEventListener("input", noteTyped);
  choices.addEventListener("change", () => complain(""));
}

function noteTyped() {
  complain("");
  keep("typed", { [shown.key]: box.value }, KEEPING_PAUSE);
}

/** @type {(link: Link, place: Place, question: Question) => void} */
export function showEntry(link, { step }, question) {
  const key = step.id;
  const isNew = key !== shown.key;
  if (isNew) {
    box.value = kept("typed")?.[key] ?? "";
    complain("");
  }
  if (isNew || question.choices !== shown.choices) {
    const radio = (/** @type {number} */ value) =>
      make("input", { type: "radio", name: "choice", value });
    const labels = (question.choices ?? []).map((text, place) =>
      make("label", {}, radio(place), make("span", { dir: "auto" }, text)),
    );
    choices.replaceChildren(...labels);
  }
  choices.hidden = !question.choices;
  box.hidden = Boolean(question.choices);
  shown = { key, guess: isNew ? link.get("guess") : shown.guess, choices: question.choices };
  followGuess(link, question);
}

/** @type {(link: Link, question: Question) => void} */
export function followGuess(link, question) {
  const guess = link.get("guess");
  // Opening the game puts the guess somewhere, but that is nobody's answer.
  if (guess && shown.guess && guess !== shown.guess && question.is_percent === false) {
    box.value = asTyped(guess);
    noteTyped();
  }
  shown.guess = guess;
}

/** @param {Place} place */
export function entered({ version: { question } }) {
  if (!question) return null;
  if (!question.choices) return readAnswer(box.value, question);
  const chosen = one(":checked", choices);
  return chosen && Number(chosen.value);
}

/** @param {Place} place */
export function askAgain({ version: { question } }) {
  if (!question || question.choices) return complain(say("Choose one."));
  box.focus();
  return complain(whyUnread(box.value, question));
}

/** @param {string} text */
function complain(text) {
  write(complaint, text);
  box.ariaInvalid = `${text !== ""}`;
}
