// The elements that components/student.py lays out.
// @ts-check
import { one, write } from "../base/dom.js";

export const part = (/** @type {string} */ name) => one(`#work-${name}`);

/** @type {(name: string, isShown: unknown) => void} */
export const show = (name, isShown) => void part(name).toggleAttribute("hidden", !isShown);

/** @type {(name: string, text: string) => void} */
export const fill = (name, text) => write(part(name), text);

/** The second half of a double click would land on what the first has put there. @type {(name: string, act: () => unknown) => void} */
export function onPress(name, act) {
  part(name).onclick = (/** @type {MouseEvent} */ { detail }) => void (detail < 2 && act());
}

/** @type {(doubt: string, yes: string, act: () => unknown) => void} */
export function askFirst(doubt, yes, act) {
  fill("doubt", doubt);
  fill("yes", yes);
  onPress("no", () => part("confirm").close());
  onPress("yes", () => (part("confirm").close(), act()));
  part("confirm").showModal();
}
