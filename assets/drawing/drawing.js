// An SVG that shows a figure at the size of its slot. A redraw touches only what has changed.
import { svgElement, write } from "../page/dom.js";
import { decimal } from "../page/language.js";
import { axisMarks, frameOf } from "./axes.js";
import { marksOf } from "./marks.js";
import { FAMILY } from "./text.js";

const LEAST_SIZE = 40;
let drawings = 0;

export class Drawing {
  #nodes = new Map();
  #labelPlaces = new Map();
  #order = "";
  #axes;

  /** Without a slot, it is drawn at the `size` that is set on it. */
  constructor(slot) {
    this.slot = slot;
    this.defs = svgElement("clipPath", { id: `plot-${(drawings += 1)}` });
    this.svg = svgElement("svg", { "font-family": FAMILY, "aria-hidden": true });
    slot?.replaceChildren(this.svg);
  }

  /** A drag cannot afford to measure. Without `words`, labels move but keep their text. */
  draw(figure, { measure, words = true }) {
    this.figure = figure;
    if (measure) this.#measure();
    this.#paint(words);
  }

  /** The plot's edges and scales, in pixels. The slot hears "framed" when the edges move. */
  get frame() {
    return this.#axes?.frame;
  }

  /** The value on the x axis, this many pixels from the slot's left edge. */
  valueAt(offset) {
    const [low, high] = this.figure.layout.xaxis.range;
    const { left, right } = this.frame;
    return low + ((offset - left) / (right - left)) * (high - low);
  }

  fit() {
    const before = JSON.stringify(this.size);
    this.#measure();
    if (this.figure && JSON.stringify(this.size) !== before) this.#paint(true);
  }

  #measure() {
    const { clientWidth: width, clientHeight: height } = this.slot;
    this.size = { width, height, font: parseFloat(getComputedStyle(this.slot).fontSize) };
  }

  #paint(words) {
    if (!(Math.min(this.size?.width, this.size?.height) >= LEAST_SIZE)) return;
    const { xaxis, yaxis, margin } = this.figure.layout;
    const room = JSON.stringify([this.size, margin]);
    const key = JSON.stringify([room, xaxis, yaxis, decimal(".")]);
    if (key !== this.#axes?.key) this.#layOutAxes(key, room);
    const marks = [
      ...this.#axes.marks,
      ...marksOf(this.figure, this.#axes.frame, this.#labelPlaces),
    ];
    const order = marks.map((mark) => mark.key).join();
    const nodes = marks.map((mark) => this.#update(mark, words));
    if (order === this.#order) return;
    this.#order = order;
    this.svg.replaceChildren(this.defs, ...nodes);
    for (const [name, { outer }] of this.#nodes) if (!outer.parentNode) this.#nodes.delete(name);
  }

  #layOutAxes(key, room) {
    const [{ layout }, before] = [this.figure, this.#axes];
    const clip = `url(#${this.defs.id})`;
    const frame = { ...frameOf(layout, this.size), clip, outlines: new WeakMap() };
    this.#axes = { key, room, frame, marks: axisMarks(layout, frame) };
    if (room === before?.room && frame.left === before.frame.left) return;
    const { left, right, top, bottom, width, height } = frame;
    const plot = { x: left - 2, y: top - 2, width: right - left + 4, height: bottom - top + 4 };
    this.defs.replaceChildren(svgElement("rect", plot));
    // On paper the slot changes size, and no script runs to redraw it.
    this.svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.slot?.dispatchEvent(new Event("framed"));
  }

  #update({ key, name, tag, attributes, text }, words) {
    if (!this.#nodes.has(key)) {
      const node = svgElement(tag, name ? { "data-mark": name } : {});
      // Moving a group spares the browser from setting its text again.
      const outer = tag === "text" ? svgElement("g", {}, node) : node;
      this.#nodes.set(key, { node, outer, last: {} });
    }
    const entry = this.#nodes.get(key);
    const { node, outer, last } = entry;
    if (attributes === last) return outer;
    for (const each in attributes) {
      if (attributes[each] === last[each]) continue;
      (each === "transform" ? outer : node).setAttribute(each, attributes[each]);
    }
    entry.last = attributes;
    const mayWait = !words && name && node.firstChild;
    if (text !== undefined && !mayWait) write(node, text);
    return outer;
  }
}
