// The dialog that holds a lesson as it goes on paper.
// @ts-check
/** @import { Step, Version } from "./types.js" */
import { action } from "../page/controls.js";
import { make, one } from "../base/dom.js";
import { say } from "../words/language.js";

/** @type {HTMLDialogElement} */
const dialog = one("#sheet");
/** @type {HTMLElement} */
export const paper = one("#sheet-paper");
let opening = new AbortController();
/** @type {Promise<unknown> | undefined} */
let finishing;

export function setUpSheet() {
  action("print-sheet", async () => {
    await finishing;
    if (dialog.open) print();
  });
  action("close-sheet", closeSheet);
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    opening.abort();
    // The key must not linger in the page's text.
    paper.replaceChildren();
  });
}

export const closeSheet = () => dialog.close();

/**
 * @param {{ kind: string, title: string, student: string }} about
 * @param {Element[]} content
 * @param {(closed: AbortSignal) => Promise<unknown>} [finish] What printing must wait for.
 */
export function openSheet({ kind, title, student }, content, finish) {
  dialog.dataset.kind = kind;
  const heading = make("h2", { id: "sheet-title", dir: "auto", tabindex: -1 }, title);
  const whose = line(student && say("Student ID: {student}", { student }));
  paper.replaceChildren(heading, ...whose, ...content);
  dialog.showModal();
  heading.focus();
  opening = new AbortController();
  finishing = finish?.(opening.signal);
}

/** A paragraph, or none. */
export const line = (/** @type {string} */ text, className = "") =>
  text ? [make("p", { dir: "auto", class: className }, text)] : [];

/** @type {(step: Step, version: Version) => Element[]} */
export const asked = ({ prompt }, { given, question }) => [
  ...line(prompt, "prompt"),
  ...line(given, "note"),
  ...line([question?.text, question?.margin].filter(Boolean).join(" ")),
];
