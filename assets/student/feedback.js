// How a try is pictured: a missed number's bar, and the choices' marks.
// @ts-check
/** @import { Stage } from "./stage.js" */
import { make } from "../base/dom.js";
import { say } from "../words/language.js";
import { part, show } from "./parts.js";

/** `isTold` once the answer is out. @type {(stage: Stage, isTold: boolean) => void} */
export function showMeter({ version: { question }, told }, isTold) {
  const given = told?.given ?? null;
  // Only a value of θ has a place on the axis. Any other number's scale would tell the answer.
  const right = question?.right[0] ?? 0;
  const isPlain = question?.is_percent === undefined && !question?.choices && right > 0;
  const isMissed =
    given !== null && !told?.isRight && (question?.is_percent || (isPlain && isTold));
  const whole = isPlain ? Math.max(given ?? 0, right) : 1;
  show("meter", isMissed);
  part("meter").replaceChildren(
    ...(isMissed ? bar(say("Your answer"), given / whole) : []),
    ...(isMissed && isTold ? bar(say("The answer"), right / whole) : []),
  );
}

/** @type {(label: string, share: number) => Element[]} */
const bar = (label, share) => [
  make("span", {}, label),
  make("i", { style: `--share: ${100 * share}%` }),
];

/** @type {(labels: any[], stage: Stage) => void} */
export function markChoices(labels, { version: { question }, tries, told, canCheck, text }) {
  labels.forEach((label, place) => {
    const tried = tries.find((each) => each.question === question && each.given === place);
    label.className = tried ? (tried.isRight ? "right" : "wrong") : "";
    label.firstChild.disabled = !canCheck || Boolean(tried);
    label.firstChild.checked = canCheck ? text === `${place}` : told?.given === place;
  });
}
