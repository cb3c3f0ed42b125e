// What the page does as a notebook's guest: it shares its link, its height and the notebook's keys.
// @ts-check
import { current, onState, open } from "../state/index.js";
import { writeQuery } from "../state/link.js";
import { onMessage, tell } from "./host.js";

export function setUpNotebook() {
  // The page tidies a link that it is given. Sent back, that could overwrite Python's next one.
  let isTouched = false;
  let told = "";
  const tellLink = () => {
    const link = writeQuery(current());
    if (link !== told) tell({ link: (told = link) });
  };
  for (const type of ["pointerdown", "keydown", "input", "click"])
    addEventListener(type, () => (isTouched = true), { capture: true });
  // Half-typed text waits, and a student's own counts are the page's to choose.
  onState(
    ({ link, gesture }) => (isTouched || link.has("student")) && !gesture?.pause && tellLink(),
  );
  addEventListener("blur", () => isTouched && tellLink());
  onMessage(({ link }) => {
    if (link === undefined) return;
    [isTouched, told] = [false, ""];
    open(link);
  });

  const fit = () => tell({ height: Math.ceil(document.body.getBoundingClientRect().height) });
  new ResizeObserver(fit).observe(document.body);
  addEventListener("keydown", passOn);
}

/** Save and Run stay the notebook's. Every other key is the page's. @param {KeyboardEvent} event */
function passOn(event) {
  const { key, code, keyCode, ctrlKey, metaKey, shiftKey, target } = event;
  const saves = (ctrlKey || metaKey) && key === "s";
  const runs = shiftKey && key === "Enter" && !(target instanceof HTMLTextAreaElement);
  if (event.defaultPrevented || !(saves || runs)) return;
  event.preventDefault();
  const how = { bubbles: true, cancelable: true, composed: true };
  tell({ press: { key, code, keyCode, ctrlKey, metaKey, shiftKey, ...how } });
}
