// Words that change in a drag keep the room that they had, so nothing moves under the thumb.
// @ts-check
import { onDragFrame, onState } from "../state/index.js";
import { all } from "../base/dom.js";

export function setUpSteadyBoxes() {
  /** @type {Map<HTMLElement, ResizeObserverSize>} */
  const sizes = new Map();
  const observer = new ResizeObserver((entries) => {
    for (const { target, borderBoxSize } of entries)
      sizes.set(/** @type {HTMLElement} */ (target), borderBoxSize[0]);
  });
  for (const box of all(".steady")) observer.observe(box);
  let isHeld = false;
  /** @param {boolean} wanted */
  const hold = (wanted) => {
    if (wanted === isHeld) return;
    isHeld = wanted;
    for (const [box, { inlineSize, blockSize }] of sizes) {
      const size = wanted ? [`${inlineSize}px`, `${blockSize}px`] : ["", ""];
      [box.style.width, box.style.height] = size;
      box.classList.toggle("held", wanted);
    }
  };
  onDragFrame(() => hold(true));
  onState(() => hold(false));
}
