// The coin's answer for other counts, another guess or other markers, with no request.
// With the modules that it imports, it mirrors core/tabs/coin.py. A test holds the two together.
// @ts-check
/** @import { Link, Previewer, Situation } from "../state/types.js" */
/** @import { CoinAnswer } from "./types.js" */
import { isOn, textOf } from "../state/link.js";
import { movedFigure } from "./figure.js";
import { isPredictedFor, withPrediction } from "./prediction.js";
import { gameOf, gameTexts, scoreboard } from "./score.js";
import { sketch } from "./sketch.js";
import { coinOf } from "./view.js";
import { estimateTexts, phrase, readouts } from "./words.js";

/** @type {Previewer} */
export const coinPreviewer = {
  free: ["h", "t", "hide", "show", "guess", "penalty", "coins", "seed", "mystery"].concat([
    "openprior",
    "locked",
    "backto",
    "backhide",
  ]),
  form: (link) => [
    link.has("guess") && !textOf(link, "hide").includes("curve"),
    // Core decides what keeps a prediction back.
    link.has("next") && textOf(link, "hide"),
    // Until one is flipped, all mystery coins look alike.
    link.has("flips") || link.has("truth") ? link.get("mystery") : link.has("mystery"),
  ],
  wants: (name, link) => !name.startsWith("prior") || isOn(link, "openprior"),
  preview,
  sketch,
};

/** @type {(given: CoinAnswer, link: Link, situation: Situation) => { answer: CoinAnswer, whole: boolean }} */
function preview(given, link, situation) {
  const coin = coinOf(given, link);
  const answer = withPrediction(given, coin, link, situation);
  const game = gameOf(coin, answer, link, situation.framesFor);
  const whole = game?.isWhole ?? isPredictedFor(answer, coin);
  const { dragged, beforeDrag } = situation;
  if (beforeDrag && (dragged === "next" || dragged === "count")) {
    const figures = { ...answer.figures, coin: beforeDrag.figures.coin };
    return { answer: { ...answer, texts: { ...answer.texts, ...readouts(coin) }, figures }, whole };
  }
  const [figure, below] = movedFigure(answer.figures.coin[0], coin, game, situation);
  if (!situation.withWords)
    return { answer: { ...answer, figures: { ...answer.figures, coin: [figure, ""] } }, whole };

  const texts = { ...answer.texts, ...readouts(coin) };
  const estimates = estimateTexts(coin, texts);
  const found = [...Object.values(estimates), texts.sd, ...Object.values(below)].filter(Boolean);
  const { counts, posterior } = texts;
  const opening = phrase(coin, "summary", { counts, posterior, prior: coin.facts.priorName });
  const summary = `${[opening, ...found].join("; ")}.`;
  /** @type {CoinAnswer} */
  const shown = {
    ...answer,
    texts,
    summary,
    figures: { ...answer.figures, coin: [figure, summary] },
  };
  shown.announcement = coin.pictured
    ? `${counts}; ${below.picture}. ${texts.note}`
    : [counts, ...found].join("; ");
  if (game) {
    shown.scoreboard = scoreboard(coin, game);
    const said = Object.assign(texts, gameTexts(coin, game, shown.scoreboard));
    let parts = [below.truth, below.drawn].filter(Boolean).map((text) => `${text}.`);
    if (parts.length) parts.push(said["your-average"], said.luck);
    else if (game.isLocked)
      parts = [said.advice, `${estimates[coin.facts.winners[coin.penalty]]}.`];
    else parts = [said.rule, said["your-long-run"]];
    shown.announcement = parts.filter(Boolean).join(" ");
  } else if (answer.predicted && whole) {
    shown.announcement = `${texts["next-event"]} ${texts["next-chance"]}. ${texts["next-note"]}`;
    shown.summary += ` ${shown.announcement}`;
  }
  return { answer: shown, whole };
}
