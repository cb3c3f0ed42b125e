// Lessons: wires the bar, the drawer and the clicker to the link.
// @ts-check
import { action } from "../page/controls.js";
import { one } from "../base/dom.js";
import { onDrawer, openDrawer, showDrawer } from "../page/drawers.js";
import { isProjected } from "../page/modes.js";
import { shareAs } from "../page/share.js";
import { openAsStudent } from "../state/task.js";
import { current, endGesture, onDragWords, onState } from "../state/index.js";
import { check, followDrag, showBar } from "./bar.js";
import { listenToClicker } from "./clicker.js";
import { setUpEditor, showEditor } from "./editor.js";
import * as moves from "./moves.js";
import { forPhones } from "./phones.js";
import { placeOf, withPlace } from "./place.js";
import { settle } from "./settle.js";
import { setUpShelf, showShelf } from "./shelf.js";
import { offerSheets, setUpWorksheets } from "./worksheet.js";

export function setUpLessons() {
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
    if (!value && placeOf(link)?.needsStudent) return openAsStudent(link);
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
  action("check-answer", check);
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
