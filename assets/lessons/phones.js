// The short link that a QR code gives for the step on show.
// @ts-check
/** @import { Link } from "../state/types.js" */
import { given } from "../base/given.js";
import { placeOf, takeView } from "./place.js";
import { isWritten, stepAlone } from "./text.js";

/** Up to here, a whole lesson makes a code that the back of a hall can scan. */
const LONGEST_WHOLE_LESSON = 300;

/** @param {Link} link */
export function forPhones(link) {
  const [place, lesson] = [placeOf(link), link.get("lesson") ?? ""];
  const short = new URLSearchParams(link);
  for (const name of ["lesson", "step", "student"]) short.delete(name);
  if (!place) return short;
  takeView(short, "");
  const isLong = isWritten(lesson) && encodeURIComponent(lesson).length > LONGEST_WHOLE_LESSON;
  // An exported copy opens its own lesson unless the link names another.
  const isHome = new URLSearchParams(given.home).get("lesson") === lesson;
  if (!isHome)
    short.set("lesson", isLong ? stepAlone(lesson, place.number, place.step.id) : lesson);
  short.set("step", `${isLong && !isHome ? 1 : place.number}`);
  return short;
}
