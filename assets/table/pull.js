// A row's arrow from its observed share to its expected rate. All the rows share one scale.
// @ts-check
/** @import { Result } from "./types.js" */
import { make, set, write } from "../base/dom.js";

/** Spare room at each end, as a part of the range, so that a short drag leaves the scale still. */
const SPARE = 0.15;
/** A part of the plots' range, so that rates which hardly differ do not look far apart. */
const LEAST = 0.125;

/** @type {(rows: Result[], span: number[]) => number[]} */
export function scaleFor(rows, [start, end]) {
  const [low, high] = widened([Infinity, -Infinity], rows);
  const spare = Math.max(SPARE * (high - low), (LEAST * (end - start) - (high - low)) / 2);
  return [low - spare, high + spare];
}

/** A drag keeps its scale, and only widens it for an arrow that would leave. @type {(scale: number[], rows: Result[]) => number[]} */
export function widened([low, high], rows) {
  const rates = rows.flatMap(({ pull }) => pull);
  return [Math.min(low, ...rates), Math.max(high, ...rates)];
}

export class Pull {
  #share = make("span", { class: "share" });
  #expected = make("span", { class: "expected" });
  element = make("span", { class: "arrow" }, this.#expected, " ", this.#share);

  /** @type {(result: Result, scale: number[]) => void} */
  show({ pull, share, expected }, [low, high]) {
    const [from = 50, to = from] = pull.map((rate) => (100 * (rate - low)) / (high - low));
    const [left, width] = [Math.min(from, to), Math.abs(to - from)];
    write(this.#share, share);
    write(this.#expected, expected);
    set(this.element, "style", `left: ${left.toFixed(1)}%; width: ${width.toFixed(1)}%`);
    set(this.element, "data-way", ["none", "unpulled"][pull.length] ?? (to > from ? "up" : "down"));
  }
}
