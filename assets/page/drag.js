// A drag changes the state at every step, and redraws the coin once a frame.
import { all, one, write } from "../page/dom.js";
import { fillFigure } from "../page/slots.js";
import { glance } from "../state/session.js";
import { change, gesture, onChange, rest } from "../state/store.js";

// Setting text costs a browser several times what the curve does. So words wait for a multiple of
// the time that a redraw takes here: no wait on a fast device, and a short one on a slow one.
const [WORDS_WAIT, LONGEST_WORDS_WAIT] = [30, 250];

const slot = one('[data-figure="coin"]');
const texts = all(".when-coin[data-text], .when-coin [data-text]");
const question = one(".question");
const listeners = [];
let [frame, wordsDue, redrawTime] = [null, 0, 0];
let hasMoved = false;

export const onDragFrame = (listener) => listeners.push(listener);

export function drag(name, edit) {
  if (!gesture.dragging) {
    // Its counts may grow by a line, which must neither move the figure nor lay out the page.
    const { height } = question.getBoundingClientRect();
    question.style.cssText = `height: ${height}px; contain: size layout`;
  }
  change(edit, { typing: `drag ${name}`, dragging: true });
  hasMoved = true;
  frame ??= requestAnimationFrame(redraw);
}

function redraw() {
  frame = null;
  const start = performance.now();
  const words = start >= wordsDue;
  if (!gesture.dragging) return;
  // Until the words have caught up, even if the thumb has stopped.
  if (!words) frame = requestAnimationFrame(redraw);
  const shown = (words || hasMoved) && glance(words);
  if (!shown) return;
  hasMoved = false;
  fillFigure(slot, shown.figures.coin, { measure: false, words });
  for (const listener of listeners) listener(shown, words);
  if (!words) return;
  for (const each of texts) {
    if (each.dataset.text in shown.live) write(each, shown.live[each.dataset.text]);
  }
  redrawTime += (performance.now() - start - redrawTime) / 2;
  wordsDue = start + Math.min(WORDS_WAIT * redrawTime, LONGEST_WORDS_WAIT);
}

onChange(() => gesture.dragging || question.removeAttribute("style"));
// A thumb that comes back to where it began sends no "change".
for (const type of ["pointerup", "touchend", "touchcancel", "blur"]) {
  window.addEventListener(type, () => gesture.dragging && rest());
}
