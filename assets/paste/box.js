// The text box. A browser lays out all of its lines at each key, so it holds only part of a long text.
// @ts-check
import { one } from "../base/dom.js";

const [MOST_LINES, MOST_CHARACTERS] = [1000, 60_000];

/** @type {HTMLTextAreaElement} */
export const box = one("#pasted");
/** The whole text is these three, and the box shows the middle one. */
let parts = { before: "", shown: "", after: "" };
/** What Select all and a key have replaced, of which the browser's own Undo brings back the middle. */
let replaced = parts;

const lineCount = (/** @type {string} */ text) => text.split("\n").length;
const isLong = (/** @type {string} */ text) =>
  text.length > MOST_CHARACTERS || lineCount(text) > MOST_LINES;
const isAllSelected = () =>
  box.value !== "" && box.selectionEnd - box.selectionStart === box.textLength;
const isPartial = () => Boolean(parts.before || parts.after);
const wholeText = () => parts.before + parts.shown + parts.after;

/** @param {(text: string) => void} edited */
export function setUpBox(edited) {
  box.addEventListener("beforeinput", (event) => {
    if (isAllSelected() && isPartial() && !event.inputType.startsWith("history"))
      [replaced, parts] = [parts, { before: "", shown: parts.shown, after: "" }];
    if (!isLong(event.data ?? "")) return;
    event.preventDefault();
    const [start, end] = [
      box.value.slice(0, box.selectionStart),
      box.value.slice(box.selectionEnd),
    ];
    showText(parts.before + start + event.data + end + parts.after);
    edited(wholeText());
  });
  box.addEventListener("input", (event) => {
    const isUndo = /** @type {InputEvent} */ (event).inputType === "historyUndo";
    parts = { ...(isUndo && box.value === replaced.shown ? replaced : parts), shown: box.value };
    // Not at the first key too many, which would move the caret.
    if (isLong(parts.shown.slice(parts.shown.length / 2))) showText(wholeText());
    else one("#paste-part").hidden = !isPartial();
    edited(wholeText());
  });
  for (const type of /** @type {const} */ (["copy", "cut"])) {
    box.addEventListener(type, (event) => {
      if (!isAllSelected() || !isPartial()) return;
      event.preventDefault();
      event.clipboardData?.setData("text/plain", wholeText());
    });
  }
  const from = one("#paste-from");
  from.oninput = () => showText(wholeText(), Number(from.value.replace(/\D/g, "")));
}

/** @type {(text: string, from?: number) => void} */
export function showText(text, from) {
  const lines = text.split(/\r\n?|\n/);
  const first = Math.max(0, Math.min(from ?? 0, lines.length) - 1);
  const before = first ? `${lines.slice(0, first).join("\n")}\n` : "";
  const shown = lines
    .slice(first, first + MOST_LINES)
    .join("\n")
    .slice(0, MOST_CHARACTERS);
  parts = { before, shown, after: lines.join("\n").slice(before.length + shown.length) };
  box.value = shown;
  box.setSelectionRange(0, 0);
  box.scrollTo(0, 0);
  if (from === undefined) one("#paste-from").value = "1";
  one("#paste-part").hidden = !isPartial();
}
