// What a step says of a try: the verdict, a missed probability's bar, and the choices' marks.
// @ts-check
/** @import { Try } from "./record.js" */
/** @import { Stage } from "./stage.js" */
import { all, make, write } from "../base/dom.js";
import { answerInWords, verdictOn } from "../lessons/answers.js";
import { say } from "../words/language.js";
import { part, show } from "./parts.js";

/** `isTold` once the answer is out. @type {(stage: Stage, isTold: boolean, problem: string) => void} */
export function showFeedback({ version: { question, note }, told }, isTold, problem) {
  const [verdict, rest] = part("feedback").children;
  const given = told?.given ?? null;
  const answer = question && !question.choices && given !== null && answerInWords(given, question);
  const said = [
    answer && say("You answered {answer}.", { answer }),
    isTold && !(question?.choices && told?.isRight) && question?.solution,
    isTold && note,
    problem,
  ].filter(Boolean);
  write(verdict, told ? `${verdictOf(told)} ` : "");
  write(rest, said.join(" "));
  show("feedback", told || said.length);

  // A probability has no place on the axis.
  const isMissed = question?.is_percent && given !== null && !told?.isRight;
  show("meter", isMissed);
  part("meter").replaceChildren(
    ...(isMissed ? bar(say("Your answer"), given) : []),
    ...(isMissed && isTold ? bar(say("The answer"), question.right[0]) : []),
  );
}

/** @param {Try} tried */
function verdictOf({ given, isRight, question }) {
  if (given === null) return say("Given up.");
  return isRight ? say("Right.") : verdictOn(given, question);
}

/** @type {(label: string, share: number) => Element[]} */
const bar = (label, share) => [
  make("span", {}, label),
  make("i", { style: `--share: ${100 * share}%` }),
];

/** @param {Stage} stage */
export function showChoices({ version: { question }, tries, told, canCheck, text }) {
  const choices = question?.choices ?? [];
  show("choices", choices.length);
  if (part("choices").children.length !== choices.length) {
    const radio = (/** @type {number} */ value) =>
      make("input", { type: "radio", name: "choice", value });
    part("choices").replaceChildren(
      ...choices.map((_, at) => make("label", {}, radio(at), make("span", { dir: "auto" }))),
    );
  }
  all("label", part("choices")).forEach((label, place) => {
    const tried = tries.find((each) => each.question === question && each.given === place);
    write(label.lastChild, choices[place]);
    label.className = tried ? (tried.isRight ? "right" : "wrong") : "";
    label.firstChild.disabled = !canCheck || Boolean(tried);
    label.firstChild.checked = canCheck ? text === `${place}` : told?.given === place;
  });
}
