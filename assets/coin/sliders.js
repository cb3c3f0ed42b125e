// The two sliders, and the room that the numbers beside the figure need.
import { roundUp } from "../drawing/axes.js";
import { all, one, root, write } from "../page/dom.js";
import { MAX_COUNT, textOf } from "../state/link.js";
import { current, gesture, onAnswer, onDragFrame, onState } from "../state/index.js";
import { grouped } from "./digits.js";
import { drag } from "../page/drag.js";
import { countsOf, hiddenOf } from "./preview.js";

/** On a phone, a shorter slider gives each small count room for a finger. */
const FOR_FINGERS = matchMedia("(max-width: 639px)");
const USUAL_END = { fingers: 25, otherwise: 100 };
/** From these lengths of slider on, the numbers beside the figure need more lines. */
const [LONG, HUGE] = [5000, 500_000];

const tab = one("#coin");
const counts = ["h", "t"].map((name) => ({
  name,
  slider: one(`#${name}-slider`),
  box: one(`[data-field="${name}"]`),
}));
let shown;

export function setUpSliders() {
  for (const { name, slider } of counts) {
    slider.addEventListener("input", () => drag(name, (link) => link.set(name, slider.value)));
  }
  onDragFrame((answer, words) => {
    for (const { name, slider, box } of words ? counts : []) {
      if (gesture()?.name === name) box.value = slider.value;
    }
  });
  onState((state) => state.gesture || placeThumbs());
  FOR_FINGERS.addEventListener("change", placeThumbs);
  onAnswer((answer) => {
    if (!answer.preview) return;
    shown = answer;
    placeThumbs();
    tab.style.setProperty("--lanes", answer.preview.lanes.length);
    root.toggleAttribute("data-guessing", hiddenOf(answer, current()).length > 0);
    for (const item of all("[data-marker]"))
      item.hidden = !(item.dataset.marker in answer.preview.markers);
  });
}

function placeThumbs() {
  if (gesture()?.isDrag) return;
  const link = current();
  const usual = USUAL_END[FOR_FINGERS.matches ? "fingers" : "otherwise"];
  countsOf(shown, link).forEach((count, place) => {
    const { slider, box } = counts[place];
    slider.max = count < usual ? usual : Math.min(roundUp(count + 1), MAX_COUNT);
    slider.value = count;
    write(slider.nextElementSibling, grouped(slider.max));
    if (link.has("mystery")) box.value = count;
  });
  // Only flips change a mystery coin's counts.
  for (const control of all(".count :is(input, button)")) control.disabled = link.has("mystery");
  const longest = Math.max(...counts.map(({ slider }) => slider.max));
  const prior = textOf(link, "prior");
  tab.style.setProperty("--end-length", grouped(longest).length);
  tab.classList.toggle("long", longest >= LONG || prior !== "uniform");
  tab.classList.toggle("huge", longest >= HUGE || /[\d.]{6}/.test(prior));
}
