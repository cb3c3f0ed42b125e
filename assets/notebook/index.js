// What the page does as a notebook's guest: it shares its link, its height and the key that saves.
// @ts-check
import { root } from "../base/dom.js";
import { given } from "../base/given.js";
import { current, onState, open } from "../state/index.js";
import { writeQuery } from "../state/link.js";
import { taskIn } from "../state/task.js";
import { onMessage, tell } from "./host.js";

/** Its view is its own to keep, and has no link. */
const isStudentsPage = () => root.dataset.tab === "student";

export function setUpNotebook() {
  // The page tidies a link that it is given. Sent back, that could overwrite Python's next one.
  let isTouched = false;
  const tellLink = () => isTouched && !isStudentsPage() && tell({ link: writeQuery(current()) });
  for (const type of ["pointerdown", "keydown", "input", "click"])
    addEventListener(type, () => (isTouched = true), { capture: true });
  // Half-typed text waits until the user leaves it.
  onState(({ gesture }) => gesture?.pause || tellLink());
  addEventListener("blur", tellLink);
  onMessage(({ link }) => {
    if (link === undefined) return;
    isTouched = false;
    given.home = link;
    if (isStudentsPage() || taskIn(link)) tell({ startsAfresh: true });
    else open(link);
  });

  const fit = () => tell({ height: Math.ceil(document.body.getBoundingClientRect().height) });
  new ResizeObserver(fit).observe(document.body);
  addEventListener("keydown", passOn);
}

/** Saving stays the notebook's. Running would not be of this cell, or would undo the drag. @param {KeyboardEvent} event */
function passOn(event) {
  const { key, code, keyCode, ctrlKey, metaKey } = event;
  if (!(ctrlKey || metaKey) || key !== "s") return;
  event.preventDefault();
  const how = { bubbles: true, cancelable: true, composed: true };
  tell({ press: { key, code, keyCode, ctrlKey, metaKey, ...how } });
}
