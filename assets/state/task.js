// The address of the student's page. It packs the lesson, whose text holds the answers.
// @ts-check
/** @import { Link } from "./types.js" */
import { given } from "../base/given.js";

const PACKED = { "+": "-", "/": "_", "=": "" };

/** As base64url. @param {string} lesson */
function packed(lesson) {
  const bytes = Array.from(new TextEncoder().encode(lesson), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join("")).replace(/[+/=]/g, (sign) => PACKED[/** @type {"+"} */ (sign)]);
}

/** As much of it as a cut link has left. @param {string} task */
function unpacked(task) {
  const [text] = task
    .replaceAll("-", "+")
    .replaceAll("_", "/")
    .split(/[^\w+/]/);
  const bytes = atob(text.length % 4 === 1 ? text.slice(0, -1) : text);
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

/**
 * The link with its lesson unpacked, if it is one for the student's page.
 * @type {(query: string) => Link | null}
 */
export function taskIn(query) {
  const link = new URLSearchParams(query.replaceAll("&amp;", "&"));
  const home = new URLSearchParams(given.home);
  // A course package has no other page, and no other lesson.
  if (given.isForStudents) link.set("lesson", home.get("lesson") ?? "");
  else if (link.get("task")) link.set("lesson", unpacked(link.get("task") ?? ""));
  const isLecture = /^(1|true)$/i.test(link.get("projector") ?? "") || link.get("step") === "0";
  const isHomework = link.get("lesson")?.trim().toLowerCase() === "homework" && !isLecture;
  const isNamed = Boolean(link.get("lesson") && link.get("student")?.trim());
  if (!given.isForStudents && !link.has("task") && !isHomework && !isNamed) return null;
  // Core tells of a lesson that was cut off at its first letter.
  link.set("lesson", link.get("lesson") || "v");
  return link;
}

/** `kept` are the parameters that go along. @type {(link: Link, kept?: string[]) => string} */
export function studentsAddress(link, kept = ["lang", "step"]) {
  const lesson = link.get("lesson") ?? "";
  const query = new URLSearchParams();
  for (const name of kept) if (link.get(name)) query.set(name, link.get(name) ?? "");
  if (!(Number(query.get("step")) > 1)) query.delete("step");
  // It comes last, so that a cut link loses nothing else. A copy knows its own lesson.
  if (lesson === new URLSearchParams(given.home).get("lesson")) query.set("task", "");
  else if (lesson === "homework") query.set("lesson", lesson);
  else query.set("task", packed(lesson));
  // A notebook's frame has no address that could take a query.
  const isSent = query.has("lesson") && !query.has("student") && location.protocol !== "about:";
  return `${location.href.split(/[?#]/)[0]}${isSent ? "?" : "#"}${query}`;
}

/** A trial's answers last only for that visit. @type {(link: Link, how?: { isTrial?: boolean }) => void} */
export function openAsStudent(link, { isTrial = false } = {}) {
  const asked = new URLSearchParams(link);
  asked.set("trial", isTrial ? "1" : "");
  location.assign(studentsAddress(asked, ["trial", "lang", "step"]));
}
