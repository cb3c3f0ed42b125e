// Which of the Lawyers tab's sections a link shows, from what core/tabs/sections/ declares of each.
// @ts-check
/** @import { Link } from "../state/types.js" */
import { all } from "../base/dom.js";
import { isInLesson, setText, textOf } from "../state/link.js";
import { selectedPlace } from "./cells.js";

export const SECTIONS = all("[data-section]").map((/** @type {HTMLElement} */ element) => ({
  element,
  name: element.dataset.section ?? "",
  parameters: element.dataset.parameters?.split(" ").filter(Boolean) ?? [],
  brings: element.dataset.brings,
  /** Core works out its content. The others are controls for the two plots. */
  isComputed: element.matches(".sections *"),
}));

/** @param {Link} link */
export function namedSections(link) {
  const named = textOf(link, "open").split(",");
  return SECTIONS.filter(({ name }) => named.includes("all") || named.includes(name));
}

/** Those that it names, those that it has begun, and those that they bring. @param {Link} link */
export function shownSections(link) {
  const named = namedSections(link);
  const begun = SECTIONS.filter(({ parameters: [first] }) => hasBegun(link, first));
  const shown = new Set([...named, ...begun].flatMap(({ name, brings }) => [name, brings || name]));
  const wantsRecord = !named.length && (link.has("edit") || !shown.size);
  return wantsRecord && selectedPlace(link) >= 0 ? shown.add("record") : shown;
}

/** One thing at a time: what the others put on the plots goes. @type {(link: Link, name: string) => void} */
export function choose(link, name) {
  const kept = [name, SECTIONS.find((each) => each.name === name)?.brings];
  for (const each of SECTIONS) if (!kept.includes(each.name)) clear(link, each.name);
  setText(link, "open", name === "record" ? "" : name);
  if (name === "record" && selectedPlace(link) < 0) link.delete("edit");
}

/** A lesson's seed stays, since its notes speak of those draws. @type {(link: Link, name: string) => void} */
export function clear(link, name) {
  const parameters = SECTIONS.find((each) => each.name === name)?.parameters ?? [];
  if (!hasBegun(link, parameters[0])) return;
  for (const each of parameters) if (each !== "seed" || !isInLesson(link)) link.delete(each);
}

/** @type {(link: Link, name?: string) => boolean} */
const hasBegun = (link, name) =>
  name !== undefined && textOf(link, name) !== textOf(new URLSearchParams(), name);
