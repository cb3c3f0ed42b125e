// What a link comes to, given an answer that fits all of it that the page cannot read.
// @ts-check
/** @import { Link, State } from "../state/types.js" */
/** @import { Coin, CoinAnswer } from "./types.js" */
import { Beta } from "../numbers/beta.js";
import { isPlain, textOf } from "../state/link.js";

/** The state's answer, if it is the coin's. @param {State} state */
export const coinAnswer = ({ answer }) =>
  answer && "preview" in answer && answer.fields.tab === "coin"
    ? /** @type {CoinAnswer} */ (answer)
    : null;

/** @type {(answer: CoinAnswer | null, link: Link, name: string) => string} */
export const readOf = (answer, link, name) =>
  !answer || isPlain(link, name) ? textOf(link, name) : answer.fields[name];

/**
 * The link's, unless they are a mystery coin's or only core can read them.
 * @type {(answer: CoinAnswer | null, link: Link) => number[]}
 */
export const countsOf = (answer, link) =>
  ["h", "t"].map((name, place) =>
    link.has("mystery") || !isPlain(link, name)
      ? (answer?.preview.counts[place] ?? 0)
      : Number(textOf(link, name)),
  );

/** What the link keeps back, in the order to reveal it. @type {(answer: CoinAnswer, link: Link) => string[]} */
export function hiddenIn(answer, link) {
  const [named, { markers }] = [readOf(answer, link, "hide").split(","), answer.preview];
  return ["curve", ...markers, "next"].filter(
    (name) => named.includes(name) || (named.includes("all") && markers.includes(name)),
  );
}

/** @type {(answer: CoinAnswer, link: Link) => Coin} */
export function coinOf(answer, link) {
  const [facts, counts] = [answer.preview, countsOf(answer, link)];
  const read = (/** @type {string} */ name) => readOf(answer, link, name);
  const [heads, tails] = counts;
  const belief = new Beta(heads + facts.prior[0], tails + facts.prior[1]);
  /** @type {Coin["estimates"]} */
  const estimates = { mode: belief.modes, median: [belief.median], mean: [belief.mean] };
  if (facts.markers.includes("rule")) estimates.rule = [(heads + 2) / (heads + tails + 4)];
  const named = hiddenIn(answer, link);
  const hidesCurve = named.includes("curve");
  const hidden = hidesCurve ? facts.markers : named.filter((name) => name !== "next");
  const [shown, guess] = [read("show"), hidesCurve ? "" : read("guess")];
  return {
    facts,
    counts,
    belief,
    estimates,
    hidden,
    hidesCurve,
    pictured: shown in estimates && !hidden.includes(shown) && !guess ? shown : "",
    guess: guess ? Number(guess) : null,
    penalty: read("penalty"),
    coins: Number(read("coins")),
  };
}

/** Where the mode's window stands. A U plays its steeper end, and a flat curve has none. @param {Beta} belief */
export const modeOf = ({ modes, a, b }) => modes.at(a <= b ? 0 : -1);
