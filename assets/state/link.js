// Reading a link's parameters, as far as the page must without asking core.
// @ts-check
/** @import { Link } from "./types.js" */

/**
 * From core/state/plain_link.py.
 * @type {{ defaults: Record<string, string>, scopes: Record<string, string[]>, rows: string[], own: string[], fewRows: number,
 *   plain: Record<string, string>, counts: { most: number, everyday: string }, markers: string[] }}
 */
const facts = JSON.parse(document.getElementById("page")?.dataset.link ?? "");
const { defaults, counts } = facts;

/** The parameters that change "both" tabs' answers, the "coin"'s, the "lawyers"', or none: "carried", "page". */
export const SCOPES = facts.scopes;
export const NAMES = Object.values(SCOPES).flat();
/** What a tab shows, and so what a lesson's step holds. */
export const VIEW_NAMES = [...SCOPES.both, ...SCOPES.coin, ...SCOPES.lawyers].filter(
  (name) => name !== "lang",
);
/** No answer depends on a lesson, and a student's ID is never sent. */
export const SENT_NAMES = NAMES.filter((name) => !SCOPES.carried.includes(name));
/** A tab's own prior and words, as in "coin.prior". The open tab's go by their short names. */
export const FULL_NAMES = NAMES.filter((name) => name.includes("."));
export const MAX_COUNT = counts.most;
/** A longer table names only some of its rows, and scrolls by itself. */
export const FEW_ROWS = facts.fewRows;

const whole = (/** @type {string} */ pattern) => new RegExp(`^(?:${pattern})$`);
const EVERYDAY_COUNT = whole(counts.everyday);
const PLAIN = new Map(Object.entries(facts.plain).map(([name, pattern]) => [name, whole(pattern)]));

/** Chromium reads a query nearly twice as fast as it walks through pairs. @param {Link} link */
export const copyOf = (link) => new URLSearchParams(`${link}`);

/**
 * The known parameters of a query, with its tab spelled out.
 * @param {string} query
 */
export function readQuery(query) {
  const given = new URLSearchParams(query.replaceAll("&amp;", "&"));
  const link = new URLSearchParams([...given].filter(([name]) => NAMES.includes(name)));
  if (/^([1-9]|10)$/.test(link.get("try") ?? "") && !link.has("lesson")) {
    link.set("lesson", "questions");
    link.set("step", textOf(link, "try"));
    for (const name of ["try", ...VIEW_NAMES]) link.delete(name);
  }
  if (!link.has("tab") && !awaitsStep(link)) link.set("tab", tabOf(link));
  // Released links name the closed tab's question so.
  const closed = tabOf(link) === "coin" ? "lawyers" : "coin";
  for (const text of given.getAll("otherquestion")) link.append(`${closed}.question`, text);
  return shortened(link);
}

/** Step 0 is a lesson that is being written. @param {Link} link */
export const isInLesson = (link) => Boolean(link.get("lesson")) && link.get("step") !== "0";

/**
 * Whether it names a lesson's step, and has yet to be given that step's view.
 * core/lessons/__init__.py does the same for a page's first answer.
 * @param {Link} link
 */
export const awaitsStep = (link) =>
  !link.has("tab") && isInLesson(link) && !VIEW_NAMES.some((name) => link.has(name));

/** What its lesson is asked for by. @param {Link} link */
export const lessonQuery = (link) => `step=0&${writeQuery(link, ["lang", "lesson"])}`;

/** A copy in which nothing depends on which tab is open. @param {Link} link */
export function inFull(link) {
  const full = copyOf(link);
  for (const name of facts.own) rename(full, name, `${tabOf(link)}.${name}`);
  return full;
}

/** The same link, changed to give the open tab's own parameters their short names. @param {Link} link */
export function shortened(link) {
  const tab = tabOf(link);
  for (const name of facts.own) rename(link, `${tab}.${name}`, name);
  return link;
}

