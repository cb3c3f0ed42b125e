// The coin tab's controls.
// @ts-check
/** @import { State } from "../state/types.js" */
import { action } from "../page/controls.js";
import { all, one } from "../page/dom.js";
import { change, onDragFrame, onState } from "../state/index.js";
import { setText, textOf } from "../state/link.js";
import { setUpCounts } from "./counts.js";
import { setUpGame } from "./game.js";
import { setUpPlot } from "./plot.js";
import { revealNext } from "./reveal.js";
import { setUpSliders } from "./sliders.js";
import { coinAnswer, coinOf } from "./view.js";

export function setUpCoin() {
  setUpCounts();
  setUpGame();
  setUpPlot();
  setUpSliders();
  holdLayoutInDrags();
  action("reveal", () => change(revealNext));
  action(
    "picture",
    ({ value, ariaDisabled }) =>
      ariaDisabled === "true" ||
      change((link) => setText(link, "show", textOf(link, "show") === value ? "" : value)),
  );
  onState(showEstimates);
  // The rule comes and goes with the uniform prior.
  onDragFrame(
    (now, withWords) => withWords && now.gesture?.name.startsWith("prior") && showEstimates(now),
  );
}

/** @param {State} now */
function showEstimates(now) {
  const answer = coinAnswer(now);
  if (!answer) return;
  const { estimates, hidden, pictured } = coinOf(answer, now.link);
  for (const card of all("#estimates [data-marker]")) {
    card.hidden = !(card.value in estimates);
    card.ariaPressed = `${card.value === pictured}`;
    card.ariaDisabled = `${hidden.includes(card.value)}`;
  }
  one("#reveal").hidden = !hidden.length;
  one("#plot").style.setProperty("--below", answer.figures.coin[0].layout.margin.b);
}

/** Words that change in a drag keep the room that they had, so nothing moves under the thumb. */
function holdLayoutInDrags() {
  const boxes = all("#coin .steady");
  const heights = new Map();
  const sizes = new ResizeObserver((entries) => {
    for (const each of entries) heights.set(each.target, `${each.borderBoxSize[0].blockSize}px`);
  });
  for (const box of boxes) sizes.observe(box);
  let isHeld = false;
  const hold = (/** @type {boolean} */ wanted) => {
    for (const box of wanted === isHeld ? [] : boxes) {
      box.style.height = wanted ? heights.get(box) : "";
      box.style.contain = wanted ? "strict" : "";
    }
    isHeld = wanted;
  };
  onDragFrame(() => hold(true));
  onState(() => hold(false));
}
