// Buttons, boxes, menus and keys, wired by the data attributes that components/controls.py sets.
import * as session from "./session.js";
import { element } from "./slots.js";

const TYPING_PAUSE = 900;
const SHOWN_PROBLEMS = 4;
const TEXT_ENTRY = 'input[type="text"], textarea, select';

/** What each `data-action` does, given its button. Each module adds its own. */
export const actions = {};
/** For a `data-field`, a quicker way than asking core. It returns whether it took the text. */
export const shortcuts = {};

const beingTyped = new Set();
let pause;

export function wireControls() {
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (button?.dataset.set) session.set(settings(button));
    else actions[button?.dataset.action]?.(button);
  });
  document.addEventListener("keydown", pressKey);
  onCommit(document, "[data-field]", commit);
  session.on("answer", (answer) => {
    if (answer.panel !== "page") return;
    showFields(answer.fields);
    showProblems(answer.problems);
  });
}

/** Call back on Enter, on leaving the box, or after a pause; never for 2 and 21 on the way to 215. */
export function onCommit(root, selector, listener) {
  root.addEventListener("input", ({ target }) => {
    if (!target.matches(selector) || target.type !== "text") return;
    beingTyped.add(target);
    clearTimeout(pause);
    if (target.value) pause = setTimeout(listener, TYPING_PAUSE, target);
  });
  const finish = ({ target, type }) => {
    if (!target.matches(selector)) return;
    if (!beingTyped.delete(target) && type === "focusout") return;
    clearTimeout(pause);
    listener(target);
  };
  root.addEventListener("change", finish);
  root.addEventListener("focusout", finish);
}

/** Show a value, but never pull the text from under someone's fingers. */
export function showValue(box, value, { force = false } = {}) {
  if (force) beingTyped.delete(box);
  if (!beingTyped.has(box) && box.value !== value) box.value = value;
}

function settings(button) {
  const parameters = new URLSearchParams(button.dataset.set);
  return Object.fromEntries([...parameters.keys()].map((name) => [name, parameters.getAll(name)]));
}

function commit(control) {
  const { field } = control.dataset;
  if (control.type === "checkbox") session.set({ [field]: control.checked ? "1" : "0" });
  else if (control.type !== "text") session.set({ [field]: control.value });
  else if (!shortcuts[field]?.(control.value)) session.type(field, control.value);
}

function pressKey(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || !/^[a-z]$/i.test(key)) return;
  const { tab, embed, projector } = document.documentElement.dataset;
  // An embed does not list the keys, so it does not surprise anyone with them.
  const listed = embed !== "1" || projector === "1";
  if (target.matches(TEXT_ENTRY) || session.link.get("keys") === "0" || !listed) return;
  const button = document.querySelector(`[aria-keyshortcuts="${key.toUpperCase()}"]`);
  if (button && (tab === "coin" || !button.closest(".when-coin"))) button.click();
}

function showFields(fields) {
  for (const control of document.querySelectorAll("[data-field]")) {
    const { field } = control.dataset;
    const refused = field in session.drafts.typed;
    control.ariaInvalid = refused;
    if (control.type === "checkbox") control.checked = fields[field] === "1";
    else if (!refused) showValue(control, fields[field]);
  }
  for (const button of document.querySelectorAll("[data-set][aria-pressed]")) {
    const [[name, value]] = new URLSearchParams(button.dataset.set);
    button.ariaPressed = fields[name] === value;
  }
}

function showProblems(problems) {
  for (const [id, aboutPaste] of [
    ["problems", false],
    ["paste-problem", true],
  ]) {
    const mine = problems.filter(({ field }) => (field === "paste") === aboutPaste);
    const all = [...new Set(mine.map(({ message }) => message))];
    const messages = all.slice(0, SHOWN_PROBLEMS);
    if (all.length > SHOWN_PROBLEMS) messages.push(`And ${all.length - SHOWN_PROBLEMS} more.`);
    const alert = document.getElementById(id);
    // Rewriting an alert makes a screen reader repeat it.
    if (alert.textContent === messages.join("")) continue;
    alert.replaceChildren(...messages.map((message) => element("p", {}, message)));
  }
}
