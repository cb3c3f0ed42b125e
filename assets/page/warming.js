// Starts a copy's Python as soon as a visitor shows that they will need it.
// @ts-check
import { current, onState, warmUp } from "../state/index.js";
import { VIEW_NAMES, isOn, signature, tabOf } from "../state/link.js";
import { onDrawer } from "./drawers.js";

/** The page follows the others by itself. */
const TELLING = VIEW_NAMES.filter((name) => !["h", "t", "show", "hide"].includes(name));

export function setUpWarming() {
  if (/** @type {any} */ (navigator).connection?.saveData) return;
  const first = current();
  // A course page may hold many frames, and a whole hall may scan one step of a lesson.
  const isPassing = window !== top || isOn(first, "embed") || first.has("lesson");
  if (!isPassing && (tabOf(first) === "lawyers" || first.has("guess"))) warmUp();
  onDrawer((name) => name && name !== "terms" && warmUp());
  let [untouched, isTouched] = [signature(first, TELLING), false];
  for (const type of ["pointerdown", "keydown", "click"])
    addEventListener(type, () => (isTouched = true), { capture: true });
  onState(({ link }) => {
    if (!isTouched) untouched = signature(link, TELLING);
    else if (signature(link, TELLING) !== untouched) warmUp();
  });
}
