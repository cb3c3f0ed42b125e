// Lessons: wires the bar, the drawer and the clicker to the link.
// @ts-check
/** @import { Place } from "./types.js" */
import { action } from "../page/controls.js";
import { one } from "../base/dom.js";
import { onDrawer, openDrawer, showDrawer } from "../page/drawers.js";
import { shareAs } from "../page/share.js";
import { current, endGesture, onDragWords, onState } from "../state/index.js";
import { followDrag, showBar } from "./bar.js";
import { listenToClicker } from "./clicker.js";
import { setUpEditor, showEditor } from "./editor.js";
import { askAgain, entered, setUpEntry } from "./entry.js";
import * as moves from "./moves.js";
import { forPhones } from "./phones.js";
import { courseSite, outlineOf, placeOf, withPlace } from "./place.js";
import { setUpResults, showResults } from "./results.js";
import { settle } from "./settle.js";
import { setUpSheet } from "./sheet.js";
import { setUpWorksheets } from "./worksheet.js";

export function setUpLessons() {
  setUpEntry();
  setUpEditor();
  setUpResults();
  setUpSheet();
  setUpWorksheets();
  shareAs(forPhones);
  listenToClicker((direction) => move(direction, true));
  onState(() => {
    if (settle(current())) return;
    showBar(current());
    showDrawerParts();
  });
  onDragWords(({ link }) => followDrag(link));
  onDrawer(showDrawerParts);

  action("start-lesson", ({ value }) => {
    showDrawer(null);
    moves.start(value || (current().get("lesson") ?? ""));
  });
  action("leave-lesson", () => {
    moves.leave();
    one('[data-action="drawer"][value="lessons"]').focus();
  });
  action("next-step", () => move(1, false));
  action("previous-step", () => move(-1, false));
  action("give-up", () => withPlace((place) => moves.reveal(place, null)));
  action("restore-counts", () => {
    withPlace(moves.restoreCounts);
    one("#lesson-prompt").focus();
  });
  onSubmit("#lesson-ask", (place) => {
    const given = entered(place);
    if (given === null) askAgain();
    else if (!moves.isRevealed(place)) moves.reveal(place, given);
  });
  onSubmit("#lesson-who", () => {
    const box = one("#lesson-student");
    if (box.value.trim()) moves.setStudent(box.value.trim());
    else box.focus();
  });
}

function showDrawerParts() {
  if (openDrawer() !== "lessons") return;
  showEditor(current());
  one("#lessons-paper").hidden = !outlineOf(current())?.steps.length;
  // On a course site the reader is a student, and the marks count.
  one("#lessons-key").hidden = Boolean(courseSite());
}

/** @type {(direction: 1 | -1, byKey: boolean) => boolean} */
function move(direction, byKey) {
  const place = placeOf(current());
  if (!place || place.needsStudent) return false;
  endGesture();
  if (direction < 0) moves.goTo(place.number - 1);
  else if (moves.revealsFirst(place, byKey)) moves.reveal(place, null);
  else if (place.number < place.outline.steps.length) moves.goTo(place.number + 1);
  else if (moves.endsInResults(place)) showResults(place);
  return true;
}

/** A sandboxed frame submits no form, so Enter and the button are heard directly. @type {(selector: string, act: (place: Place) => unknown) => void} */
function onSubmit(selector, act) {
  one(".primary", one(selector)).addEventListener("click", () => withPlace(act));
  one(selector).addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement))
      return;
    // The focus is about to move to a button, which this key must not press.
    event.preventDefault();
    withPlace(act);
  });
}
