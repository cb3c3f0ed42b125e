// Undo and Redo, Escape, and the single keys of a lecture.
import { onState, redo, undo } from "../state/index.js";
import { isOn } from "../state/link.js";
import { action, press } from "./controls.js";
import { all, one, root } from "./dom.js";
import { showDrawer } from "./drawers.js";

const TEXT_ENTRY = 'input[type="text"], textarea, select';

export function setUpKeys() {
  action("undo", undo);
  action("redo", redo);
  onState(({ link, canUndo, canRedo }) => {
    // Not `disabled`, which would drop the focus at the end of the history.
    one('[data-action="undo"]').setAttribute("aria-disabled", !canUndo);
    one('[data-action="redo"]').setAttribute("aria-disabled", !canRedo);
    for (const button of all("[data-key]")) {
      if (isOn(link, "keys")) button.setAttribute("aria-keyshortcuts", button.dataset.key);
      else button.removeAttribute("aria-keyshortcuts");
    }
  });
  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.isComposing || event.altKey) return;
    if (event.ctrlKey || event.metaKey) travel(event);
    else if (event.key === "Escape") leave(event.target);
    else if (/^[a-z]$/i.test(event.key) && !event.target.matches(TEXT_ENTRY)) pressKey(event.key);
  });
}

function travel(event) {
  const key = event.key.toLowerCase();
  // Only what is in the state is ours to undo: the paste box keeps the browser's own history.
  if (!/^[zy]$/.test(key) || event.target.matches("textarea, dash-island *")) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
}

function leave(target) {
  if (target.matches(TEXT_ENTRY)) target.blur();
  else showDrawer(null);
}

function pressKey(key) {
  const { tab, embed, projector, keys } = root.dataset;
  // An embed does not list the keys, so it does not surprise anyone with them.
  if (keys === undefined || (embed !== undefined && projector === undefined)) return;
  const button = one(`[data-key="${key.toUpperCase()}"]`);
  if (button && (tab === "coin" || !button.closest(".when-coin"))) press(button);
}
