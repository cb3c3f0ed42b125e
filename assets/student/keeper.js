// Who keeps a student's marks: this browser, or a course site with this browser as its spare.
// @ts-check
/** @import { Outline } from "../lessons/types.js" */
/** @import { Paper, Tries } from "./record.js" */
/** @import { Scorm } from "./scorm.js" */
import { folded } from "../lessons/versions.js";
import { say } from "../words/language.js";
import { interactionsOf } from "./interactions.js";
import { fromSingleTries, merged, scoreOf } from "./record.js";
import { Storage, singleTries } from "./storage.js";

const PATIENCE = 10_000;
/** A host may not know HEAD, and be well. */
const NO_HEAD = [405, 501];

export class BrowserKeeper {
  /** @param {Paper} paper @param {Storage} storage */
  constructor(paper, storage) {
    this.paper = paper;
    this.storage = storage;
  }

  /** @type {(outline: Outline, link: URLSearchParams, changed: () => void) => BrowserKeeper} */
  static open(outline, link, changed) {
    const student = link.get("student")?.trim() ?? "";
    const keys = link.has("trial") || outline.missing ? [] : outline.keys;
    const storage = new Storage(keys, folded(student), changed);
    if (keys.length)
      storage.add({ tries: singleTries(outline, link.get("lesson") ?? "", student) });
    return new BrowserKeeper({ outline, student, attempt: "" }, storage);
  }

  /** Whether it takes no more tries. */
  get isClosed() {
    return this.paper.outline.missing > 0;
  }

  get warning() {
    if (!this.storage.hasFailed) return "";
    return say("This browser cannot save your work. Download your results before you leave.");
  }

  get whereKept() {
    return this.warning || !this.storage.lasts ? "" : say("Saved in this browser.");
  }

  /** Take in what has been saved elsewhere. Storage is always read afresh. @returns {unknown} */
  catchUp() {
    return null;
  }

  /** @param {Tries} tries */
  save(tries = {}) {
    this.storage.add({ tries });
  }

  /** Whether it could. */
  finish() {
    return true;
  }
}

export class CourseKeeper extends BrowserKeeper {
  #scorm;
  #changed;
  #isUnread = false;
  #hasReported = false;

  /** @param {Paper} paper @param {Storage} storage @param {Scorm} scorm @param {() => void} changed */
  constructor(paper, storage, scorm, changed) {
    super(paper, storage);
    this.#scorm = scorm;
    this.#changed = changed;
    addEventListener("online", () => this.warning && this.save());
    // Some players send all that they hold as they finish, which in an older tab is out of date.
    addEventListener(
      "pagehide",
      ({ persisted }) => persisted || !this.#hasReported || this.finish(),
    );
  }

  /**
   * Null if the site cannot be read. Nothing has then been written.
   * @type {(outline: Outline, scorm: Scorm, changed: () => void) => CourseKeeper | null}
   */
  static join(outline, scorm, changed) {
    const held = scorm.begin() ? scorm.held() : null;
    const saved = held && savedIn(held.progress, outline, scorm.student);
    if (!held || !saved) return null;
    const { student, mode } = scorm;
    // A preview must not show the answers to the counts that the marked attempt has.
    const isNew = !held.progress || mode === "browse" || mode === "no-credit";
    const attempt = isNew ? Math.random().toString(36).slice(2, 8) : saved.attempt;
    const keys = mode === "normal" ? outline.keys.slice(0, 1) : [];
    const whose = `${student} in ${attempt || location.pathname}`;
    const storage = new Storage(keys, whose, () => keeper.save());
    const keeper = new CourseKeeper({ outline, student, attempt }, storage, scorm, changed);
    if (isNew) keeper.#confirm(scorm.open(JSON.stringify({ attempt, tries: {} }), held));
    else keeper.save();
    return keeper;
  }

  get isClosed() {
    return super.isClosed || this.#scorm.isFinished || this.#scorm.mode === "review";
  }

  get warning() {
    if (!this.#scorm.hasFailed && !this.#isUnread) return "";
    return say("The course site has not saved your work. Download your results before you leave.");
  }

  get whereKept() {
    if (this.#scorm.mode !== "normal") return say("This visit is not marked.");
    if (this.#scorm.isFinished) {
      return scoreOf(this.paper, this.storage.read().tries).open
        ? say("Your mark so far is sent. Open this again to go on with the open questions.")
        : say("Handed in. You can close this page.");
    }
    return this.warning ? "" : say("Saved in your course site.");
  }

  /** What the site holds, if it can be read and is still this attempt. */
  catchUp() {
    const [scorm, { outline, student, attempt }] = [this.#scorm, this.paper];
    if (scorm.isFinished || (scorm.mode !== "normal" && scorm.mode !== "review")) return null;
    const held = scorm.held();
    const saved = held && savedIn(held.progress, outline, student);
    this.#isUnread = !held || !saved || (held.progress !== "" && saved.attempt !== attempt);
    if (!held || !saved || this.#isUnread) return null;
    this.storage.add({ tries: saved.tries });
    return { held, saved };
  }

  /** The site gets every try that it lacks, and nothing if it lacks none. @param {Tries} more */
  save(more = {}) {
    const [scorm, { outline, attempt }] = [this.#scorm, this.paper];
    this.storage.add({ tries: more });
    queueMicrotask(this.#changed);
    const { held, saved } = this.catchUp() ?? {};
    if (!held || !saved) return;
    const { tries } = this.storage.read();
    if (JSON.stringify(merged(saved.tries, tries)) === JSON.stringify(saved.tries))
      return void (scorm.hasFailed && this.#confirm(scorm.send()));
    const { right, outOf, open } = scoreOf(this.paper, tries);
    const progress = JSON.stringify({ attempt, tries: fitting(tries, outline) });
    const interactions = interactionsOf(this.paper, tries);
    this.#hasReported = true;
    this.#confirm(scorm.report({ progress, right, outOf, isComplete: !open, interactions }, held));
  }

  finish() {
    this.save();
    if (this.warning) return false;
    if (!this.#scorm.finish()) this.#scorm.doubt();
    return this.#scorm.isFinished;
  }

  /** Moodle reports success when the network is down. It hosts this page, so see if that can be had. @param {boolean} isSent */
  #confirm(isSent) {
    if (!isSent || this.#scorm.mode !== "normal") return;
    const asking = { method: "HEAD", signal: AbortSignal.timeout(PATIENCE) };
    fetch(location.pathname, { ...asking, cache: "no-store" })
      .then(({ ok, status }) => ok || NO_HEAD.includes(status))
      .catch(() => false)
      .then((isUp) => {
        if (!isUp && !this.#scorm.isFinished) this.#scorm.doubt();
        this.#changed();
      });
  }
}

/** Null if it is damaged. @type {(progress: string, outline: Outline, student: string) => { attempt: string, tries: Tries } | null} */
function savedIn(progress, outline, student) {
  try {
    const { attempt = "", tries, marks } = JSON.parse(progress || '{"tries":{}}');
    return { attempt, tries: marks ? fromSingleTries(marks, outline, student) : merged(tries) };
  } catch {
    return null;
  }
}

/** Tries at steps that the lesson no longer has are kept too, while there is room. @type {(tries: Tries, outline: Outline) => Tries} */
function fitting(tries, { steps }) {
  if (JSON.stringify(tries).length < 4000) return tries;
  return Object.fromEntries(steps.flatMap(({ key }) => (tries[key] ? [[key, tries[key]]] : [])));
}
