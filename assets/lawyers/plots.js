// Draws the plots that can be dragged: core's figures, with what has moved since, and their marks.
// @ts-check
/** @import { Figure, State } from "../state/types.js" */
/** @import { Plots } from "./curves.js" */
import { action } from "../page/controls.js";
import { all, one, set } from "../base/dom.js";
import { drawingIn } from "../page/slots.js";
import { onDragFrame, onState } from "../state/index.js";
import { tabOf, textsOf } from "../state/link.js";
import { ofTable } from "../table/types.js";
import { followed, plotsOf } from "./curves.js";
import { withAreaSoFar, withMarks } from "./marks.js";
import { sketchedPlots } from "./sketch.js";
import { setUpThreshold, showThreshold, thresholdOf } from "./threshold.js";

/** @type {Record<string, HTMLElement>} */
const slots = Object.fromEntries(all("#lawyers [data-own]").map((it) => [it.dataset.figure, it]));
const both = one(".plots");
/** As they last were at rest. A drag starts from these, so that its axes hold still. @type {Plots | null} */
let resting = null;

export function setUpPlots() {
  onState((now) => {
    const answer = tabOf(now.link) === "lawyers" ? ofTable(now.answer) : null;
    const texts = textsOf(now.link, "row");
    resting = answer && plotsOf(answer);
    if (resting && answer?.table.rows.length === texts.length) resting = followed(resting, texts);
    const isWaiting = !answer && (now.progress || now.failure) && tabOf(now.link) === "lawyers";
    const sketch = isWaiting ? sketchedPlots(now.link, JSON.parse(both.dataset.blank)) : null;
    one("#lawyers").classList.toggle("unanswered", !answer);
    if (sketch) both.classList.remove("computed");
    for (const [name, slot] of Object.entries(slots)) {
      const [, description] = answer?.figures[name] ?? [];
      slot.classList.toggle("empty", !description && !sketch?.[name]);
      if (sketch?.[name]) drawingIn(slot).draw(sketch[name], { measure: false });
      if (description) set(slot, "aria-label", description);
    }
    slots.integral.parentElement?.toggleAttribute("hidden", !answer?.figures.integral);
    draw(now, true);
  });
  onDragFrame(draw);
  setUpThreshold(Object.values(slots), () => resting?.axes);
  action("turn-plot", (button) => {
    button.ariaPressed = `${both.classList.toggle("turned")}`;
  });
}

/** @type {(state: State, withWords: boolean) => void} */
function draw({ link, answer: given, gesture }, withWords) {
  const [answer, isDrag] = [ofTable(given), gesture?.isDrag === true];
  if (!resting || !answer) return;
  const plots = isDrag ? followed(resting, textsOf(link, "row")) : resting;
  const at = thresholdOf(link, answer);
  const figures = withMarks(plots, at, answer.fields.best === "lowest", answer.world);
  if (answer.figures.integral) figures.integral = withAreaSoFar(answer.figures.integral[0], at);
  for (const [name, figure] of Object.entries(figures))
    drawingIn(slots[name]).draw(isDrag ? moving(figure) : figure, { measure: false });
  // The curves are never behind the thumb, even where the numbers are.
  both.classList.toggle("computed", !isDrag);
  if (withWords) showThreshold(plots, at, answer);
}

/** See drawing/labels.js. @type {(figure: Figure) => Figure} */
function moving({ data, layout }) {
  const annotations = layout.annotations.map((/** @type {object} */ it) => ({
    ...it,
    isMoving: true,
  }));
  return { data, layout: { ...layout, annotations } };
}
