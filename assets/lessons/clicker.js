// The keys that a clicker sends, which must work wherever the lecturer last pointed.
// @ts-check
import { current } from "../state/index.js";
import { isInLesson } from "../state/link.js";

/** @type {Record<string, 1 | -1>} */
const DIRECTIONS = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};
const OWN_KEYS = "dialog:not(#qr), #lessons, textarea, select, dash-island";
const USES_ARROWS = 'input, [role="slider"], [role="tab"], .grid';
/** A tap moves the focus a moment after the finger has lifted. */
const AFTER_POINTER = 500;

/** @param {(direction: 1 | -1) => boolean} move Says whether a lesson took the key. */
export function listenToClicker(move) {
  let [pointedAt, isPointedFocus] = [-Infinity, false];
  for (const type of ["pointerdown", "pointerup"]) {
    addEventListener(
      type,
      ({ timeStamp }) => ([pointedAt, isPointedFocus] = [timeStamp, true]),
      true,
    );
  }
  addEventListener("focusin", ({ timeStamp }) => {
    isPointedFocus = timeStamp - pointedAt < AFTER_POINTER;
  });

  /** Someone who came to a control by keyboard, or is typing in it, means the arrows for it. @param {Element} target */
  const keepsArrows = (target) =>
    target instanceof HTMLInputElement && target.type === "text"
      ? target.value !== ""
      : target.matches(USES_ARROWS) && !isPointedFocus;

  /** @param {KeyboardEvent} event */
  const hear = (event) => {
    pointedAt = -Infinity;
    const [direction, target] = [DIRECTIONS[event.key], /** @type {Element} */ (event.target)];
    if (!direction || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (target.closest(OWN_KEYS) || (event.key.startsWith("Arrow") && keepsArrows(target))) return;
    // A button that is held down moves once.
    if (event.repeat ? !isInLesson(current()) : !move(direction)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("keydown", hear, true);
}
