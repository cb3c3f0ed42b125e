// The coin's answer for other counts, another guess or other markers, with no request.
// With the modules that it imports, it mirrors core/tabs/coin.py. A test holds the two together.
// @ts-check
/** @import { Link, Previewer, Situation } from "../state/types.js" */
/** @import { CoinAnswer } from "./types.js" */
import { movedFigure } from "./figure.js";
import { gameOf, gameTexts, scoreboard } from "./score.js";
import { coinOf } from "./view.js";
import { estimateTexts, phrase, readouts } from "./words.js";

/** @type {Previewer} */
export const coinPreviewer = {
  free: ["h", "t", "hide", "show", "guess", "penalty", "coins"],
  form: (link) => link.has("guess"),
  preview,
};

/** @type {(answer: CoinAnswer, link: Link, situation: Situation) => { answer: CoinAnswer, whole: boolean }} */
function preview(answer, link, situation) {
  const coin = coinOf(answer, link);
  const game = gameOf(coin, answer, link, situation.framesFor);
  const [figure, below] = movedFigure(answer.figures.coin[0], coin, game, situation);
  const whole = game?.isWhole ?? true;
  if (!situation.withWords)
    return { answer: { ...answer, figures: { coin: [figure, ""] } }, whole };

  const texts = { ...answer.texts, ...readouts(coin) };
  const estimates = estimateTexts(coin, texts);
  const found = [...Object.values(estimates), ...Object.values(below)];
  const { counts, posterior } = texts;
  const opening = phrase(coin, "summary", { counts, posterior, prior: coin.facts.priorName });
  const summary = `${[opening, ...found].join("; ")}.`;
  /** @type {CoinAnswer} */
  const shown = { ...answer, texts, summary, figures: { coin: [figure, summary] } };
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
  }
  return { answer: shown, whole };
}
