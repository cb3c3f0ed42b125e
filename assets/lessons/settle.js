// Keeps the link and the lesson in step, however the link came to change.
// @ts-check
/** @import { Link } from "../state/types.js" */
/** @import { Place } from "./types.js" */
import { announceInstead } from "../page/announce.js";
import { say } from "../words/language.js";
import { keep, kept } from "../state/address.js";
import { amend, endGesture, foresee } from "../state/index.js";
import { VIEW_NAMES, awaitsStep, signature } from "../state/link.js";
import { complain, entered } from "./entry.js";
import { resumedStep, tellCourse } from "./marks.js";
import { enter, isMarked, isRevealed, reveal, visit } from "./moves.js";
import {
  agrees,
  hasOwnCounts,
  outlineOf,
  placeOf,
  showsAll,
  takeView,
  tellsAnswer,
} from "./place.js";

let hasResumed = false;

const keyOf = (/** @type {Link} */ link) => signature(link, ["lesson", "step", "student"]);

/** True if it has changed the link, so that another state follows. @param {Link} link */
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
    // After a reload the view is the student's own, even if they have dragged it onto another's.
    const isRetyped = kept("visit") !== keyOf(link) && isAnothers(link, place);
    const isWrong = `${place.number}` !== (link.get("step") ?? "1") || isRetyped;
    if (awaitsStep(link) || isWrong || (isOpen && tellsAnswer(link, place))) {
      amend((next) => enter(next, place));
      return true;
    }
    Object.assign(visit, { key: keyOf(link), isRevealed: false });
    keep("visit", visit.key);
    tellCourse(place);
    queueMicrotask(() => lookAhead(link, place));
  }
  visit.isRevealed ||= (!place.step.note || hasOwnCounts(link, place)) && showsAll(link, place);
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
