// The link's parameters, and their one history.
// @ts-check
/** @import { Gesture, Link } from "./types.js" */
import {
  NAMES,
  SCOPES,
  VIEW_NAMES,
  copyOf,
  inFull,
  isOn,
  onTab,
  readQuery,
  setAll,
  shortened,
  signature,
  tabOf,
} from "./link.js";

const MOST_STEPS = 500;
/** How one is looking at the data. Undo does not step through these. */
const VIEWPOINT = ["tab", "lang", "open", "edit", "show", "embed", "projector", "keys"];
const DATA = NAMES.filter((name) => !VIEWPOINT.includes(name));
const dataOf = (/** @type {Link} */ link) => signature(inFull(link), DATA);

/** @typedef {{ query: string, tab: string }} Step */

export class Store {
  /** Never changed in place, so it is safe to keep. */
  link = new URLSearchParams();
  /** @type {Gesture | null} */
  gesture = null;
  /** @type {{ past: Step[], future: Step[] }} */
  steps = { past: [], future: [] };
  /** As they were when the gesture began. */
  #before = { link: this.link, steps: this.steps };

  /** @type {(query: string, steps?: Store["steps"]) => void} */
  open(query, steps = { past: [], future: [] }) {
    this.link = readQuery(query);
    this.steps = steps;
    this.gesture = null;
  }

  /** @type {(edit: (link: Link) => unknown, gesture?: Gesture | null) => void} */
  change(edit, gesture = null) {
    const next = this.edited(edit);
    if (!gesture || gesture.name !== this.gesture?.name)
      this.#before = { link: this.link, steps: this.steps };
    if (this.steps === this.#before.steps) this.#stepTo(next);
    this.link = next;
    this.gesture = gesture;
  }

  /** An edit that opens the other tab is made on that tab's own prior and words. @param {(link: Link) => unknown} edit */
  edited(edit) {
    let next = copyOf(this.link);
    edit(next);
    if (tabOf(next) !== tabOf(this.link)) edit((next = onTab(this.link, tabOf(next))));
    return shortened(next);
  }

  cancelGesture() {
    Object.assign(this, this.#before, { gesture: null });
  }

  /** Note a step in the history, if the data differ. @param {Link} next */
  #stepTo(next) {
    if (dataOf(next) === dataOf(this.link)) return;
    const step = { query: `${this.link}`, tab: tabOf(next) };
    this.steps = { past: [...this.steps.past.slice(1 - MOST_STEPS), step], future: [] };
  }

  /**
   * Take core's tidy spelling of the link, except for rows that are being typed in.
   * @param {string} query
   */
  respell(query) {
    const tidy = readQuery(query);
    if (this.gesture) setAll(tidy, "row", this.link.getAll("row"));
    for (const name of SCOPES.carried) setAll(tidy, name, this.link.getAll(name));
    this.link = tidy;
  }

  /** @param {"past" | "future"} towards */
  travel(towards) {
    const [from, to] = [this.steps[towards], this.steps[towards === "past" ? "future" : "past"]];
    this.gesture = null;
    for (let step = from.pop(); step; step = from.pop()) {
      const next = new URLSearchParams(step.query);
      // Typing can come back to where it began.
      if (dataOf(next) === dataOf(this.link)) continue;
      to.push({ query: `${this.link}`, tab: step.tab });
      // A row's number only means something in the table that it was chosen in.
      const isSameTable = next.getAll("row").length === this.link.getAll("row").length;
      // Another step of a lesson has its own tab, picture and sections.
      const isSameStep =
        signature(next, ["step"]) === signature(this.link, ["step"]) &&
        next.has("lesson") === this.link.has("lesson");
      for (const name of VIEWPOINT) {
        const isKept = isSameStep ? name !== "edit" || isSameTable : !VIEW_NAMES.includes(name);
        if (isKept && name !== "tab") setAll(next, name, this.link.getAll(name));
      }
      const tab = isOn(this.link, "embed") ? tabOf(this.link) : step.tab;
      this.link = isSameStep ? onTab(next, tab) : next;
      return;
    }
  }
}
