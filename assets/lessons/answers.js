// Reading a student's answer, and comparing it with the values that core sent.
// @ts-check
/** @import { Question } from "./types.js" */
import { plain } from "../words/digits.js";
import { decimal, say } from "../words/language.js";
import { valueOf } from "./arithmetic.js";

/** Below this, a probability is often given as a percentage with no sign. */
const SMALL = 0.05;

const kept = (/** @type {number} */ value) => Number(value.toPrecision(12));

/** Each number that it could fairly mean. @type {(typed: string, question: Question) => number[]} */
function readings(typed, question) {
  // A raised digit is a power, and folding it would make 0.2² into 0.22.
  const powered = typed.replace(/⁻?[²³¹⁰⁴-⁹]+/g, "^$&").normalize("NFKC");
  const text = powered.replace(/\p{Cf}/gu, "").replace(/^\s*[θab]?\s*[=≈~<>]?\s*|\s+$/g, "");
  const { is_percent: isPercent, right } = question;
  const value = kept(valueOf(text, isPercent === undefined));
  if (isPercent === undefined) {
    // An instructor may have asked for a percentage, and given 70.6 for it.
    const isPoints =
      text.endsWith("%") && Math.abs(100 * value - right[0]) < Math.abs(value - right[0]);
    return Number.isFinite(value) ? [isPoints ? kept(100 * value) : value] : [];
  }
  const both = [value, kept(value / 100)].filter((each) => each >= 0 && each <= 1);
  if (!isPercent || !value || !/^[\d.,]+$/.test(text)) return both[0] === value ? [value] : [];
  const isSmall = right[0] < SMALL && value > 2 * SMALL;
  const wouldLose = isRight(both[1], question) && !isRight(value, question);
  return value === 1 || isSmall || wouldLose ? both : both.slice(0, 1);
}

/**
 * The number in 0.28, 0,28, 28%, 4e-04 or (3+1)/(12+2). Null if there is none, or more than one.
 * @type {(typed: string, question: Question) => number | null}
 */
export function readAnswer(typed, question) {
  const found = readings(typed, question);
  return found.length === 1 ? found[0] : null;
}

/** @type {(typed: string, question: Question) => string} */
export function whyUnread(typed, question) {
  const [share, percentage] = readings(typed, question).map((it) => answerInWords(it, question));
  if (percentage)
    return say("Is that {percentage} or {share}? Type it with its % sign.", { percentage, share });
  if (question.is_percent === undefined) return say("Type a number, such as 12.5 or 4/14.");
  return say("Type a number from 0 to 1, such as 0.28, 28% or 4/14.");
}

/** @type {(given: number | null | undefined, question: Question) => boolean} */
export const isRight = (given, { accepts }) =>
  typeof given === "number" && accepts.some(([low, high]) => low <= given && given <= high);

/** @type {(given: number, value: number, question: Question) => boolean} */
export const isNear = (given, value, { within }) => Math.abs(given - value) <= within * (1 + 1e-9);

/** What is said of a wrong answer: the mix-up that comes nearest. @type {(given: number | null, question: Question) => string} */
export function verdictOn(given, question) {
  if (given === null) return say("Given up.");
  const off = (/** @type {number} */ value) => Math.abs(value - given);
  const [nearest] = question.mixups
    .filter(([value]) => isNear(given, value, question) && off(value) < off(question.right[0]))
    .sort(([a], [b]) => off(a) - off(b));
  return nearest ? say("Not quite. {mixup}", { mixup: nearest[1] }) : say("Not quite.");
}

/** @type {(given: number, question: Question) => string} */
export function answerInWords(given, { choices, is_percent: isPercent, within }) {
  if (choices) return choices[given];
  const scaled = kept(isPercent ? 100 * given : given);
  // Enough digits to show why it was marked as it was.
  const digits = Math.ceil(Math.log10(Math.abs(given) / within)) + 2;
  const shown = Number(scaled.toPrecision(Math.min(Math.max(digits || 0, 4), 12)));
  const number = decimal(`${shown < 0 ? "-" : ""}${plain(Math.abs(shown))}`);
  return isPercent ? say("{number}%", { number }) : number;
}
