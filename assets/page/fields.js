// Boxes, switches and menus that each hold one link parameter, and what core refuses of them.
// @ts-check
/** @import { Link, State } from "../state/types.js" */
import { change, current, endGesture, gesture, onState, state } from "../state/index.js";
import { isOn, setAll, setText, tabOf, textOf } from "../state/link.js";
import { all, one } from "../base/dom.js";
import { asTyped, typedCount } from "../words/language.js";
import { showProblems } from "./notices.js";

/** Long enough that nobody sees 2 and 21 on the way to 215. */
const TYPING_PAUSE = 600;

/** @type {string[]} */
let beforeTyping = [];

const defaultOf = (/** @type {string} */ name) => textOf(new URLSearchParams(), name);

/** An answer from the cache can predate a mend. @param {Link} link */
const refusedIn = (link) =>
  (state().answer?.problems ?? []).filter(({ field, text }) =>
    text ? link.getAll(field).includes(text) : !state().isStale,
  );

/**
 * A parameter's texts, less those that core has refused. The last readable one counts.
 * @type {(link: Link, name: string) => string[]}
 */
export const goodTexts = (link, name) =>
  link
    .getAll(name)
    .filter((text) => !refusedIn(link).some((each) => each.field === name && each.text === text));

export function setUpFields() {
  document.addEventListener("input", ({ target }) => {
    const control = /** @type {HTMLInputElement} */ (target);
    if (control.dataset.field) enter(control, control.dataset.field);
  });
  for (const type of ["change", "focusout"]) {
    document.addEventListener(type, ({ target }) => {
      if (/** @type {Element} */ (target).matches('input[type="text"]')) endGesture();
    });
  }
  typeOverZeros();
  selectCounts();
  one("#dismiss").addEventListener("click", () => change(dropRefused));
  onState((now) => {
    // The table shows its own.
    const elsewhere = refusedIn(now.link).filter(
      ({ row }) => row === null || tabOf(now.link) !== "lawyers",
    );
    showProblems(elsewhere.map(({ message }) => message));
    for (const control of all("[data-field]")) show(control, now);
  });
}

/** The press that enters a count selects it, so that typing replaces it. A second places the caret. */
function selectCounts() {
  let wasFocused = false;
  addEventListener("pointerdown", ({ target }) => (wasFocused = target === document.activeElement));
  addEventListener("click", ({ target }) => {
    const box = /** @type {HTMLInputElement} */ (target);
    const isUnselected = box.inputMode === "numeric" && box.selectionStart === box.selectionEnd;
    if (isUnselected && !wasFocused) box.select();
  });
}

/** Wherever the caret is. Safari would undo a selection, or a change made before the key lands. */
function typeOverZeros() {
  let wasZero = false;
  addEventListener("beforeinput", ({ target }) => {
    const box = /** @type {HTMLInputElement} */ (target);
    wasZero = box.inputMode === "numeric" && box.value === "0";
  });
  /** @param {Event} event */
  const replace = (event) => {
    const { target, data } = /** @type {InputEvent} */ (event);
    if (wasZero && data) /** @type {HTMLInputElement} */ (target).value = data;
    wasZero = false;
  };
  addEventListener("input", replace, { capture: true });
}

/** @param {Link} link */
function dropRefused(link) {
  for (const { field } of refusedIn(link))
    if (field !== "row") setAll(link, field, goodTexts(link, field));
}

/**
 * Each keystroke goes into the state, behind the last good value in case it cannot be read.
 * @type {(control: HTMLInputElement, field: string) => void}
 */
function enter(control, field) {
  const { count, optional } = control.dataset;
  const text = control.type === "checkbox" ? `${Number(control.checked)}` : control.value;
  if (control.type !== "text") return change((link) => setText(link, field, text));
  const typing = `field ${field}`;
  if (gesture()?.name !== typing) beforeTyping = goodTexts(current(), field);
  const digits = count === undefined ? null : typedCount(text);
  const isCleared = !text.trim() && (optional !== undefined || !defaultOf(field));
  const texts = isCleared ? [] : digits === null ? [...beforeTyping, text] : [digits];
  const pause = text || isCleared ? TYPING_PAUSE : Infinity;
  return change((link) => setAll(link, field, texts), { name: typing, pause });
}

/** @type {(control: HTMLInputElement, now: State) => void} */
function show(control, { link, gesture: typing }) {
  const { field = "", count, optional } = control.dataset;
  const isRefused = goodTexts(link, field).length < link.getAll(field).length;
  control.setAttribute("aria-invalid", `${isRefused}`);
  // Never pull the text from under someone's fingers. A mystery coin's counts are its own.
  if (typing?.name === `field ${field}` || (count !== undefined && link.has("mystery"))) return;
  if (control.type === "checkbox") return void (control.checked = isOn(link, field));
  const isBox = control.type === "text";
  // A menu cannot show a text that was refused.
  let text = isBox ? textOf(link, field) : (goodTexts(link, field).at(-1) ?? defaultOf(field));
  // `data-optional` lists the values that a button beside the box says already.
  if (optional?.split(" ").includes(text)) text = "";
  if (isBox && !isRefused && control.dir !== "auto") text = asTyped(text);
  if (control.value !== text) control.value = text;
}
