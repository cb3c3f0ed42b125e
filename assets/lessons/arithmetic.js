// Works out a typed sum, such as (3+1)/(12+2).
// @ts-check
import { typedCount } from "../words/language.js";

const TOKEN = /(?:\d|[.,]\d)(?:[\d.,]|['’ ](?=\d))*(?:e[+-]?\d+)?|\S/gi;
const MOST_TOKENS = 200;
const DECIMAL = /^(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
const WITH_BOTH_MARKS = /^([1-9]\d{0,2}([.,'’ ])\d{3}(?:\2\d{3})*)(?!\2)[.,](\d+)$/;

/**
 * NaN if it is no sum. A lone 1,000 is a thousand only where the answer `mayBeLarge`.
 * @type {(typed: string, mayBeLarge: boolean) => number}
 */
export function valueOf(typed, mayBeLarge) {
  const text = typed.replace(/[−–]/g, "-").replace(/[⁄÷]/g, "/").replace(/[×·x]/g, "*");
  const tokens = [...(text.match(TOKEN) ?? [])];
  if (tokens.length > MOST_TOKENS) return NaN;
  const hasCounts = mayBeLarge || tokens.includes("/");
  const takes = (/** @type {string} */ sign) => tokens[0] === sign && tokens.shift();

  /** @returns {number} */
  function sum() {
    let value = product();
    while (tokens[0] === "+" || tokens[0] === "-")
      value += tokens.shift() === "+" ? product() : -product();
    return value;
  }
  function product() {
    let value = factor();
    while (tokens[0] === "*" || tokens[0] === "/")
      value = tokens.shift() === "*" ? value * factor() : value / factor();
    return value;
  }
  /** @returns {number} */
  function factor() {
    if (takes("-")) return -factor();
    let value = takes("(") ? sum() * (takes(")") ? 1 : NaN) : number(tokens.shift() ?? "");
    if (takes("%")) value /= 100;
    return takes("^") ? value ** factor() : value;
  }
  /** @param {string} token */
  function number(token) {
    const [, whole, , fraction] = WITH_BOTH_MARKS.exec(token) ?? [];
    if (whole) return Number(`${whole.replace(/\D/g, "")}.${fraction}`);
    const count = hasCounts ? typedCount(token) : null;
    return count ?? (DECIMAL.test(token) ? Number(token.replace(",", ".")) : NaN);
  }

  const value = sum();
  return tokens.length ? NaN : value;
}
