// Lessons: wires the bar, the drawer and the clicker to the link.
// @ts-check
/** @import { Place } from "./types.js" */
import { action } from "../page/controls.js";
import { one } from "../base/dom.js";
import { onDrawer, openDrawer, showDrawer } from "../page/drawers.js";
import { isProjected } from "../page/modes.js";
import { shareAs } from "../page/share.js";
import { openAsStudent, studentsAddress } from "../state/task.js";
import { current, endGesture, onDragWords, onState } from "../state/index.js";
import { followDrag, showBar } from "./bar.js";
import { listenToClicker } from "./clicker.js";
import { setUpEditor, showEditor } from "./editor.js";
import { askAgain, entered, setUpEntry } from "./entry.js";
import * as moves from "./moves.js";
import { forPhones } from "./phones.js";
import { placeOf, withPlace } from "./place.js";
import { settle } from "./settle.js";
import { setUpShelf, showShelf } from "./shelf.js";
import { offerSheets, setUpWorksheets } from "./worksheet.js";

export function setUpLessons() {
  setUpEntry();
  setUpEditor();
  setUpShelf();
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
    const link = current();
    if (value !== "homework" || isProjected(link))
      return moves.start(value || (link.get("lesson") ?? ""));
    link.set("lesson", value);
    link.delete("step");
    return openAsStudent(link);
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
    if (given === null) askAgain(place);
    else if (!moves.visit.isRevealed) moves.reveal(place, given);
  });
  onSubmit("#lesson-who", () => {
    const [box, link] = [one("#lesson-student"), current()];
    link.set("student", box.value.trim());
    if (!box.value.trim()) box.focus();
    else location.assign(studentsAddress(link, ["lang", "step", "student", "embed"]));
  });
}

function showDrawerParts() {
  if (openDrawer() !== "lessons") return;
  showEditor(current());
  showShelf();
  offerSheets();
}

/** @type {(direction: 1 | -1, byKey: boolean) => boolean} */
function move(direction, byKey) {
  const place = placeOf(current());
  if (!place || place.needsStudent) return false;
  endGesture();
  if (direction < 0) moves.goBack(place);
  else if (moves.revealsFirst(place, byKey)) moves.reveal(place, null);
  else if (place.number < place.outline.steps.length) moves.goTo(place.number + 1);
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
