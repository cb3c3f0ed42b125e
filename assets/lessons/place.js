// Which step a link is on, and how its view stands to that step's own.
// @ts-check
/** @import { Link } from "../state/types.js" */
/** @import { Outline, Place, Step, Version } from "./types.js" */
import { isProjected } from "../page/modes.js";
import { kept } from "../state/address.js";
import { current, framesFor } from "../state/index.js";
import { FULL_NAMES, VIEW_NAMES, setAll, signature, textOf } from "../state/link.js";
import { isWritten, lacksId } from "./text.js";

/** The last built-in lesson, and the last written one, which may be waiting behind it. @type {{ lesson: string, outline: Outline }[]} */
const known = [];

/** In its last language, until another has come. @type {(link: Link, wanted?: string | null) => Outline | undefined} */
export function outlineOf(link, wanted = link.get("lesson")) {
  const [lesson, outline] = [link.get("lesson"), framesFor("lesson")?.shared];
  if (lesson && outline) known[Number(isWritten(lesson))] = { lesson, outline };
  return known.find((each) => each?.lesson === wanted)?.outline;
}

/** @type {(link: Link, wanted?: number) => Place | undefined} */
export function placeOf(link, wanted = Number(textOf(link, "step"))) {
  const outline = outlineOf(link);
  if (!outline?.steps.length || wanted === 0) return undefined;
  const number = Math.min(Math.max(Math.floor(wanted) || 1, 1), outline.steps.length);
  const step = outline.steps[number - 1];
  const isHandedOut = !kept("before") && !isProjected(link) && lacksId(link.get("lesson") ?? "");
  const needsStudent = isHandedOut && outline.needs_id;
  return { outline, number, step, version: step.versions[0], needsStudent };
}

/** Act on the step on show, if there is one. @param {(place: Place) => unknown} act */
export function withPlace(act) {
  const place = placeOf(current());
  if (place) act(place);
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
