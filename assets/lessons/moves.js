// What one can do in a lecture: start it, reveal, hide again, go on, go back and leave.
// @ts-check
/** @import { Link } from "../state/types.js" */
/** @import { Place } from "./types.js" */
import { announce, announceInstead } from "../page/announce.js";
import { isProjected } from "../page/modes.js";
import { keep, kept } from "../state/address.js";
import { change, current } from "../state/index.js";
import { isInLesson, setText } from "../state/link.js";
import { placeOf, revealed, takeView } from "./place.js";
import { isWritten } from "./text.js";

/** The step on show, and the answer that was checked. Nothing of it outlasts the step. */
export const visit = { key: "", isRevealed: false, given: /** @type {number | null} */ (null) };

/** The link from before the lesson began. */
export const before = () => new URLSearchParams(kept("before") ?? "tab=coin");

/** While a built-in lesson runs, one's own waits in the link from before it. */
export const ownLesson = (link = current()) =>
  [link, ...(isInLesson(link) ? [before()] : [])]
    .map((each) => each.get("lesson"))
    .find(isWritten) ?? "";

/** @type {(link: Link, place: Place) => void} */
export function enter(link, { version, number }) {
  // The focus goes to the prompt, and the tab must not talk over it.
  announceInstead("");
  // What was last spoken stays in the page, and may be this step's answer.
  announce("");
  Object.assign(visit, { isRevealed: false, given: null });
  takeView(link, version.opens);
  link.set("step", `${number}`);
}

/** @type {(lesson: string, number?: number) => void} */
export function start(lesson, number = 1) {
  const earlier = isInLesson(current()) ? before() : current();
  setText(earlier, "lesson", ownLesson());
  keep("before", `${earlier}`);
  visit.key = "";
  change((link) => {
    takeView(link, "");
    link.set("lesson", lesson);
    link.set("step", `${number}`);
  });
}

/** Back to the view from before, with a lesson of one's own at hand. */
export function leave(own = ownLesson()) {
  change((link) => {
    if (isInLesson(link)) takeView(link, before());
    setText(link, "lesson", own);
    setText(link, "step", own && "0");
  });
}

/** @param {number} number */
export function goTo(number) {
  const place = placeOf(current(), number);
  if (place) change((link) => enter(link, place));
}

/** Going on, in reverse: it first hides what was revealed. @param {Place} place */
export const goBack = ({ number }) => goTo(visit.isRevealed ? number : number - 1);

/** Whether going on reveals it first. Off a projector, "Next" skips a question. @type {(place: Place, byKey: boolean) => boolean} */
export function revealsFirst({ version }, byKey) {
  if (visit.isRevealed) return false;
  if (version.question) return byKey || isProjected(current());
  return version.note !== "" || revealed(version).length > 0;
}

/** The rest of the figure stays as it has been dragged. @type {(place: Place, given: number | null) => void} */
export function reveal({ step, version }, given) {
  Object.assign(visit, { isRevealed: true, given });
  const speaks = version.question || version.note;
  if (speaks) announceInstead("");
  const names = [...revealed(version), ...(speaks ? step.reads : [])];
  change((link) => takeView(link, version.shows, names));
}

/** @param {Place} place */
export function restoreCounts({ step, version }) {
  const query = visit.isRevealed ? version.shows : version.opens;
  change((link) => takeView(link, query, [...step.reads, "hide"]));
}
