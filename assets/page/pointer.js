// The one pointer: a mouse, pen or finger that drags sideways across an element.
// @ts-check
import { cancelGesture, endGesture } from "../state/index.js";

/** In pixels: a smaller move is a tremble. */
const SLOP = 6;

/**
 * Offsets are in pixels from the left edge of the `ruler`, which by default is the element.
 * @typedef {object} Follower
 * @property {(offset: number, width: number, isFirst: boolean) => void} moveTo
 * @property {(offset: number | null) => void} [hover] With nothing pressed, and null on leaving.
 * @property {() => void} [cancel] The browser has taken the touch for a scroll.
 * @property {Element} [ruler]
 */

/** @type {(element: HTMLElement, follower: Follower) => void} */
export function followPointer(element, { moveTo, hover, cancel, ruler = element }) {
  /** @type {{ id: number, x: number, y: number, box?: DOMRect } | null} */
  let press = null;
  // For the styles, and for the guard against double clicks in controls.js.
  element.dataset.drags = "";
  element.addEventListener("pointerdown", ({ button, pointerId: id, x, y, isPrimary }) => {
    if (button || !isPrimary) return;
    press = { id, x, y };
    element.setPointerCapture(id);
  });
  // A finger sends this too, but only after a tap: never for a scroll, or for stopping a fling.
  element.addEventListener("mousedown", (event) => {
    if (event.button) return;
    // No text is selected, and the focus stays where the follower puts it.
    event.preventDefault();
    const box = ruler.getBoundingClientRect();
    moveTo(event.x - box.left, box.width, true);
    if (press) press.box = box;
    else endGesture();
  });
  element.addEventListener("pointermove", (event) => {
    const { pointerId, pointerType, x, y } = event;
    // Reading `offsetX` lays the page out, so a drag leaves it alone.
    if (press?.id !== pointerId) return void (pointerType === "touch" || hover?.(event.offsetX));
    if (!press.box && Math.abs(x - press.x) <= Math.max(SLOP, Math.abs(y - press.y))) return;
    const isFirst = !press.box;
    press.box ??= ruler.getBoundingClientRect();
    moveTo(x - press.box.left, press.box.width, isFirst);
  });
  for (const type of /** @type {const} */ (["pointercancel", "pointerup", "lostpointercapture"])) {
    element.addEventListener(type, ({ pointerId }) => {
      if (press?.id !== pointerId) return;
      const wasDrag = press.box;
      press = null;
      if (!wasDrag) return;
      if (type !== "pointercancel") return endGesture();
      cancel?.();
      cancelGesture();
    });
  }
  // What a finger has pointed at stays, since the finger was covering it.
  element.addEventListener(
    "pointerleave",
    (event) => event.pointerType === "touch" || hover?.(null),
  );
}
