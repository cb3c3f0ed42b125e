// Undo and Redo, Escape, and the single keys of a lecture.
// @ts-check
import { current, onState, redo, undo } from "../state/index.js";
import { isOn, tabOf } from "../state/link.js";
import { action, press } from "./controls.js";
import { all, one } from "../base/dom.js";
import { showDrawer } from "./drawers.js";
import { isProjected } from "./modes.js";

const TEXT_ENTRY = 'input:not([type="range"], [type="checkbox"], [type="radio"]), textarea, select';

export function setUpKeys() {
  action("undo", undo);
  action("redo", redo);
  onState(({ link, canUndo, canRedo }) => {
    // Not `disabled`, which would drop the focus at the end of the history.
    one('[data-action="undo"]').setAttribute("aria-disabled", !canUndo);
    one('[data-action="redo"]').setAttribute("aria-disabled", !canRedo);
    for (const button of all("[data-key]"))
      button.ariaKeyShortcuts = isOn(link, "keys") ? button.dataset.key : null;
  });
  document.addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.defaultPrevented || event.isComposing || event.altKey) return;
    // Nothing changes unseen behind a dialog. The QR code follows the view, so it is no obstacle.
    if (target.closest("dialog[open]:not(#qr)")) return;
    const key = event.key?.toUpperCase();
    if (event.ctrlKey || event.metaKey) travel(key, target, event);
    else if (key === "ESCAPE") leave(target);
    else if (/^[A-Z]$/.test(key) && !event.repeat && !target.matches(TEXT_ENTRY)) pressKey(event);
  });
}

/** @type {(key: string, target: Element, event: KeyboardEvent) => void} */
function travel(key, target, event) {
  // Only what is in the state is ours to undo: the paste box keeps the browser's own history.
  if (!/^[ZY]$/.test(key) || target.matches("textarea, dash-island *")) return;
  event.preventDefault();
  (key === "Y" || event.shiftKey ? redo : undo)();
}

/** @param {HTMLElement} target */
function leave(target) {
  if (target.matches(TEXT_ENTRY)) target.blur();
  else if (!target.closest("#qr")) showDrawer(null);
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const link = current();
  // An embed does not list the keys, so it does not surprise anyone with them.
  if (!isOn(link, "keys") || (isOn(link, "embed") && !isProjected(link))) return;
  const otherTab = tabOf(link) === "coin" ? ".when-lawyers" : ".when-coin";
  const button = one(`[data-key="${event.key.toUpperCase()}"]:not(${otherTab}, ${otherTab} *)`);
  if (!button) return;
  // The press may move the focus to a box, which must not get the letter too.
  event.preventDefault();
  press(button);
}
