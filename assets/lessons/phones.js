// The short links that QR codes give for one step.
// @ts-check
/** @import { Link } from "../state/types.js" */
import { given } from "../base/given.js";
import { placeOf, takeView } from "./place.js";
import { isWritten, readDraft, writeDraft } from "./text.js";

/** Up to here, a whole lesson makes a code that the back of a hall can scan. */
const LONGEST_WHOLE_LESSON = 300;

/** An exported copy opens its own lesson unless the link names another. @param {string} lesson */
const isHome = (lesson) => new URLSearchParams(given.home).get("lesson") === lesson;

/** Point the link at a step. A lesson longer than `longest` is cut down to that step. @type {(link: Link, number: number, id: string, longest?: number) => void} */
export function pointAt(link, number, id, longest = 0) {
  const lesson = link.get("lesson") ?? "";
  link.set("step", `${number}`);
  if (!isWritten(lesson) || isHome(lesson) || encodeURIComponent(lesson).length <= longest) return;
  const draft = readDraft(lesson);
  draft.steps[number - 1].set("id", id);
  link.set("lesson", writeDraft({ ...draft, steps: [draft.steps[number - 1]] }));
  link.set("step", "1");
}

/** @param {Link} link */
export function forPhones(link) {
  const [place, short] = [placeOf(link), new URLSearchParams(link)];
  for (const name of ["step", "student"]) short.delete(name);
  if (place) takeView(short, "");
  if (place) pointAt(short, place.number, place.step.id, LONGEST_WHOLE_LESSON);
  if (!place || isHome(link.get("lesson") ?? "")) short.delete("lesson");
  return short;
}
