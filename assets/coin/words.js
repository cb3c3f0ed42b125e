// Fills in core's phrases with the numbers of the moment, as core/words/coin.py does.
// @ts-check
/** @import { Coin, Lane } from "./types.js" */
import { filled, plural } from "../words/language.js";
import { bounded, decimalsFor, estimate, fixed, percent, typed } from "../words/digits.js";

/** @type {(coin: Coin, key: string, values?: import("../words/language.js").Values) => string} */
export const phrase = ({ facts }, key, values) =>
  filled(facts.phrases[key], { ...facts.given, ...values });

/** @type {(value: number, coin: Coin) => string} */
export function rate(value, { belief }) {
  const text = estimate(value, decimalsFor(belief.sd));
  return /^[<>]/.test(text) ? bounded(value, Math.min(decimalsFor(belief.sd), 12)) : text;
}

/** @param {Coin} coin */
export function readouts(coin) {
  const { facts, belief, counts, estimates, hidden } = coin;
  const hasOwnWords = "heads" in facts.phrases;
  const [heads, tails] = hasOwnWords
    ? ["heads", "tails"].map((key, place) => phrase(coin, key, { count: counts[place] }))
    : [
        plural("{count} head", "{count} heads", counts[0]),
        plural("{count} tail", "{count} tails", counts[1]),
      ];
  const opening = hasOwnWords || counts[0] || counts[1] ? "question" : "unflipped";
  const asked = coin.guess === null ? opening : "game-question";
  const [a, b] = coin.hidesCurve ? ["?", "?"] : [typed(belief.a), typed(belief.b)];
  const digits = Math.max(3, 2 - Math.floor(Math.log10(belief.sd)));
  /** @type {Record<string, string>} */
  const texts = {
    question: facts.question || phrase(coin, asked, { heads, tails, total: counts[0] + counts[1] }),
    "h-count": heads,
    "t-count": tails,
    counts: phrase(coin, "counts", { heads, tails }),
    posterior: phrase(coin, "beta", { a, b }),
    sd: facts.sd
      ? phrase(coin, "sd", { value: coin.hidesCurve ? "?" : estimate(belief.sd, digits) })
      : "",
    note: phrase(coin, `${subject(coin)}-note`),
  };
  for (const marker of ["mode", "median", "mean", "rule"]) {
    const isShown = marker in estimates && !hidden.includes(marker);
    [texts[`${marker}-formula`], texts[`${marker}-value`]] = isShown
      ? working(marker, coin)
      : ["", "?"];
  }
  return texts;
}

/** What the note under the estimates is about. @param {Coin} coin */
function subject({ pictured, hidden, hidesCurve, estimates, belief: { a, b } }) {
  if (pictured || hidden.length) return pictured || (hidesCurve ? "curve" : "hidden");
  if (estimates.mode.length !== 1) return "peakless";
  return a === b ? "even" : a < b ? "right" : "left";
}

/** The bars under the axis. @param {Coin} coin */
export function lanesOf(coin) {
  const { level, interval, shaded, pinnedLane } = coin.facts;
  /** @type {Record<string, Lane>} */
  const lanes = {};
  if (level && !coin.hidesCurve) {
    /** @type {number[][]} */
    const ends = coin.belief.interval(level, interval);
    const [first, last] = ends.map(([low, high]) =>
      phrase(coin, "piece", { low: rate(low, coin), high: rate(high, coin) }),
    );
    const pieces = last
      ? phrase(coin, "pieces", { first, last })
      : (first ?? phrase(coin, "no-piece"));
    lanes.interval = [ends, phrase(coin, interval, { level: typed(level), pieces })];
  }
  if (shaded && !coin.hidesCurve) {
    const [start, end] = shaded;
    const area = percent(coin.belief.cdf(end) - coin.belief.cdf(start), (end - start) % 1 === 0);
    const size = area.replace(/^([<>]?)/, (bound) => `${bound || "="} `);
    lanes.range = [[shaded], `P(${typed(start)} < θ < ${typed(end)}) ${size}`];
  }
  if (pinnedLane) lanes["pinned-interval"] = pinnedLane;
  return lanes;
}

/** @type {(coin: Coin, texts: Record<string, string>) => Record<string, string>} */
export const estimateTexts = (coin, texts) =>
  Object.fromEntries(
    coin.facts.markers.map((marker) => {
      const name = phrase(coin, marker);
      const isHidden = coin.hidden.includes(marker);
      return [
        marker,
        isHidden ? phrase(coin, "hidden", { name }) : `${name} ${texts[`${marker}-value`]}`,
      ];
    }),
  );

/** @type {(marker: string, coin: Coin) => string[]} */
function working(marker, coin) {
  const { facts, belief, counts } = coin;
  const values = coin.estimates[marker];
  if (values.length !== 1) return ["", phrase(coin, values.length ? "both-ends" : "no-mode")];
  const value = rate(values[0], coin);
  const sign = /^[<>]/.test(value) ? " " : " = ";
  if (marker === "median") return [phrase(coin, "half-way") + sign, value];
  if (marker === "mode" && Math.min(belief.a, belief.b) < 1) return ["", value];
  const [a, b] = facts.prior;
  const [extraHeads, extra] = { mode: [a - 1, a + b - 2], mean: [a, a + b] }[marker] ?? [2, 4];
  return [`${plus(counts[0], extraHeads)}/${plus(counts[0] + counts[1], extra)}${sign}`, value];
}

/** @type {(count: number, extra: number) => string} */
function plus(count, extra) {
  const size = Number(fixed(Math.abs(extra), 8));
  return size ? `(${count}${extra > 0 ? "+" : "−"}${typed(size)})` : `${count}`;
}
