// The page's own words, from the same catalogue as core's. English needs none.
// @ts-check
import { framesFor, onState } from "../state/index.js";
import { everydayCount } from "../state/link.js";
import { root } from "../base/dom.js";

/**
 * From core/frames.py.
 * @typedef {{ code: string, messages: Record<string, string>, forms: string,
 *   decimalMark: string, thousandsMark: string }} Catalogue
 */
/** A number is a whole one, and gets its thousands marked. @typedef {Record<string, string | number>} Values */

/** @type {Catalogue} */
const ENGLISH = { code: "en", messages: {}, forms: "", decimalMark: ".", thousandsMark: "," };
const SPOKEN_ATTRIBUTES = ["aria-label", "title", "placeholder"];

/** @type {[string | null, Catalogue]} */
let remembered = [null, ENGLISH];
/** @type {() => string | null} */
let wantedCode = () => null;

/** Looking it up for each number would slow a drag. */
function catalogue() {
  const code = wantedCode();
  if (remembered[0] === code) return remembered[1];
  const found = framesFor("messages")?.shared;
  if (found) remembered = [code, found];
  return found ?? ENGLISH;
}

/**
 * Give it the English message itself, and never from inside another's arguments: that is how
 * `make build` finds it.
 * @type {(message: string, values?: Values) => string}
 */
export const say = (message, values = {}) =>
  filled(catalogue().messages[message] ?? message, values);

/** @type {(one: string, many: string, count: number, values?: Values) => string} */
export function plural(one, many, count, values = {}) {
  const { messages, forms } = catalogue();
  const form = forms[count < 100 ? count : 100 + (count % 100)];
  return filled(messages[`${form} ${one}`] ?? (count === 1 ? one : many), { count, ...values });
}

/** Digits that are rounded already, such as "-0.25", in the language's way. @param {string} digits */
export const decimal = (digits) => digits.replace(".", catalogue().decimalMark).replace("-", "−");

/** @param {number} count */
export const grouped = (count) => `${count}`.replace(/\B(?=(\d{3})+$)/g, catalogue().thousandsMark);

/**
 * The count in what was typed, or null if it takes core to read or refuse it.
 * @param {string} text
 */
export function typedCount(text) {
  const swapped = text.replace(/[.,]/g, (mark) => (mark === "." ? "," : "."));
  return everydayCount(catalogue().decimalMark === "," ? swapped : text);
}

/**
 * A link's 0.35, or its prior 2.5,3, as a box shows it. Any other text is left as it was typed.
 * @param {string} text
 */
export function asTyped(text) {
  if (catalogue().decimalMark === "." || !/^\d+(\.\d+)?(,\d+(\.\d+)?)?$/.test(text)) return text;
  return text.split(",").map(decimal).join("; ");
}

/** @type {(text: string, values: Values) => string} */
export const filled = (text, values) =>
  text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? grouped(value) : value;
  });

/**
 * The layout comes in English. Each of its texts is a message, and is swapped for its translation.
 * @param {() => string | null} codeInLink
 */
export function setUpLanguage(codeInLink) {
  wantedCode = codeInLink;
  const page = /** @type {HTMLElement} */ (document.getElementById("page"));
  /** @type {Node[]} */
  const nodes = [];
  const walker = document.createTreeWalker(page, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const name of SPOKEN_ATTRIBUTES) {
    for (const each of page.querySelectorAll(`[${name}]`))
      nodes.push(/** @type {Attr} */ (each.getAttributeNode(name)));
  }
  const texts = nodes.map((node) => ({
    node,
    english: node.nodeValue ?? "",
    shown: node.nodeValue,
  }));
  let shown = ENGLISH;
  root.lang = shown.code;
  onState(() => {
    if (catalogue() === shown) return;
    const { code, messages } = (shown = catalogue());
    root.lang = code;
    for (const text of texts) {
      // A script has since given it other words.
      if (text.node.nodeValue !== text.shown) continue;
      text.shown = text.node.nodeValue = messages[text.english] ?? text.english;
    }
  });
}
