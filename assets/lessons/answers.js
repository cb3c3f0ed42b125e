// Reading a student's answer, and comparing it with the values that core sent.
// @ts-check
/** @import { Question } from "./types.js" */
import { decimal, say, typedCount } from "../words/language.js";

const DECIMAL = /^(\d+[.,]?\d*|[.,]\d+)$/;

/**
 * The number from 0 to 1 in 0.28, 0,28, 28% or 4/14, or null.
 * @type {(typed: string, question: Question) => number | null}
 */
export function readAnswer(typed, { is_percent }) {
  // A raised digit is a power, and folding it would make 0.2² into 0.22.
  const folded = /[²³¹⁰-⁹]/.test(typed) ? "" : typed.normalize("NFKC");
  const text = folded.replace(/\p{Cf}/gu, "").replace(/^\s*θ?\s*[=≈~]?\s*|\s+$/g, "");
  const parts = text.split(/[/⁄÷]/).map((part) => part.trim());
  let value = NaN;
  if (parts.length === 2) {
    const [above, below] = parts.map((part) => typedCount(part) ?? numberIn(part));
    value = above / below;
  } else if (text.endsWith("%")) value = numberIn(text.slice(0, -1).trim()) / 100;
  // No probability is above 1, so 95 can only mean 95%.
  else value = numberIn(text) / (is_percent && numberIn(text) > 1 ? 100 : 1);
  return value >= 0 && value <= 1 ? Number(value.toPrecision(12)) : null;
}

/** @param {string} text */
const numberIn = (text) => (DECIMAL.test(text) ? Number(text.replace(",", ".")) : NaN);

/** @type {(given: number, value: number, question: Question) => boolean} */
const isNear = (given, value, { within }) => Math.abs(given - value) <= within * (1 + 1e-9);

/** @type {(given: number | null | undefined, question: Question) => boolean} */
export const isRight = (given, question) =>
  typeof given === "number" && question.right.some((value) => isNear(given, value, question));

/** "Right.", or the mix-up that comes nearest. @type {(given: number, question: Question) => string} */
export function verdictOn(given, question) {
  if (isRight(given, question)) return say("Right.");
  const [nearest] = question.mixups
    .filter(([value]) => isNear(given, value, question))
    .sort(([a], [b]) => Math.abs(a - given) - Math.abs(b - given));
  return nearest ? say("Not quite. {mixup}", { mixup: nearest[1] }) : say("Not quite.");
}

/** @type {(given: number, question: Question) => string} */
export function answerInWords(given, { choices, is_percent, within }) {
  if (choices) return choices[given];
  const places = Math.max(4, Math.ceil(-Math.log10(within)) + 1) - (is_percent ? 2 : 0);
  const digits = (is_percent ? 100 * given : given).toFixed(places).replace(/\.?0+$/, "");
  const number = decimal(digits);
  return is_percent ? say("{number}%", { number }) : number;
}
