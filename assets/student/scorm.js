// One session with a SCORM 1.2 player. It touches no document, so it can be tested under Node.
// @ts-check

/** @typedef {Record<string, (...values: string[]) => unknown>} Player The site's `API` object. */
/** @typedef {{ progress: string, status: string, score: number }} Held */
/**
 * @typedef {{ progress: string, right: number, outOf: number, isComplete: boolean,
 *   interactions: Record<string, string>[] }} Report
 */

const [STATUS, SCORE, PROGRESS] = ["core.lesson_status", "core.score.raw", "suspend_data"];
const MOST_PROGRESS = 4096;
const DONE = ["completed", "passed", "failed"];
/** The errors by which a site says that it lacks an optional element. */
const UNSUPPORTED = ["201", "401"];
const ALWAYS = { "core.exit": "suspend", "core.score.min": "0", "core.score.max": "100" };

/**
 * A player is on a window above this one, or above the one that opened it.
 * @type {(start: Window) => Player | undefined}
 */
export function playerNear(start) {
  for (const first of [start, start.top?.opener].filter(Boolean)) {
    for (let at = first; at; at = at.parent === at ? null : at.parent) {
      try {
        if (at.API?.LMSInitialize) return at.API;
      } catch {
        // That window is another site's.
      }
    }
  }
  return undefined;
}

export class Scorm {
  student = "";
  /** "review", "browse" and "no-credit" visits are never written to. */
  mode = "normal";
  hasFailed = false;
  isFinished = false;
  #player;
  #start = performance.now();
  /** What the site should have, and what it has confirmed. @type {Record<string, string>} */
  #wanted = {};
  /** @type {Record<string, string>} */
  #confirmed = {};
  /** The interactions that have been set, each as JSON. @type {string[]} */
  #told = [];

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
  }

  /** Whether the site has said who the student is, and what kind of visit this is. */
  begin() {
    // This is refused after a reload that the player did not notice, but the session goes on.
    this.#call("LMSInitialize", "");
    this.student = this.#read("core.student_id") ?? "";
    const [mode, credit] = [this.#read("core.lesson_mode", true), this.#read("core.credit", true)];
    if (mode === "review" || mode === "browse") this.mode = mode;
    else if (credit === "no-credit") this.mode = credit;
    return this.student !== "" && mode !== null && credit !== null;
  }

  /** What the site holds, or null if any of it cannot be read. @returns {Held | null} */
  held() {
    const [progress, status, score] = [PROGRESS, STATUS, SCORE].map((name) =>
      this.#read(name, name === SCORE),
    );
    if (progress === null || status === null || score === null) return null;
    return { progress: decoded(progress), status, score: Number(score) || 0 };
  }

  /** Start an attempt, with no score. Whether the site has saved it. @type {(progress: string, held: Held) => boolean} */
  open(progress, { status }) {
    this.#wanted = { "core.exit": "suspend", [PROGRESS]: encoded(progress) };
    // Moodle takes a visit that sets no status for a completed one.
    if (!DONE.includes(status)) this.#wanted[STATUS] = "incomplete";
    return this.send();
  }

  /** Whether the site has saved it. It never lowers what is `held`. @type {(report: Report, held: Held) => boolean} */
  report({ progress, right, outOf, isComplete, interactions }, held) {
    const score = Math.round((10_000 * right) / Math.max(outOf, 1)) / 100;
    this.#wanted = {
      ...ALWAYS,
      [STATUS]: isComplete || DONE.includes(held.status) ? "completed" : "incomplete",
      [SCORE]: `${Math.max(score, held.score)}`,
      [PROGRESS]: encoded(progress),
    };
    // These are optional in SCORM 1.2, so a site that refuses them has still saved the work.
    interactions.forEach((each, place) => {
      if (this.mode !== "normal" || this.#told[place] === JSON.stringify(each)) return;
      this.#told[place] = JSON.stringify(each);
      const named = Object.entries(each).map(([it, text]) => [`interactions.${place}.${it}`, text]);
      this.#set(Object.fromEntries(named));
    });
    return this.send();
  }

  /** Whether the site now has the last report. */
  send() {
    if (this.mode !== "normal") return true;
    const news = Object.entries(this.#wanted).filter(
      ([name, value]) => this.hasFailed || this.#confirmed[name] !== value,
    );
    if (!news.length) return true;
    // Moodle sends only what has changed since it last tried, even if that try failed, and then
    // reports success. So after a failure, each value in doubt is first made a little different.
    const doubted = news.filter(([name, value]) => this.#confirmed[name] !== value);
    if (this.hasFailed)
      this.#commit(Object.fromEntries(doubted.map(([name, value]) => [name, near(name, value)])));
    this.hasFailed = !this.#commit(Object.fromEntries(news));
    for (const [name] of doubted) delete this.#confirmed[name];
    if (!this.hasFailed) this.#confirmed = this.#wanted;
    return !this.hasFailed;
  }

  /** The site said yes, but may have nothing. */
  doubt() {
    this.hasFailed = true;
    this.#confirmed = {};
  }

  /** Whether the site has ended the session. */
  finish() {
    if (this.isFinished) return true;
    const seconds = Math.round((performance.now() - this.#start) / 1000);
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    const time = parts.map((each) => `${Math.floor(each)}`.padStart(2, "0")).join(":");
    if (this.mode === "normal") this.#set({ "core.session_time": time, "core.exit": "suspend" });
    return (this.isFinished = this.#call("LMSFinish", "") === "true");
  }

  /** A failed read gives "", as an empty value does. @type {(name: string, isOptional?: boolean) => string | null} */
  #read(name, isOptional = false) {
    try {
      const value = String(this.#player.LMSGetValue(`cmi.${name}`) ?? "");
      const error = String(this.#player.LMSGetLastError());
      return error === "0" || (isOptional && UNSUPPORTED.includes(error)) ? value : null;
    } catch {
      return null;
    }
  }

  /** @param {Record<string, string>} values */
  #commit(values) {
    const isSet = this.#set(values);
    return this.#call("LMSCommit", "") === "true" && isSet;
  }

  /** Some sites would cut a long text short without a word. @param {Record<string, string>} values */
  #set(values) {
    const isTaken = (/** @type {string[]} */ [name, value]) =>
      value.length <= MOST_PROGRESS && this.#call("LMSSetValue", `cmi.${name}`, value) === "true";
    return Object.entries(values).map(isTaken).every(Boolean);
  }

  /** A player may throw when its network is down. @type {(name: string, ...values: string[]) => string} */
  #call(name, ...values) {
    try {
      return String(this.#player[name](...values) ?? "");
    } catch {
      return "";
    }
  }
}

/** Another valid value, which does little harm if it stays. @type {(name: string, value: string) => string} */
function near(name, value) {
  if (name === STATUS) return value === "completed" ? "incomplete" : "browsed";
  if (name === PROGRESS) return `${value}%`;
  return name === "core.exit" ? "" : (Number(value) + (value === "100" ? -0.01 : 0.01)).toFixed(2);
}

/** The format promises to keep only ASCII. @param {string} text */
const encoded = (text) =>
  text.replace(/[^ -$&-~]/g, (unit) => `%${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

const decoded = (/** @type {string} */ text) =>
  text.replace(/%(\w{4})?/g, (_, code) => (code ? String.fromCharCode(parseInt(code, 16)) : ""));
