// The coin's answer for other counts, another guess or other hidden markers, with no request.
// This folder is the only logic that exists in both languages; a test holds it to core's.
import { Beta } from "../numbers/beta.js";
import { isPlain, textOf } from "../state/link.js";
import { movedFigure } from "./figure.js";
import { description, laneTexts, readouts } from "./words.js";

export const coinPreviewer = {
  free: ["h", "t", "hide", "guess", "penalty"],
  form: (link) => link.has("guess"),
  preview: (answer, link, { withWords, beforeDrag }) => ({
    answer: previewed(answer, link, withWords, beforeDrag),
    whole: coversGame(answer, link),
  }),
};

/** Without `words`, only its figure is new. */
export function previewed(answer, link, words = true, beforeDrag = null) {
  const meta = answer.preview;
  const [heads, tails] = countsOf(answer, link);
  const belief = new Beta(heads + meta.prior[0], tails + meta.prior[1]);
  const all = {
    mode: belief.modes,
    median: [belief.median],
    mean: [belief.mean],
    rule: [(heads + 2) / (heads + tails + 4)],
  };
  const estimates = Object.fromEntries(Object.keys(meta.markers).map((name) => [name, all[name]]));
  const pieces = meta.level && belief.interval(meta.level, meta.interval);
  const [hidden, guess] = [hiddenOf(answer, link), guessOf(answer, link)];
  const coin = { meta, heads, tails, belief, estimates, pieces, hidden, guess };

  const [live, lanes] = [words ? readouts(coin) : {}, laneTexts(coin)];
  const summary = words ? description(coin, live, lanes) : "";
  const held = meta.zoom ? beforeDrag?.figures.coin[0].layout.xaxis.range : null;
  const figure = movedFigure(answer.figures.coin[0], coin, lanes, held);
  const texts = words ? { ...answer.texts, ...live } : answer.texts;
  return { ...answer, texts, live, summary, figures: { coin: [figure, summary] } };
}

/** The link's, unless they are a mystery coin's or only core can read them. */
export const countsOf = (answer, link) =>
  ["h", "t"].map((name, place) =>
    link.has("mystery") || !isPlain(link, name)
      ? (answer?.preview.counts[place] ?? 0)
      : Number(textOf(link, name)),
  );

export function hiddenOf({ preview }, link) {
  const named = (isPlain(link, "hide") ? textOf(link, "hide") : preview.hide).split(",");
  return Object.keys(preview.markers).filter(
    (name) => named.includes(name) || named.includes("all"),
  );
}

export function guessOf({ preview }, link) {
  const isMoved = preview.guess !== null && link.has("guess") && isPlain(link, "guess");
  return isMoved ? Number(link.get("guess")) : preview.guess;
}

/** The penalties are looked up, not computed, so they hold only for the answer's own counts. */
export function coversGame(answer, link) {
  if (!answer.guesses) return true;
  const sameCounts = `${countsOf(answer, link)}` === `${answer.preview.counts}`;
  return sameCounts && answer.guesses.values.includes(guessOf(answer, link));
}
