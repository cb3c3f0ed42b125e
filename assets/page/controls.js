// Buttons, boxes and menus, wired by the data attributes that components/controls.py sets.
import { SCOPES, everydayCount, isOn, setAll, tabOf, textOf } from "../state/link.js";
import { change, current, endGesture, gesture, onState, state } from "../state/index.js";
import { all, isShown, one } from "./dom.js";
import { showMessage, showProblems } from "./notices.js";

/** Long enough that nobody sees 2 and 21 on the way to 215. */
const TYPING_PAUSE = 600;
const FOCUSABLE = "button:not(:disabled), input, select, summary";

const actions = {};
let beforeTyping = [];

/** An answer from the cache can predate a mend. */
const refusedIn = (link) =>
  (state().answer?.problems ?? []).filter(({ field, text }) =>
    text ? link.getAll(field).includes(text) : !state().isStale,
  );

export function action(name, handler) {
  actions[name] = handler;
}

/** A parameter's texts, less those that core has refused. The last readable one counts. */
export const goodTexts = (link, name) =>
  link
    .getAll(name)
    .filter((text) => !refusedIn(link).some((each) => each.field === name && each.text === text));

/** Apply "a=1&b=": an empty value goes back to the default, and `*` stands for a tab's own. */
export function apply(link, settings) {
  const given = new URLSearchParams(settings);
  for (const tab of given.getAll("*")) {
    for (const name of [...SCOPES.both, ...SCOPES[tab], "try"])
      if (name !== "tab" && name !== "lang") link.delete(name);
  }
  given.delete("*");
  for (const name of new Set(given.keys())) setAll(link, name, given.getAll(name).filter(Boolean));
}

export function setUpControls() {
  let firstOfClicks;
  document.addEventListener("click", ({ target, detail }) => {
    const button = target.closest("button");
    const kind = button && `${button.dataset.action} ${button.dataset.set}`;
    if (detail < 2) firstOfClicks = kind;
    // The first click of a double one may have put quite another button under the pointer.
    if (button && kind === firstOfClicks) press(button);
  });
  document.addEventListener("input", ({ target }) => {
    if (target.dataset.field) enter(target);
  });
  for (const type of ["change", "focusout"]) {
    document.addEventListener(
      type,
      ({ target }) => target.matches('input[type="text"]') && endGesture(),
    );
  }
  onState(({ link }) => {
    const inTable = ({ row }) => row !== null && tabOf(link) === "lawyers";
    showProblems(
      refusedIn(link)
        .filter((each) => !inTable(each))
        .map(({ message }) => message),
    );
    showFields();
    // Once every listener has changed the page.
    queueMicrotask(keepFocus);
  });
  action("dismiss", () => {
    change((link) => {
      for (const { field } of refusedIn(link))
        if (field !== "row") setAll(link, field, goodTexts(link, field));
    });
  });
  action("noted", () => showMessage(null));
}

export function press(button) {
  if (button.dataset.set !== undefined) change((link) => apply(link, button.dataset.set));
  actions[button.dataset.action]?.(button);
  keepFocus();
}

/** When the focused control has just disappeared, pass the focus to its nearest neighbour. */
export function keepFocus() {
  const gone = document.activeElement;
  if (gone === document.body || isShown(gone)) return undefined;
  for (let around = gone.parentElement; around; around = around.parentElement) {
    const others = all(FOCUSABLE, around).filter(isShown);
    const follows = (other) =>
      gone.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING;
    const next = others.find(follows) ?? others.at(-1);
    if (next) return next.focus({ preventScroll: true });
  }
  return undefined;
}

/** Each keystroke goes into the state, behind the last good value in case it cannot be read. */
function enter(control) {
  const { field, count, optional } = control.dataset;
  const text = control.type === "checkbox" ? `${Number(control.checked)}` : control.value;
  if (control.type !== "text") return change((link) => setAll(link, field, text ? [text] : []));
  const typing = `field ${field}`;
  if (gesture()?.name !== typing) beforeTyping = goodTexts(current(), field);
  const digits = count === undefined ? null : everydayCount(text);
  const isCleared =
    !text.trim() && (optional !== undefined || !textOf(new URLSearchParams(), field));
  const texts = isCleared ? [] : digits === null ? [...beforeTyping, text] : [digits];
  const pause = text || isCleared ? TYPING_PAUSE : Infinity;
  return change((link) => setAll(link, field, texts), { name: typing, pause });
}

function showFields() {
  const link = current();
  for (const button of all("[data-set][aria-pressed]")) {
    const [[name, value]] = new URLSearchParams(button.dataset.set);
    button.setAttribute("aria-pressed", textOf(link, name) === value);
  }
  for (const control of all("[data-field]")) {
    const { field, count, optional } = control.dataset;
    const isRefused = goodTexts(link, field).length < link.getAll(field).length;
    control.setAttribute("aria-invalid", isRefused);
    // Never pull the text from under someone's fingers. A mystery coin's counts are its own.
    if (gesture()?.name === `field ${field}` || (count !== undefined && link.has("mystery")))
      continue;
    // A box does not repeat what a button beside it says.
    const isSaid = optional !== undefined && one('[aria-pressed="true"]', control.closest(".row"));
    if (control.type === "checkbox") control.checked = isOn(link, field);
    else if (control.value !== (isSaid ? "" : textOf(link, field))) {
      control.value = isSaid ? "" : textOf(link, field);
    }
  }
}
