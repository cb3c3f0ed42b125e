// A step's figure, and the guess that points at it.
// @ts-check
/** @import { Plots } from "../lawyers/curves.js" */
/** @import { Figure, Link, Previewer, State } from "../state/types.js" */
/** @import { TableAnswer } from "../table/types.js" */
import { one, set } from "../base/dom.js";
import { coinPreviewer } from "../coin/preview.js";
import { guessStep } from "../coin/scale.js";
import { coinAnswer, coinOf } from "../coin/view.js";
import { followed, plotsOf } from "../lawyers/curves.js";
import { withAreaSoFar, withMarks } from "../lawyers/marks.js";
import { tablePreviewer } from "../lawyers/preview.js";
import { setUpThreshold, showThreshold, thresholdOf } from "../lawyers/threshold.js";
import { followPointer } from "../page/pointer.js";
import { Slider } from "../page/slider.js";
import { drawingIn } from "../page/slots.js";
import { framesFor, onDragFrame, onState, state } from "../state/index.js";
import { hidesAll, textsOf } from "../state/link.js";
import { ofTable } from "../table/types.js";
import { bothSides, decimalsFor, estimate, plain } from "../words/digits.js";
import { say } from "../words/language.js";
import { part } from "./parts.js";
import { shown } from "./stage.js";

/** The explorer's fulcrum is level over a wider range than a margin may allow. */
const GUESS_STEPS = 1000;
/** In pixels. */
const [SNAP, BARE_TOP] = [5, 14];

/** This page shows no scores, so a guess needs nothing from core. @type {Record<string, Previewer>} */
export const previewers = {
  coin: {
    ...coinPreviewer,
    wants: (name, link) => (name === "coins" ? link.has("coins") : shown.sliders.includes(name)),
    preview(answer, link, situation) {
      const { rules, phrases } = answer.preview;
      const facts = {
        ...answer.preview,
        rules: { ...rules, guessSteps: GUESS_STEPS },
        phrases: { ...phrases, guess: shown.isAnswer ? say("your answer {value}", { value: "{value}" }) : "θ = {value}" },
      }; // prettier-ignore
      const made = coinPreviewer.preview({ ...answer, preview: facts }, link, situation);
      return { ...made, whole: made.whole || (link.has("guess") && !link.has("coins")) };
    },
  },
  lawyers: { ...tablePreviewer, wants: (name) => shown.sliders.includes(name) },
};

/** @param {State} now */
export const spanOf = (now) => coinAnswer(now)?.figures.coin[0].layout.xaxis.range;

export function setUpPicture() {
  const figure = part("figure");
  figure.addEventListener("framed", () => {
    const { left, right, bottom } = drawingIn(figure).frame;
    for (const [name, pixels] of Object.entries({ left, width: right - left, bottom }))
      part("plot").style.setProperty(`--${name}`, `${pixels}px`);
  });
  const slider = new Slider("your-guess", {
    scale,
    move: (link, value) => link.set("guess", plain(value)),
    spoken,
  });
  followPointer(figure, {
    moveTo(offset, _, isFirst) {
      if (!scale(state())) return;
      const { frame } = drawingIn(figure);
      const point = shown.question?.points?.find((at) => Math.abs(frame.x(at) - offset) < SNAP);
      slider.dragTo(point ?? drawingIn(figure).valueAt(offset), isFirst);
    },
  });
  /** As they last were at rest, so that a drag's axes hold still. @type {Plots | null} */
  let resting = null;
  /** @type {(now: State, withWords: boolean) => void} */
  const draw = (now, withWords) => {
    const { answer, link, gesture } = now;
    const table = ofTable(answer);
    const rows =
      resting && table && tableFigure(followed(resting, textsOf(link, "row")), table, link);
    const [drawn, description] = rows || (answer?.figures.next ?? coinFigure(now) ?? []);
    figure.classList.toggle("empty", !drawn);
    if (drawn) drawingIn(figure).draw(drawn, { measure: false, words: withWords });
    if (!gesture?.isDrag) set(figure, "aria-label", description ?? say("Not drawn yet"));
  };
  onState((now) => {
    const table = ofTable(now.answer);
    resting = table && plotsOf(table);
    part("plot").classList.toggle("pointing", scale(now) !== null);
    draw(now, true);
  });
  onDragFrame(draw);
  setUpThreshold([figure], () => resting?.axes);
}

/** What else follows the threshold is drawn too. @type {(plots: Plots, table: TableAnswer, link: Link) => [Figure, string]} */
function tableFigure(plots, table, link) {
  const [at, { densities, integral }] = [thresholdOf(link, table), table.figures];
  showThreshold(plots, at, table);
  if (integral)
    drawingIn(one('[data-figure="integral"]')).draw(withAreaSoFar(integral[0], at), {
      measure: false,
    });
  return [
    withMarks(plots, at, table.fields.best === "lowest", table.world).densities,
    densities[1],
  ];
}

/** @type {(now: State) => [Figure, string] | undefined} */
function coinFigure(now) {
  const [answer, { link }] = [coinAnswer(now), now];
  if (!answer) return undefined;
  // Core's own answer has the explorer's guess, so it goes through the preview too.
  const situation = { framesFor, beforeDrag: null, withWords: true };
  const isAsExplored = link.has("guess") && !now.gesture?.isDrag;
  const made = isAsExplored ? previewers.coin.preview(answer, link, situation).answer : answer;
  const [{ data, layout }, description] = made.figures.coin;
  // No flag can come until the answer is out, so none needs room.
  const margin = hidesAll(link) ? { ...layout.margin, t: BARE_TOP } : layout.margin;
  return [{ data, layout: { ...layout, margin } }, description];
}

/** @param {State} now */
function scale(now) {
  const answer = coinAnswer(now);
  if (!answer || !now.link.has("guess") || !shown.canGuess) return null;
  const [{ belief, penalty, facts }, [min, max]] = [coinOf(answer, now.link), spanOf(now)];
  const places = Math.max(
    decimalsFor(belief.sd),
    ...(shown.question?.points ?? []).map((at) => plain(at).length - 2),
  );
  const level = guessStep([min, max], { ...facts.rules, guessSteps: GUESS_STEPS });
  const step = penalty === "square" ? level : Number(`1e-${places}`);
  return { min, max, step, value: Number(now.link.get("guess")) };
}

/** @param {State} now */
function spoken(now) {
  const answer = coinAnswer(now);
  if (!answer) return "";
  const [at, { belief, penalty }] = [Number(now.link.get("guess")), coinOf(answer, now.link)];
  const notes = answer.figures.coin[0].layout.annotations;
  if (penalty !== "distance")
    return notes.find((/** @type {any} */ { name }) => name === "picture-label").text;
  const [area] = bothSides(belief.cdf(at), at % 1 === 0);
  const value = estimate(at, Math.max(3, plain(at).length - 2));
  return say("{value}: {area} to the left", { value, area });
}
