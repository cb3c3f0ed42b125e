// What this browser keeps of a student's work: the tries, and what is typed but not yet checked.
// @ts-check
/** @import { Outline } from "../lessons/types.js" */
/** @import { Tries } from "./record.js" */
import { folded, hashOf } from "../lessons/versions.js";
import { fromSingleTries, merged } from "./record.js";

/** @typedef {{ tries: Tries, drafts: Record<string, string> }} Work */

const WORK = /^best-estimates: work on \S+ by (.*)$/s;
const SINGLE_TRIES = /^best-estimates: answers to (?:“(.*)”|(\w+)) by (\S*)$/s;

/** @type {(pattern: RegExp) => RegExpExecArray[]} */
function storedLike(pattern) {
  try {
    return Object.keys(localStorage)
      .map((key) => pattern.exec(key))
      .filter((found) => found !== null);
  } catch {
    return [];
  }
}

/** Storage may be blocked, and what it holds damaged. @param {string} key */
function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** The IDs that have work in this browser. */
export const knownStudents = () => [
  ...storedLike(WORK).map((found) => found[1]),
  ...storedLike(SINGLE_TRIES).map((found) => found[3]),
];

/** Those that were kept under the lesson's name. @type {(outline: Outline, lesson: string, student: string) => Tries} */
export function singleTries(outline, lesson, student) {
  const records = storedLike(SINGLE_TRIES)
    .filter(([, name, builtIn, whose]) => {
      if (whose !== folded(student)) return false;
      if (builtIn) return builtIn.toLowerCase() === lesson.trim().toLowerCase();
      return name === outline.name || outline.keys.includes(hashOf(name).toString(16));
    })
    .map(([key]) => fromSingleTries(stored(key), outline, student));
  return merged(...records);
}

export class Storage {
  hasFailed = false;
  #keys;
  #owner;
  /** What storage lacks. It lasts through a reload, in the history's entry. @type {Work} */
  #unsaved;

  /**
   * With no `keys`, nothing outlasts the visit.
   * @param {string[]} keys
   * @param {string} whose
   * @param {() => void} changed Hears of another tab's work.
   */
  constructor(keys, whose, changed) {
    this.#keys = keys.map((key) => `best-estimates: work on ${key} by ${whose}`);
    this.#owner = `${keys} ${whose}`;
    const left = history.state?.unsaved;
    this.#unsaved = left?.owner === this.#owner ? left : { tries: {}, drafts: {} };
    addEventListener("storage", ({ key }) => this.#keys.includes(key ?? "") && changed());
    this.add({});
  }

  get lasts() {
    return this.#keys.length > 0;
  }

  /** @returns {Work} */
  read() {
    const all = [...this.#keys.map(stored), this.#unsaved];
    return {
      tries: merged(...all.map((each) => each.tries ?? {})),
      drafts: Object.assign({}, ...all.map((each) => each.drafts)),
    };
  }

  /** It is read afresh first, so that no tab undoes another's work. @param {Partial<Work>} more */
  add({ tries = {}, drafts = {} }) {
    const now = this.read();
    // What is stored comes first, so that adding nothing new wakes no other tab.
    const work = { tries: merged(now.tries, tries), drafts: { ...now.drafts, ...drafts } };
    try {
      for (const key of this.#keys) localStorage.setItem(key, JSON.stringify(work));
      this.hasFailed = false;
    } catch {
      this.hasFailed = true;
    }
    const isSaved = this.lasts && !this.hasFailed;
    this.#unsaved = isSaved ? { tries: {}, drafts: {} } : work;
    if (isSaved && !history.state?.unsaved) return;
    try {
      const unsaved = isSaved ? null : { ...work, owner: this.#owner };
      history.replaceState({ ...history.state, unsaved }, "");
    } catch {
      // Safari limits how often it may be written. The next write has it all.
    }
  }
}
