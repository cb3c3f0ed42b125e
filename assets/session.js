// The page's one piece of state, and its conversation with the server.
//
// The state is the last good link, plus drafts: text that was typed or pasted and that core has
// not accepted yet. Nothing here judges a value. An answer counts only if it is to the newest
// question, and every change withdraws the open questions.
import { watch } from "./connection.js";
import { fitTheirFrames, frames } from "./frames.js";
import { atRest } from "./pacing.js";
import { fillSlots, plotlyLoaded } from "./slots.js";

/** The last good link, with the changes made since that need no checking. */
export let link = new URLSearchParams();
/** The link as it was opened, mistakes and all, until the first change. */
export let opened = null;
export const drafts = { typed: {}, table: null, paste: null };

const listeners = { change: [], answer: [] };
const waiting = new Map();
let serial = 0;

/** `change` listeners get the new values by name; `answer` listeners get each answer that counts. */
export function on(event, listener) {
  listeners[event].push(listener);
}

export function open(query) {
  link = new URLSearchParams(query);
  Object.assign(drafts, { typed: {}, table: null, paste: null });
  changed({ link: true }, 0);
  opened = query;
}

/** Set parameters that are known to be good, to a value or a list. "" restores the default. */
export function set(changes, rest = 0) {
  for (const name in changes) {
    link.delete(name);
    delete drafts.typed[name];
    for (const value of [changes[name]].flat()) if (value !== "") link.append(name, value);
  }
  if ("row" in changes) Object.assign(drafts, { table: null, paste: null });
  changed(changes, rest);
}

export function type(name, text) {
  drafts.typed[name] = cut(text, "Typed");
  changed({ typed: true }, 0);
}

export function editTable(cells) {
  drafts.table = cells.map((row) => row.map((cell) => cut(cell, "Typed")));
  drafts.paste = null;
  changed({ table: true }, 0);
}

export function paste(text) {
  drafts.paste = cut(text, "Paste");
  changed({ paste: true }, 0);
}

/** Ask about the same state again, for figures that have changed size. */
export const refresh = atRest(() => ask("page"));

export function ask(panel, extra = {}) {
  // Only the page reports problems. The other panels follow the good link that it settled on.
  const edits = panel === "page" ? drafts : {};
  const query = cut(panel === "page" ? (opened ?? `${link}`) : `${link}`, "Link");
  const data = { serial: ++serial, link: query, frames: frames(), ...edits, ...extra };
  waiting.set(panel, { serial, extra, frames: data.frames, since: performance.now() });
  window.dash_clientside.set_props(`${panel}-request`, { data: structuredClone(data) });
  watch(waiting, ask);
}

export async function receive(answer) {
  await plotlyLoaded;
  const question = waiting.get(answer.panel);
  if (question?.serial !== answer.serial) return;
  waiting.delete(answer.panel);
  watch(waiting, ask, { reached: true });

  const panel = document.querySelector(`[data-panel="${answer.panel}"]`);
  if (answer.panel === "page") settle(answer);
  for (const listener of listeners.answer) listener(answer);
  if (panel) {
    fillSlots(answer, answer.panel === "page" ? null : panel);
    delete panel.dataset.stale;
  }
  // The answer's own words, or a resize while it was on its way, may have moved a figure's edges.
  if (!fitTheirFrames(answer.figures ?? {}, question.frames)) refresh(0);
  else if (answer.panel === "page" && answer.fields.tab === "lawyers") {
    for (const section of answer.fields.open.split(",")) if (section) ask(section);
  }
}

function settle(answer) {
  link = new URLSearchParams(answer.link);
  const refused = new Set(answer.problems.map((problem) => problem.field));
  for (const name of Object.keys(drafts.typed)) if (!refused.has(name)) delete drafts.typed[name];
  if (!refused.has("table")) drafts.table = null;
  if (!refused.has("paste")) drafts.paste = null;
}

function changed(changes, rest) {
  opened = null;
  for (const panel of waiting.keys()) if (panel !== "download") waiting.delete(panel);
  // The preview keeps up with the coin's counts, so a change to those alone dates less.
  const extent = Object.keys(changes).every((name) => name === "h" || name === "t")
    ? "words"
    : "all";
  const { stale } = document.querySelector('[data-panel="page"]').dataset;
  if (stale !== extent && stale !== "all") {
    for (const panel of document.querySelectorAll("[data-panel]")) panel.dataset.stale = extent;
  }
  for (const listener of listeners.change) listener(changes);
  refresh(rest);
}

/** Send one character past a limit and no more, so that core can refuse it in its own words. */
function cut(text, limit) {
  const most = Number(document.getElementById("page").dataset[`longest${limit}`]);
  const short = text.length > most ? [...text].slice(0, most + 1).join("") : text;
  // Half of a surrogate pair is not valid in JSON.
  return short.replace(/\p{Surrogate}/gu, "\ufffd");
}
