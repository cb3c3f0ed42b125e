// An SVG that shows a figure at the size of its slot. A redraw touches only what has changed.
import { svgElement, write } from "../base/dom.js";
import { decimal } from "../words/language.js";
import { axisMarks, frameOf } from "./axes.js";
import { marksOf } from "./marks.js";
import { FAMILY } from "./text.js";

const LEAST_SIZE = 40;
let drawings = 0;

const isSame = (parts, others) => parts.every((part, at) => part === others?.[at]);
const axisKey = ({ range, title, ticktext }) => [
  ...range,
  title.text,
  title.standoff,
  `${ticktext}`,
];

export class Drawing {
  /** The axes, and what stands on them. */
  #layers = [0, 1].map(() => ({ group: svgElement("g"), entries: new Map(), shown: [] }));
  #labelPlaces = new Map();
  #axes;

  /** Without a slot, it is drawn at the `size` that is set on it. */
  constructor(slot) {
    this.slot = slot;
    this.defs = svgElement("clipPath", { id: `plot-${(drawings += 1)}` });
    this.svg = svgElement("svg", { "font-family": FAMILY, "aria-hidden": true });
    this.svg.append(this.defs, ...this.#layers.map(({ group }) => group));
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
    const room = [this.size, margin.l, margin.t, margin.r, margin.b];
    const key = [...room, decimal("."), ...axisKey(xaxis), ...axisKey(yaxis)];
    if (!isSame(key, this.#axes?.key)) this.#layOutAxes(key, room);
    const marks = marksOf(this.figure, this.#axes.frame, this.#labelPlaces);
    this.#show(this.#layers[1], marks, words);
  }

  /** What stays keeps its place in the document: putting it back would set its text again. */
  #show(layer, marks, words) {
    const { group, entries } = layer;
    const nodes = marks.map((mark) => update(entries, mark, words));
    if (nodes.length === entries.size && isSame(nodes, layer.shown)) return;
    const wanted = new Set((layer.shown = nodes));
    for (const [key, { outer }] of entries) {
      if (wanted.has(outer)) continue;
      entries.delete(key);
      outer.remove();
    }
    nodes.forEach((node, at) => {
      if (group.children[at] !== node) group.insertBefore(node, group.children[at] ?? null);
    });
  }

  #layOutAxes(key, room) {
    const [{ layout }, before] = [this.figure, this.#axes];
    const clip = `url(#${this.defs.id})`;
    const frame = { ...frameOf(layout, this.size), clip, outlines: new WeakMap() };
    this.#axes = { key, room, frame };
    this.#show(this.#layers[0], axisMarks(layout, frame), true);
    if (isSame(room, before?.room) && frame.left === before.frame.left) return;
    const { left, right, top, bottom, width, height } = frame;
    const plot = { x: left - 2, y: top - 2, width: right - left + 4, height: bottom - top + 4 };
    this.defs.replaceChildren(svgElement("rect", plot));
    // The view box is for paper, where the slot changes size and no script runs to redraw it.
    const size = { width, height, viewBox: `0 0 ${width} ${height}` };
    for (const [name, value] of Object.entries(size)) this.svg.setAttribute(name, value);
    this.slot?.dispatchEvent(new Event("framed"));
  }
}

function update(entries, { key, name, tag, attributes, text }, words) {
  if (!entries.has(key)) {
    const node = svgElement(tag, name ? { "data-mark": name } : {});
    // Moving a group spares the browser from setting its text again.
    const outer = tag === "text" ? svgElement("g", {}, node) : node;
    entries.set(key, { node, outer, last: {} });
  }
  const entry = entries.get(key);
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