/** @type {(link: Link, tab: string) => Link} */
export function onTab(link, tab) {
  const full = inFull(link);
  full.set("tab", tab);
  return shortened(full);
}

/** @type {(link: Link, from: string, to: string) => void} */
function rename(link, from, to) {
  if (!link.has(from)) return;
  setAll(link, to, link.getAll(from));
  link.delete(from);
}

/**
 * In a fixed order, and naming the coin's counts, whether or not core has tidied it.
 * @param {Link} link
 */
export function writeQuery(link, names = NAMES) {
  const hasCounts = tabOf(link) === "coin" && !link.has("mystery") && link.has("tab");
  const always = hasCounts ? ["h", "t"] : [];
  const pairs = names.flatMap((name) =>
    (always.includes(name) ? textsOf(link, name) : link.getAll(name)).map((text) => [name, text]),
  );
  return `${new URLSearchParams(pairs)}`.replace(/%3A|%2F|%2C/g, decodeURIComponent);
}

/** @type {(link: Link, name: string) => string[]} */
export function textsOf(link, name) {
  const texts = link.getAll(name);
  return texts.length ? texts : name === "row" ? facts.rows : [defaults[name] ?? ""];
}

/** @type {(link: Link, name: string, place?: number) => string} */
export const textOf = (link, name, place = -1) => textsOf(link, name).at(place) ?? "";

/** @type {(link: Link, name: string) => boolean} */
export const isOn = (link, name) => /^(1|true)$/i.test(textOf(link, name));

/** @param {Link} link */
export function tabOf(link) {
  const named = link.getAll("tab").findLast((text) => /^\s*(coin|lawyers)\s*$/i.test(text));
  const onlyRows = link.has("row") && !link.has("h") && !link.has("t");
  return named?.trim().toLowerCase() ?? (onlyRows ? "lawyers" : "coin");
}

/** @param {Link} link */
export function hidesAll(link) {
  const named = textOf(link, "hide").split(",");
  return named.includes("all") || facts.markers.every((marker) => named.includes(marker));
}

/** @type {(link: Link, name: string, texts: (string | number)[]) => void} */
export function setAll(link, name, texts) {
  link.delete(name);
  for (const text of texts) link.append(name, `${text}`);
}

/**
 * Set a parameter or, with a `place`, just one of the rows.
 * @type {(link: Link, name: string, text: string, place?: number) => void}
 */
export function setText(link, name, text, place) {
  if (place !== undefined) setAll(link, name, textsOf(link, name).with(place, text));
  else setAll(link, name, text ? [text] : []);
}

/**
 * A text that is the same for two links exactly when they agree on these parameters.
 * @type {(link: Link, names: string[]) => string}
 */
export const signature = (link, names) => JSON.stringify(names.map((name) => textsOf(link, name)));

/**
 * Whether the page can use this parameter as it stands, with no need for core to read it.
 * @type {(link: Link, name: string, fullName?: string) => boolean}
 */
export function isPlain(link, name, fullName = name) {
  const [texts, pattern] = [link.getAll(name), PLAIN.get(fullName) ?? PLAIN.get(name)];
  return pattern !== undefined && texts.length < 2 && texts.every((text) => pattern.test(text));
}

/** Its two shapes, or null if it takes core to read them. @param {Link} link */
export function plainPrior(link) {
  const text = textOf(link, "prior");
  const shapes = { uniform: "1,1", jeffreys: "0.5,0.5" }[text] ?? text;
  return isPlain(link, "prior", `${tabOf(link)}.prior`) ? shapes.split(",").map(Number) : null;
}

/**
 * The count in a text such as "1,000", or null if it takes core to read or refuse it.
 * @param {string} text
 */
export function everydayCount(text) {
  const count = Number(text.replace(/\D/g, ""));
  return EVERYDAY_COUNT.test(text.trim()) && count <= MAX_COUNT ? count : null;
}
