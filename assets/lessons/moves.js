// What one can do in a lesson: start it, reveal, answer, go on, go back and leave.
// @ts-check
/** @import { Link } from "../state/types.js" */
/** @import { Place } from "./types.js" */
import { announceInstead } from "../page/announce.js";
import { isProjected } from "../page/modes.js";
import { keep, kept } from "../state/address.js";
import { change, current } from "../state/index.js";
import { setText } from "../state/link.js";
import { marksOf, setMarks } from "./marks.js";
import { hasQuestions, isRunning, placeOf, revealed, takeView } from "./place.js";
import { isWritten } from "./text.js";

/** The step on show, and whether it has been revealed, if it has no question to remember that by. */
export const visit = { key: "", isRevealed: false };

/** @param {Place} place */
export const isRevealed = (place) =>
  place.version.question ? place.step.id in marksOf(place) : visit.isRevealed;

/** Marks are at stake, so no stray key may show an answer. @param {Place} place */
export const isMarked = ({ student }) => Boolean(student) && !isProjected(current());

/** The link from before the lesson began. */
export const before = () => new URLSearchParams(kept("before") ?? "tab=coin");

/** @type {(link: Link, place: Place) => void} */
export function enter(link, place) {
  // The focus goes to the prompt, and the tab must not talk over it.
  announceInstead("");
  const { opens, shows, question } = place.version;
  takeView(link, question && isRevealed(place) ? shows : opens);
  link.set("step", `${place.number}`);
}

/** @type {(lesson: string, number?: number) => void} */
export function start(lesson, number = 1) {
  if (!isRunning(current())) keep("before", `${current()}`);
  keep("marks", {});
  visit.key = "";
  change((link) => {
    takeView(link, "");
    link.delete("student");
    link.set("lesson", lesson);
    link.set("step", `${number}`);
  });
}

/** An instructor's own lesson stays in the link, since that may be its only copy. */
export function leave() {
  const own = [current(), before()].map((link) => link.get("lesson")).find(isWritten);
  change((link) => {
    takeView(link, before());
    link.delete("student");
    setText(link, "lesson", own ?? "");
    setText(link, "step", own ? "0" : "");
  });
}

/** @param {number} number */
export function goTo(number) {
  const place = placeOf(current(), number);
  if (place) change((link) => enter(link, place));
}

/** A student who comes back goes on from the first open question. @param {string} student */
export function setStudent(student) {
  change((link) => {
    setText(link, "student", student);
    const place = placeOf(link);
    if (!place) return;
    const marks = marksOf(place);
    const isResuming = place.number === 1 && Object.keys(marks).length > 0;
    const open = place.outline.steps.findIndex(
      (each) => each.versions[0].question && !(each.id in marks),
    );
    enter(link, (isResuming && placeOf(link, open + 1)) || place);
  });
}

/** Whether going on reveals it first. A student's "Next" skips a question instead. @type {(place: Place, byKey: boolean) => boolean} */
export function revealsFirst(place, byKey) {
  if (isRevealed(place)) return false;
  if (place.version.question) return isProjected(current()) || (byKey && !isMarked(place));
  return place.step.note !== "" || revealed(place.version).length > 0;
}

/** Whether the last step is followed by a sheet of results. @param {Place} place */
export function endsInResults(place) {
  const hasAnswered = Object.values(marksOf(place)).some((given) => given !== null);
  return hasQuestions(place.outline) && !isProjected(current()) && (isMarked(place) || hasAnswered);
}

/** The rest of the figure stays as it has been dragged. @type {(place: Place, given: number | null) => void} */
export function reveal(place, given) {
  const { step, version } = place;
  if (version.question) setMarks(place, { ...marksOf(place), [step.id]: given });
  visit.isRevealed = true;
  const speaks = version.question || step.note;
  if (speaks) announceInstead("");
  const names = [...revealed(version), ...(speaks ? step.reads : [])];
  change((link) => takeView(link, version.shows, names));
}

/** @param {Place} place */
export function restoreCounts(place) {
  const { opens, shows } = place.version;
  change((link) =>
    takeView(link, isRevealed(place) ? shows : opens, [...place.step.reads, "hide"]),
  );
}
