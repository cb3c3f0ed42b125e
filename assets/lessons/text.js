// An instructor's lesson as text in the link, taken apart for editing. core/lessons/written.py reads it.
// @ts-check
/** @import { Link } from "../state/types.js" */
import { SCOPES, VIEW_NAMES, tabOf, writeQuery } from "../state/link.js";

/** Parts that this version does not know are kept as they are. @typedef {URLSearchParams} Parts */
/** @typedef {{ version: string, head: Parts, steps: Parts[] }} Draft */

const SPECIAL = "~|;";

export const isWritten = (/** @type {string | null} */ text) =>
  /^\s*v\d+\s*([;|]|$)/.test(text ?? "");

/** @param {string} text @returns {Draft} */
export function readDraft(text) {
  const [[version, ...head], ...steps] = text.split("|").map((section) => section.split(";"));
  return { version, head: partsOf(head), steps: steps.map(partsOf) };
}

/** @param {Draft} draft */
export function writeDraft({ version, head, steps }) {
  const sections = [[version, ...textsOf(head)], ...steps.map(textsOf)];
  return sections.map((texts) => texts.join(";")).join("|");
}

/** The step, with this link's open tab in place of its own. @type {(step: Parts, link: Link) => Parts} */
export function withView(step, link) {
  const tab = tabOf(link);
  const names = [...SCOPES.both, ...SCOPES[tab]].filter(
    (name) => VIEW_NAMES.includes(name) && (name !== "tab" || tab !== "coin"),
  );
  const view = new URLSearchParams(writeQuery(link, names));
  return new URLSearchParams([
    ...view,
    ...[...step].filter(([name]) => !VIEW_NAMES.includes(name)),
  ]);
}

/** @param {Parts} step */
export const viewOf = (step) =>
  new URLSearchParams([...step].filter(([name]) => VIEW_NAMES.includes(name)));

/** @param {string[]} texts */
function partsOf(texts) {
  const pairs = texts.filter(Boolean).map((text) => {
    const [name, ...value] = text.split(":");
    return [name.trim(), value.join(":").replace(/~([012])/g, (_, digit) => SPECIAL[digit])];
  });
  return new URLSearchParams(pairs);
}

/** @param {Parts} parts */
const textsOf = (parts) =>
  [...parts].map(
    ([name, value]) => `${name}:${value.replace(/[~|;]/g, (sign) => `~${SPECIAL.indexOf(sign)}`)}`,
  );
