// Lessons, Share, More and Terms: one drawer is open at a time, and gives the focus back on closing.
// @ts-check
import { action } from "./controls.js";
import { all, one, root } from "../base/dom.js";

/** @type {string | null} */
let opened = null;
/** @type {((name: string | null) => unknown)[]} */
const listeners = [];

export const openDrawer = () => opened;
/** @param {(typeof listeners)[0]} listener */
export const onDrawer = (listener) => listeners.push(listener);

export function setUpDrawers() {
  action("drawer", ({ value }) => showDrawer(value === opened ? null : value));
  action("shut", () => showDrawer(null));
}

/** @param {string | null} name Null closes whichever is open. */
export function showDrawer(name) {
  if (name === opened) return;
  const closing = opened;
  const hadFocus = closing && one(`#${closing}`).contains(document.activeElement);
  opened = name;
  root.toggleAttribute("data-drawer", name !== null);
  for (const drawer of all(".drawer")) drawer.hidden = drawer.id !== name;
  for (const opener of all('[data-action="drawer"]'))
    opener.setAttribute("aria-expanded", opener.value === name);
  for (const listener of listeners) listener(name);
  if (name) one(`#${name} > .top h2`).focus({ preventScroll: true });
  else if (hadFocus) one(`[data-action="drawer"][value="${closing}"]`).focus();
}
