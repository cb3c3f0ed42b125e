// Which step a link is on, and how its view stands to that step's own.
// @ts-check
/** @import { Link } from "../state/types.js" */
/** @import { Outline, Place, Step, Version } from "./types.js" */
import { given } from "../base/given.js";
import { isProjected } from "../page/modes.js";
import { course } from "../publish/course.js";
import { current, framesFor } from "../state/index.js";
import { FULL_NAMES, VIEW_NAMES, hidesAll, setAll, signature, textOf } from "../state/link.js";

/** @type {{ lesson: string | null, outline: Outline } | undefined} */
let last;

/** In its last language, until another has come. @type {(link: Link) => Outline | undefined} */
export function outlineOf(link) {
  const lesson = link.get("lesson");
  const outline = lesson ? framesFor("lesson")?.shared : undefined;
  if (outline) last = { lesson, outline };
  return last?.lesson === lesson ? last.outline : undefined;
}

/** Whether the first link hides a marker that the second shows. @type {(link: Link, other: Link) => boolean} */
function hidesMore(link, other) {
  const [mine, others] = [link, other].map((each) => textOf(each, "hide").split(","));
  return !hidesAll(other) && mine.some((marker) => marker && !others.includes(marker));
}

/** The course site that keeps this lesson's marks, if there is one. */
export const courseSite = () =>
  course() && new URLSearchParams(given.home).get("lesson") === current().get("lesson")
    ? course()
    : null;

export const isRunning = (/** @type {Link} */ link) =>
  Boolean(link.get("lesson")) && link.get("step") !== "0";

export const hasQuestions = (/** @type {Outline} */ { steps }) =>
  steps.some(({ versions }) => versions[0].question);

const studentOf = (/** @type {Link} */ link) =>
  courseSite()?.student ?? textOf(link, "student").trim();

/** One student, however the ID was typed. @param {string} student */
export const folded = (student) =>
  student
    .normalize("NFKC")
    .replace(/[\s\p{Cf}]/gu, "")
    .toLowerCase();

/** @type {(link: Link, wanted?: number) => Place | undefined} */
export function placeOf(link, wanted = Number(textOf(link, "step"))) {
  const outline = outlineOf(link);
  if (!outline?.steps.length || wanted === 0) return undefined;
  const number = Math.min(Math.max(Math.floor(wanted) || 1, 1), outline.steps.length);
  const [step, student] = [outline.steps[number - 1], studentOf(link)];
  const varies = outline.steps.some(({ versions }) => versions.length > 1);
  const needsStudent = varies && !student && !isProjected(link);
  return { outline, number, step, version: versionFor(step, student), student, needsStudent };
}

/** Act on the step on show, if there is one. @param {(place: Place) => unknown} act */
export function withPlace(act) {
  const place = placeOf(current());
  if (place) act(place);
}

/**
 * Keys are printed from this, so it must not change. The hash is FNV-1a.
 * @type {(step: Step, student: string) => Version}
 */
export function versionFor({ id, versions }, student) {
  if (!student) return versions[0];
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(`${folded(student)} ${id}`))
    hash = Math.imul(hash ^ byte, 0x01000193);
  // Its low bits are poorly mixed.
  return versions[(hash >>> 12) % versions.length];
}

/** Give the link these parameters of a query. @type {(link: Link, query: string | Link, names?: string[]) => void} */
export function takeView(link, query, names = [...VIEW_NAMES, ...FULL_NAMES]) {
  const view = new URLSearchParams(query);
  for (const name of names) setAll(link, name, view.getAll(name));
}

/** @type {(link: Link, query: string, names: string[]) => boolean} */
export const agrees = (link, query, names) =>
  signature(link, names) === signature(new URLSearchParams(query), names);

/** Whether the figure still shows what the step's answer is about. @type {(link: Link, place: Place) => boolean} */
export const hasOwnCounts = (link, { step, version }) =>
  agrees(link, version.opens, step.reads) || agrees(link, version.shows, step.reads);

/** Whether its guess is there to point at the answer, and not to play the game. @type {(step: Step, version: Version) => boolean} */
export const isPointing = ({ reads }, { opens, question }) =>
  Boolean(question?.text) && new URLSearchParams(opens).has("guess") && !reads.includes("penalty");

/** The parameters that revealing it changes. @param {Version} version */
export function revealed({ opens, shows }) {
  const before = new URLSearchParams(opens);
  return VIEW_NAMES.filter((name) => !agrees(before, shows, [name]));
}

/** Whether all that the step keeps back is on show, however it came to be. @type {(link: Link, place: Place) => boolean} */
export function showsAll(link, { version }) {
  const names = revealed(version);
  const others = names.filter((name) => name !== "hide" && name !== "show");
  const shows = new URLSearchParams(version.shows);
  return names.length > 0 && agrees(link, version.shows, others) && !hidesMore(link, shows);
}

/** Whether the page has been made to show the answer. @type {(link: Link, place: Place) => boolean} */
export function tellsAnswer(link, place) {
  const { opens, shows, question } = place.version;
  if (!question || !hasOwnCounts(link, place)) return false;
  if (question.told_by) return agrees(link, shows, question.told_by);
  return hidesMore(new URLSearchParams(opens), link);
}
