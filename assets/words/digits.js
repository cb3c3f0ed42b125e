// How numbers are rounded and printed. It mirrors core/words/rounding.py, which gives the reasons.
// @ts-check
import { decimal, say } from "./language.js";

const MOST_DECIMALS = 12;

export const decimalsFor = (/** @type {number} */ sd) => Math.max(3, Math.ceil(Math.log10(5 / sd)));

/** Rounded half up, and not yet in the language's way. @type {(value: number, decimals: number) => string} */
export function fixed(value, decimals) {
  const scaled = Math.round(Number(`${value.toFixed(Math.min(decimals + 7, 15))}e${decimals}`));
  return (scaled / 10 ** decimals).toFixed(decimals);
}

/** @type {(value: number, decimals: number) => string} */
export function estimate(value, decimals) {
  if (value === 0 || value === 1) return `${value}`;
  let places = Math.min(decimals, MOST_DECIMALS);
  while (places < MOST_DECIMALS && Number(fixed(value, places)) % 1 === 0) places += 1;
  return bounded(value, places);
}

/** @type {(value: number, decimals: number, whole?: number) => string} */
export function bounded(value, decimals, whole = 1) {
  const [digits, step] = [fixed(value, decimals), 10 ** -decimals];
  if (Number(digits) % whole) return decimal(digits);
  const isHigh = Number(digits) > 0;
  return (isHigh ? ">" : "<") + decimal((isHigh ? whole - step : step).toFixed(decimals));
}

/** @type {(share: number, isExact?: boolean) => string} */
export function percent(share, isExact = false) {
  const number = isExact ? `${100 * share}` : bounded(100 * Math.max(share, 0), 1, 100);
  return say("{number}%", { number });
}

/** A share and the rest, which add up to 100% as printed. @type {(share: number, isExact: boolean) => string[]} */
export const bothSides = (share, isExact) => [
  percent(share, isExact),
  percent(1 - (isExact ? share : Number(fixed(share, 3))), isExact),
];

/** As in a link: no exponent and no trailing zeros. @param {number} number */
export function plain(number) {
  if (Number.isInteger(2 * number)) return `${number}`;
  const [digits, power] = Number(number.toPrecision(15)).toExponential().split("e");
  if (Number(power) >= -6) return `${Number(`${digits}e${power}`)}`;
  return `0.${"0".repeat(-power - 1)}${digits.replace(".", "")}`;
}

export const typed = (/** @type {number} */ number) => decimal(plain(number));
