// The pointer on the plot: it drags the guess in the game, and otherwise reads off the areas.
// @ts-check
/** @import { State } from "../state/types.js" */
import { one, root, write } from "../base/dom.js";
import { say } from "../words/language.js";
import { followPointer } from "../page/pointer.js";
import { Slider } from "../page/slider.js";
import { drawingIn } from "../page/slots.js";
import { gesture, onState, state } from "../state/index.js";
import { bothSides, decimalsFor, estimate, plain } from "../words/digits.js";
import { newRound } from "./game.js";
import { clamped, guessStep, tidied } from "./scale.js";
import { coinAnswer, coinOf, readOf } from "./view.js";
import { rate } from "./words.js";

const [plot, figure, readout] = ["#plot", '[data-figure="coin"]', "#readout"].map((it) => one(it));

/** @param {import("./types.js").CoinAnswer} answer */
function axisOf({ figures, preview }) {
  const span = figures.coin[0].layout.xaxis.range;
  return { span, step: guessStep(span, preview.rules) };
}

/** Tells the styles where the axes are. @type {(slot: Element, holder: HTMLElement) => void} */
export function shareEdges(slot, holder) {
  slot.addEventListener("framed", () => {
    const { left, right, top, bottom } = drawingIn(slot).frame;
    for (const [name, pixels] of Object.entries({ left, width: right - left, top, bottom }))
      holder.style.setProperty(`--${name}`, `${pixels}px`);
  });
}

export function setUpPlot() {
  shareEdges(figure, plot);
  const slider = new Slider("guess", {
    scale(now) {
      const answer = coinAnswer(now);
      if (!answer?.scoreboard || !now.link.has("guess")) return null;
      const { span, step } = axisOf(answer);
      return { min: span[0], max: span[1], step, value: Number(readOf(answer, now.link, "guess")) };
    },
    move(link, guess) {
      // It was locked in under another penalty, whose score must not change.
      if (link.has("locked")) newRound(link);
      link.set("guess", plain(guess));
    },
    spoken,
  });
  const valueAt = (/** @type {number} */ offset) => drawingIn(figure).valueAt(offset);
  const isPlaying = () => one("#coin").matches(".playing:not(.locked)");
  followPointer(figure, {
    moveTo: (offset, _, isFirst) =>
      isPlaying() ? slider.dragTo(valueAt(offset), isFirst) : read(valueAt(offset)),
    hover(offset) {
      if (offset === null) readout.hidden = true;
      else if (!isPlaying()) read(valueAt(offset));
    },
  });
  addEventListener("pointerdown", () => (readout.hidden = true), { capture: true });
  let shownLink = "";
  onState((now) => {
    if (`${now.link}` !== shownLink) readout.hidden = true;
    shownLink = `${now.link}`;
  });
}

/** @param {State} now */
function spoken(now) {
  const answer = coinAnswer(now);
  if (!answer?.scoreboard) return "";
  const guess = Number(readOf(answer, now.link, "guess"));
  const value = estimate(guess, Math.max(3, plain(guess).length - 2));
  const [area] = bothSides(coinOf(answer, now.link).belief.cdf(guess), guess % 1 === 0);
  // A lesson may use the guess only to point at a value.
  return root.hasAttribute("data-pointing")
    ? say("{value}: {area} to the left", { value, area })
    : say("{value}: you lose {loss}", { value, loss: answer.scoreboard.you.losses[1] });
}

/** @param {number} pointed */
function read(pointed) {
  const answer = coinAnswer(state());
  if (!answer || gesture()?.isDrag || one("#coin").matches(".playing")) return;
  const [coin, { span }] = [coinOf(answer, state().link), axisOf(answer)];
  if (coin.hidesCurve) return;
  // A round θ, so that the areas are those of the number that is printed.
  const round = 10 ** -decimalsFor(coin.belief.sd);
  const value = clamped(tidied(Math.round(pointed / round) * round), span);
  const [left, right] = bothSides(coin.belief.cdf(value), value % 1 === 0);
  const share = `${(100 * (value - span[0])) / (span[1] - span[0])}%`;
  write(readout.firstChild, `${left} ← θ = ${rate(value, coin)} → ${right}`);
  readout.style.setProperty("--share", share);
  readout.hidden = false;
}
