// One session with a SCORM 1.2 player. It touches no document, so it can be tested under Node.
// @ts-check

/** @typedef {Record<string, (...values: string[]) => unknown>} Player The site's `API` object. */
/** @typedef {{ progress: string, right: number, outOf: number, isComplete: boolean }} Report */

const [STATUS, SCORE, PROGRESS] = ["core.lesson_status", "core.score.raw", "suspend_data"];
const MOST_PROGRESS = 4096;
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
  /** The last that was reported, on this visit or an earlier one. */
  progress = "";
  hasFailed = false;
  #player;
  #start = performance.now();
  /** What the site should have, and what it has confirmed. @type {Record<string, string>} */
  #wanted = {};
  /** @type {Record<string, string>} */
  #confirmed = {};

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
  }

  /** Whether the site has said who the student is. */
  begin() {
    // This is refused after a reload that the player did not notice, but the session goes on.
    this.#call("LMSInitialize", "");
    const read = (/** @type {string} */ name) => this.#call("LMSGetValue", `cmi.${name}`);
    this.student = read("core.student_id");
    this.progress = decoded(read(PROGRESS));
    // Moodle takes a visit that sets no status for a completed one.
    if (read(STATUS) === "not attempted") this.#set({ [STATUS]: "incomplete" });
    this.#set({ "core.exit": "suspend" });
    return this.student !== "";
  }

  /** Whether the site has saved it. @param {Report} report */
  report({ progress, right, outOf, isComplete }) {
    this.progress = progress;
    this.#wanted = {
      ...ALWAYS,
      [STATUS]: isComplete ? "completed" : "incomplete",
      [SCORE]: `${Math.round((10_000 * right) / Math.max(outOf, 1)) / 100}`,
      [PROGRESS]: encoded(progress),
    };
    return this.send();
  }

  /** Whether the site now has the last report. */
  send() {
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

  finish() {
    this.send();
    const seconds = Math.round((performance.now() - this.#start) / 1000);
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    const time = parts.map((each) => `${Math.floor(each)}`.padStart(2, "0")).join(":");
    this.#set({ "core.session_time": time });
    this.#call("LMSFinish", "");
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
  return name === "core.exit" ? "" : Math.abs(Number(value) - 0.01).toFixed(2);
}

/** The format promises to keep only ASCII. @param {string} text */
const encoded = (text) =>
  text.replace(/[^ -$&-~]/g, (unit) => `%${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

const decoded = (/** @type {string} */ text) =>
  text.replace(/%(\w{4})?/g, (_, code) => (code ? String.fromCharCode(parseInt(code, 16)) : ""));
