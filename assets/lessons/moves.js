// What one can do in a lesson: start it, reveal, answer, go on, go back and leave.
// @ts-check
/** @import { Link } from "../state/types.js" */
/** @import { Place } from "./types.js" */
import { announceInstead } from "../page/announce.js";
import { say } from "../page/language.js";
import { isProjected } from "../page/modes.js";
import { keep, kept } from "../state/address.js";
import { amend, change, current, endGesture, foresee } from "../state/index.js";
import { VIEW_NAMES, awaitsStep, setText, signature } from "../state/link.js";
import { complain, entered } from "./entry.js";
import { marksOf, resumedStep, setMarks, tellCourse } from "./marks.js";
import { agrees, hasOwnCounts, isRunning, outlineOf, placeOf, revealed } from "./place.js";
import { showsAll, takeView, tellsAnswer } from "./place.js";
import { isWritten } from "./text.js";

/** The step on show, and whether it has been revealed, if it has no question to remember that by. */
const visit = { key: "", isRevealed: false };
let hasResumed = false;

const keyOf = (/** @type {Link} */ link) => signature(link, ["lesson", "step", "student"]);

/** @param {Place} place */
export const isRevealed = (place) =>
  place.version.question ? place.step.id in marksOf(place) : visit.isRevealed;

/** Marks are at stake, so no stray key may show an answer. @param {Place} place */
export const isMarked = ({ student }) => Boolean(student) && !isProjected(current());

/** The link from before the lesson began. */
export const before = () => new URLSearchParams(kept("before") ?? "tab=coin");

/** @type {(link: Link, place: Place) => void} */
function enter(link, place) {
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

/** Reveal the step, or else go on. False at the lesson's end. @param {Place} place */
export function advance(place) {
  const { question } = place.version;
  const hides = question ? !isMarked(place) : place.step.note || revealed(place.version).length;
  if (hides && !isRevealed(place)) reveal(place, null);
  else if (place.number < place.outline.steps.length) goTo(place.number + 1);
  else return false;
  return true;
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

/**
 * Keep the link and the lesson in step. True if that has changed the link.
 * @type {(link: Link) => boolean}
 */
export function settle(link) {
  const place = placeOf(link, (!hasResumed && resumedStep()) || undefined);
  if (!place) {
    visit.key = "";
    // A lesson with no steps leaves the usual view, under its message.
    const isEmpty = awaitsStep(link) && outlineOf(link) !== undefined;
    if (isEmpty) amend((next) => next.set("tab", "coin"));
    return isEmpty;
  }
  hasResumed = true;
  const isOpen = place.version.question !== null && !isRevealed(place);
  if (visit.key !== keyOf(link)) {
    const isWrong = `${place.number}` !== (link.get("step") ?? "1") || isAnothers(link, place);
    if (awaitsStep(link) || isWrong || (isOpen && tellsAnswer(link, place))) {
      amend((next) => enter(next, place));
      return true;
    }
    Object.assign(visit, { key: keyOf(link), isRevealed: false });
    tellCourse(place);
    queueMicrotask(() => lookAhead(link, place));
  }
  visit.isRevealed ||= hasOwnCounts(link, place) && showsAll(link, place);
  if (!isOpen || place.needsStudent || !tellsAnswer(link, place)) return false;
  // "Lock in", N or a box under More has shown the answer. What was entered by then is the attempt.
  const given = entered(place);
  endGesture();
  if (given === null && isMarked(place)) hideAgain(place);
  else reveal(place, given);
  return true;
}

/** @param {Place} place */
function hideAgain({ version }) {
  announceInstead("");
  amend((link) => takeView(link, version.opens, version.question?.told_by ?? ["hide"]));
  complain(say("That would show the answer. Give yours first."));
}

/** Fetch what the next presses will show. @type {(link: Link, place: Place) => void} */
function lookAhead(link, place) {
  const next = placeOf(link, place.number + 1)?.version;
  const links = [place.version.shows, next?.opens, next?.shows].map((query = "") => {
    const ahead = new URLSearchParams(link);
    takeView(ahead, query);
    return ahead;
  });
  foresee(links);
}

/**
 * Whether the view is that of another step or student, as when only `step` has been typed anew.
 * @type {(link: Link, place: Place) => boolean}
 */
function isAnothers(link, { outline, version }) {
  /** @param {import("./types.js").Version} each */
  const fits = (each) =>
    agrees(link, each.opens, VIEW_NAMES) || agrees(link, each.shows, VIEW_NAMES);
  return !fits(version) && outline.steps.some(({ versions }) => versions.some(fits));
}
