// A mouse, pen or finger that drags sideways across an element.
// @ts-check
import { endGesture } from "../state/index.js";

/** In pixels: a finger that moves this far across is dragging, not scrolling. */
const SLOP = 6;
const DOUBLE_CLICK = 500;

/** @type {MouseEvent | null} */
let click = null;
addEventListener("click", (event) => (click = event), { capture: true });

/**
 * Whether it is the second half of a double click, on what the first half has moved under it.
 * @type {(press: PointerEvent, element: Element) => boolean}
 */
const isStray = ({ x, y, timeStamp }, element) =>
  click !== null &&
  !element.contains(/** @type {Node} */ (click.target)) &&
  timeStamp - click.timeStamp < DOUBLE_CLICK &&
  Math.hypot(x - click.x, y - click.y) < SLOP;

/**
 * Offsets are in pixels from the element's left edge.
 * @typedef {object} Follower
 * @property {(offset: number, width: number) => void} moveTo
 * @property {(offset: number | null) => void} [hover] With nothing pressed, and null on leaving.
 * @property {() => HTMLElement | null} [control] What takes the keys from then on.
 */

/** @type {(element: HTMLElement, follower: Follower) => void} */
export function followPointer(element, { moveTo, hover, control }) {
  /** @type {{ id: number, x: number, isFinger: boolean, isDrag: boolean, box: DOMRect } | null} */
  let press = null;
  /** @param {MouseEvent} event */
  const follow = ({ clientX }) => {
    if (!press) return;
    if (!press.isDrag) control?.()?.focus({ preventScroll: true, focusVisible: false });
    press.isDrag = true;
    moveTo(clientX - press.box.left, press.box.width);
  };
  element.addEventListener("pointerdown", (event) => {
    if (event.button || isStray(event, element)) return;
    // No text is selected, the focus stays with the control, and no mouse events follow.
    event.preventDefault();
    const [id, isFinger] = [event.pointerId, event.pointerType === "touch"];
    press = { id, x: event.clientX, isFinger, isDrag: false, box: element.getBoundingClientRect() };
    element.setPointerCapture(id);
    if (!isFinger) follow(event);
  });
  element.addEventListener("pointermove", (event) => {
    if (press?.id === event.pointerId) {
      if (press.isDrag || Math.abs(event.clientX - press.x) > SLOP) follow(event);
    } else if (event.pointerType !== "touch") hover?.(event.offsetX);
  });
  element.addEventListener("pointerup", (event) => {
    if (press?.id === event.pointerId && press.isFinger) follow(event);
  });
  element.addEventListener("lostpointercapture", ({ pointerId }) => {
    if (press?.id !== pointerId) return;
    if (press.isDrag) endGesture();
    press = null;
  });
  // What a finger has pointed at stays, since the finger was covering it.
  element.addEventListener(
    "pointerleave",
    (event) => event.pointerType === "touch" || hover?.(null),
  );
}
