// Which version of a step a student gets. Keys are printed from this, so it must not change.
// @ts-check
/** @import { Step, Version } from "./types.js" */
import { say } from "../words/language.js";

/** One student, however the ID was typed. @param {string} student */
export const folded = (student) =>
  student
    .normalize("NFKC")
    .replace(/[\s\p{Cf}]/gu, "")
    .toLowerCase();

/** FNV-1a. @param {string} text */
export function hashOf(text) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}

/**
 * Each further try takes the next version. A course site's `attempt` deals them anew.
 * @type {(step: Step, student: string, tried?: number, attempt?: string) => Version}
 */
export function versionFor({ id, versions }, student, tried = 0, attempt = "") {
  // The hash's low bits are poorly mixed.
  const first = student ? hashOf(`${attempt}${folded(student)} ${id}`) >>> 12 : 0;
  return versions[(first + tried) % versions.length];
}

/**
 * A spreadsheet drops leading zeros, and the ID then picks other counts. Without `mayHaveLost`,
 * only a twin among the `known` IDs is warned of.
 * @type {(student: string, known?: string[], mayHaveLost?: boolean) => string}
 */
export function zerosWarning(student, known = [], mayHaveLost = true) {
  const [id, bare] = [
    folded(student),
    (/** @type {string} */ text) => text.replace(/^0+(?=.)/, ""),
  ];
  const twin = known.find((each) => each !== id && bare(each) === bare(id));
  const other = twin ?? (mayHaveLost && bare(id) !== id ? bare(id) : "");
  if (!other) return "";
  return say("Leading zeros count: {id} and {other} are different IDs, with different counts.", {
    id,
    other,
  });
}
