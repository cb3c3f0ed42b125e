// An instructor's lesson as text in the link, taken apart for editing. core/lessons/written.py reads it.
// @ts-check
/** @import { Link } from "../state/types.js" */
import { SCOPES, VIEW_NAMES, tabOf, writeQuery } from "../state/link.js";

/** Parts that this version does not know are kept as they are. @typedef {URLSearchParams} Parts */
/** @typedef {{ version: string, head: Parts, steps: Parts[] }} Draft */

const SPECIAL = "~|;";
/** Where a game stood, and how to leave it, are no part of a step. */
const PASSING = ["locked", "backto", "backhide", "backprior"];
const END = /[;|]\s*end\b/;

export const isWritten = (/** @type {string | null} */ text) =>
  /^\s*v\d+\s*([;|]|$)/.test(text ?? "");

/** @param {string} text */
export const lacksId = (text) => isWritten(text) && !/^[^|]*;id:\w/.test(text);

/** Eight hexadecimal digits, like the checksum that stands in for one. */
export const newId = () =>
  crypto.getRandomValues(new Uint32Array(1))[0].toString(16).padStart(8, "0");

/** Of a link that was cut, it has the steps that are whole. @param {string} text @returns {Draft} */
export function readDraft(text) {
  const [[version, ...first], ...others] = text.split("|").map((section) => section.split(";"));
  const [head, ...steps] = [first, ...others].map(partsOf);
  if (head.has("steps") && !END.test(text)) steps.pop();
  head.delete("steps");
  return { version, head, steps };
}

/** It says first how many steps will come, and last that they have. @param {Draft} draft */
export function writeDraft({ version, head, steps }) {
  const sections = [[version, `steps:${steps.length}`, ...textsOf(head)], ...steps.map(textsOf)];
  return `${sections.map((texts) => texts.join(";")).join("|")};end`;
}

/** As core/lessons/file.py reads it. @param {Draft} draft */
export function writeFile({ version, head, steps }) {
  const lines = [version, ...textsOf(head), ...steps.flatMap((step) => ["|", ...textsOf(step)])];
  return lines.map((line) => `${line.replace(/[\r\n]+/g, " ")}\n`).join("");
}

/** The step, with this link's open tab in place of its own. @type {(step: Parts, link: Link) => Parts} */
export function withView(step, link) {
  const tab = tabOf(link);
  const names = [...SCOPES.both, ...SCOPES[tab]].filter(
    (name) =>
      VIEW_NAMES.includes(name) && !PASSING.includes(name) && (name !== "tab" || tab !== "coin"),
  );
  const view = new URLSearchParams(writeQuery(link, names));
  const others = [...step].filter(([name]) => !VIEW_NAMES.includes(name));
  const isId = (/** @type {string[]} */ [name]) => name === "id";
  return new URLSearchParams([
    ...others.filter(isId),
    ...view,
    ...others.filter((it) => !isId(it)),
  ]);
}

/** @param {Parts} step */
export const viewOf = (step) =>
  new URLSearchParams([...step].filter(([name]) => VIEW_NAMES.includes(name)));

/** @param {string[]} texts */
function partsOf(texts) {
  const pairs = texts
    .filter((text) => text && !END.test(`;${text}`))
    .map((text) => {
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
