// "Which is best?" The guess is dragged here; its penalties and their wording are looked up.
import { frameOf } from "../drawing/axes.js";
import { action } from "../page/controls.js";
import { one, root, write } from "../page/dom.js";
import { fillFigure, fillGrid } from "../page/slots.js";
import { isPlain, setAll, textOf } from "../state/link.js";
import {
  change,
  current,
  endGesture,
  gesture,
  onAnswer,
  onDragFrame,
  onState,
} from "../state/index.js";
import { plain } from "./digits.js";
import { drag } from "../page/drag.js";
import { coversGame, guessOf, hiddenOf } from "./preview.js";
import { clamped, tidied } from "./scale.js";

const slider = one("#guess-slider");
const plots = ["coin", "penalty"].map((name) => one(`[data-figure="${name}"]`));
const scores = one("#scores");
let shown;

export function setUpGame() {
  action("game", () =>
    change((link) => setAll(link, "guess", link.has("guess") ? [] : [middle()])),
  );
  onState(() => one("#play").setAttribute("aria-expanded", current().has("guess")));
  onAnswer((answer) => {
    if (!answer.preview) return;
    shown = answer;
    if (answer.guesses) show(answer, { atRest: true });
  });
  onDragFrame(({ answer }, words) => answer?.guesses && show(answer, { atRest: false, words }));
  slider.addEventListener("input", () => moveTo(slider.valueAsNumber));
  plots.forEach(takeDrags);
}

function takeDrags(plot) {
  let start;
  plot.addEventListener("pointerdown", (event) => {
    if (!shown?.guesses || !root.hasAttribute("data-game") || event.button) return;
    plot.setPointerCapture(event.pointerId);
    start = event;
    if (event.pointerType !== "touch") follow(event);
  });
  for (const type of ["pointermove", "pointerup"]) {
    plot.addEventListener(type, (event) => {
      if (!start || !shown?.guesses) return;
      // A finger may only be starting to scroll, so it guesses when it moves sideways or lifts.
      const isSideways = Math.abs(event.x - start.x) > Math.abs(event.y - start.y);
      if (gesture()?.isDrag || isSideways || type === "pointerup") follow(event);
    });
  }
  plot.addEventListener("lostpointercapture", () => {
    start = null;
    endGesture();
  });
}

function middle() {
  const [low, high] = shown?.figures.coin[0].layout.xaxis.range ?? [0, 1];
  return plain(tidied((low + high) / 2));
}

function follow({ clientX, currentTarget: plot }) {
  const { left, width, height } = plot.getBoundingClientRect();
  const { layout } = shown.figures.coin[0];
  const frame = frameOf(layout, {
    width,
    height,
    font: parseFloat(getComputedStyle(plot).fontSize),
  });
  const [low, high] = layout.xaxis.range;
  moveTo(low + ((clientX - left - frame.left) / (frame.right - frame.left)) * (high - low));
  slider.focus({ preventScroll: true });
}

function moveTo(value) {
  const { min, max, step } = shown?.guesses?.slider ?? {
    min: 0,
    max: 1,
    step: Number(slider.step),
  };
  const guess = clamped(tidied(Math.round(value / step) * step), [min, max]);
  drag("guess", (link) => link.set("guess", plain(guess)));
}

function show(answer, { atRest, words = true }) {
  const link = current();
  const [{ guesses }, guess] = [answer, guessOf(answer, link)];
  if (atRest) Object.assign(slider, guesses.slider);
  if (slider.valueAsNumber !== guess) slider.value = guess;
  const isCurrent = coversGame(answer, link);
  one("#coin").classList.toggle("outdated", !isCurrent);
  if (!isCurrent && !atRest) return;

  const name = isPlain(link, "penalty") ? textOf(link, "penalty") : answer.fields.penalty;
  const { figure, costs, outcomes, rule, why, winner } = guesses.penalties[name];
  const [place, hidden] = [guesses.values.indexOf(guess), hiddenOf(answer, link)];
  const visible = !hidden.includes(winner);
  const [line, dot] = figure.data;
  const [low, high] = figure.layout.xaxis.range;
  const at = place >= 0 && guess >= low && guess <= high ? { x: [guess], y: [costs[place]] } : {};
  const only = (marks) => (visible ? marks : []);
  const { shapes, annotations } = figure.layout;
  const layout = { ...figure.layout, shapes: only(shapes), annotations: only(annotations) };
  const drawn = { data: [...only([line]), { ...dot, ...at }], layout };
  const outcome = outcomes[place] ?? "";
  if (words) write(one("#outcome"), outcome);
  if (atRest) {
    write(one("#rule"), rule);
    write(one("#why"), visible ? why : answer.preview.phrases.ask);
    fillGrid(scores, withoutHidden(guesses.scores, hidden, answer.preview.phrases.hidden));
    scores.classList.remove("stacked");
    scores.classList.toggle("stacked", scores.scrollWidth > scores.clientWidth);
  }
  fillFigure(plots[1], [drawn, `${rule} ${outcome}`], { isDrag: !atRest, withWords: words });
}

function withoutHidden({ head, rows, marked }, hidden, mask) {
  const masked = rows.map(([name, ...cells]) => [
    name,
    ...cells.map((text) => (hidden.includes(name) ? mask : text)),
  ]);
  return { head, rows: masked, marked: marked.filter(([row]) => !hidden.includes(rows[row][0])) };
}
