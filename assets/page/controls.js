// Buttons, wired by the data attributes that components/controls.py sets.
// @ts-check
/** @import { Link } from "../state/types.js" */
import { change, onState } from "../state/index.js";
import { FULL_NAMES, SCOPES, setAll, textOf } from "../state/link.js";
import { all, isShown, set } from "../base/dom.js";
import { setUpFields } from "./fields.js";

export { goodTexts } from "./fields.js";

const CONTROL = "button, summary, a, label, input, select, [data-drags]";

/** @type {Record<string, (button: HTMLButtonElement) => unknown>} */
const actions = {};

/** What each button with this `data-action` does. @type {(name: string, handler: (typeof actions)[""]) => void} */
export function action(name, handler) {
  actions[name] = handler;
}

/**
 * Apply "a=1&b=": an empty value goes back to the default, and `*` stands for a tab's own.
 * @type {(link: Link, settings: string | URLSearchParams) => void}
 */
export function apply(link, settings) {
  const given = new URLSearchParams(settings);
  for (const tab of given.getAll("*")) {
    const own = FULL_NAMES.filter((name) => name.startsWith(tab));
    for (const name of [...SCOPES.both, ...SCOPES[tab], ...own])
      if (name !== "tab" && name !== "lang") link.delete(name);
  }
  given.delete("*");
  for (const name of new Set(given.keys())) setAll(link, name, given.getAll(name).filter(Boolean));
}

export function setUpControls() {
  setUpFields();
  guardDoubleClicks();
  document.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (button) press(button);
  });
  // Chrome drops the focus the moment that its element gets `hidden`.
  document.addEventListener("focusout", ({ target, relatedTarget }) => {
    if (!relatedTarget) setTimeout(passOn, 0, target);
  });
  onState(({ link }) => {
    showPressed(link);
    keepFocus();
  });
}

/** @param {Link} link */
export function showPressed(link) {
  for (const button of all("[data-set][aria-pressed]")) {
    const [[name, value]] = new URLSearchParams(button.dataset.set);
    set(button, "aria-pressed", `${textOf(link, name) === value}`);
  }
}

/** @param {HTMLButtonElement} button */
export function press(button) {
  const { set: settings, action: name = "" } = button.dataset;
  if (settings !== undefined) change((link) => apply(link, settings));
  actions[name]?.(button);
  keepFocus();
}

/**
 * The first click of a double one can put something else under the pointer, which the second must
 * leave alone. A control that changes its meaning in place says so with `data-once`.
 */
function guardDoubleClicks() {
  /** @type {Element | null} */
  let first = null;
  /** @param {MouseEvent} event */
  const guard = (event) => {
    const hit = /** @type {Element} */ (event.target).closest(CONTROL);
    const control = hit instanceof HTMLLabelElement ? hit.control : hit;
    if (event.detail === 1) first = control;
    if (event.detail < 2 || !control) return;
    if (control === first && !control.hasAttribute("data-once")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  // A slider, a box and a menu act as the button goes down.
  addEventListener("mousedown", guard, { capture: true });
  addEventListener("click", guard, { capture: true });
}

/** Once whatever changed the page has had its chance to move the focus itself. */
function keepFocus() {
  const focused = document.activeElement;
  if (focused && focused !== document.body) setTimeout(passOn, 0, focused);
}

/**
 * If this control has disappeared with the focus, pass that to the nearest button. Never to a box
 * or a menu, which would take the next single key as typing.
 * @param {Element} gone
 */
function passOn(gone) {
  const hasMoved = document.activeElement !== gone && document.activeElement !== document.body;
  // A dialog gives the focus back by itself.
  if (hasMoved || isShown(gone) || gone.closest("dialog:not([open])")) return;
  for (let around = gone.parentElement; around; around = around.parentElement) {
    const others = all("button:not(:disabled), summary", around).filter(isShown);
    const follows = (/** @type {Node} */ other) =>
      gone.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING;
    const next = others.find(follows) ?? others.at(-1);
    if (next) return next.focus({ preventScroll: true });
  }
}
