// Draws a Plotly figure as plain SVG, in its place. Plotly's own redraw is too slow for a drag on
// a phone. This knows only the few attributes that the coin's figure uses.
import { frameOf } from "./frames.js";

const SVG = "http://www.w3.org/2000/svg";
const ANCHORS = { left: "start", center: "middle", right: "end" };
/** From the middle of a line of text down to its baseline, in ems. */
const BASELINE = 0.35;
/** Curves are written in whole tenths of a pixel: fractions are slow to print and to parse. */
const TENTHS = 10;

/** A stand-in for one figure. Styling is read once; only geometry and words change after that. */
export class Preview {
  #marks = new Map();
  #frame = 0;

  constructor(slot, { margin, font, meta }) {
    const [width, height] = frameOf(slot);
    Object.assign(this, { slot, font, lineHeight: meta.rules.lineHeight });
    this.left = margin.l;
    this.bottom = height - margin.b;
    this.width = width - margin.l - margin.r;
    this.height = this.bottom - margin.t;
    this.svg = create("svg", slot, { class: "preview", viewBox: `0 0 ${width} ${height}` });
    this.axes = create("g", this.svg);
    // An inner <svg> clips the curves to the plot, as Plotly does.
    this.plot = create("svg", this.svg, {
      x: this.left,
      y: margin.t,
      width: this.width,
      height: this.height,
      viewBox: `0 0 ${this.width * TENTHS} ${this.height * TENTHS}`,
    });
    slot.classList.add("previewing");
  }

  remove() {
    this.svg.remove();
    this.slot.classList.remove("previewing");
  }

  draw({ data, layout }, { digits }) {
    this.#frame += 1;
    this.#drawAxes(layout);
    for (const trace of data) this.#drawCurve(trace, layout);
    for (const { name, x0, y0, x1, y1, line, visible } of layout.shapes) {
      const mark = this.#mark(`${name}-line`, "path", this.svg, () => stroke(line, 1));
      const d = `M${this.#across(x0)},${this.#down(y0)}L${this.#across(x1)},${this.#down(y1)}`;
      write(mark, "d", visible ? d : "");
    }
    for (const label of layout.annotations)
      if (label.visible !== false) this.#drawLabel(label, digits);
    for (const mark of this.#marks.values()) {
      write(mark, "display", mark.frame === this.#frame ? "inline" : "none");
    }
  }

  #drawAxes({ xaxis, yaxis }) {
    const ranges = `${xaxis.range} ${yaxis.range}`;
    if (ranges === this.ranges) return;
    this.ranges = ranges;
    const { color, size, family } = this.font;
    const rule = (y, colour) => ({
      d: `M${this.left},${y}h${this.width}`,
      stroke: colour,
      "shape-rendering": "crispEdges",
    });
    const tick = (text, x, y, anchor) => {
      const style = `font: ${size}px ${family}`;
      create("text", this.axes, { x, y, fill: color, style, "text-anchor": anchor }).append(text);
    };
    this.axes.replaceChildren();
    create("path", this.axes, rule(this.bottom + 0.5, xaxis.linecolor));
    yaxis.tickvals.forEach((value, place) => {
      const y = this.#down(along(yaxis, value));
      // Plotly draws no grid line along an edge of the plot.
      if (!yaxis.range.includes(value)) create("path", this.axes, rule(y, yaxis.gridcolor));
      tick(
        yaxis.ticktext[place],
        this.left - yaxis.ticklabelstandoff - 1,
        y + BASELINE * size,
        "end",
      );
    });
    xaxis.tickvals.forEach((value, place) => {
      const y = this.bottom + xaxis.ticklabelstandoff + 1.4 + 1.2 * size;
      tick(xaxis.ticktext[place], this.#across(along(xaxis, value)), y, "middle");
    });
  }

  #drawCurve({ name, x, y, line, fillcolor }, { xaxis, yaxis }) {
    const style = () => ({ fill: fillcolor ?? "none", ...stroke(line, TENTHS) });
    const mark = this.#mark(name, "path", this.plot, style);
    if (mark.y === y) return;
    mark.y = y;
    const [width, height] = [this.width * TENTHS, this.height * TENTHS];
    const across = (point) => Math.round(along(xaxis, x[point]) * width);
    const down = (point) => Math.round((1 - along(yaxis, y[point])) * height);
    const last = x.length - 1;
    let d = "";
    for (let point = 0, before = NaN, now = down(0); point <= last; point += 1) {
      const next = point < last ? down(point + 1) : NaN;
      // Most points lie along a flat tail, where only the ends matter.
      if (now !== before || now !== next) d += ` ${across(point)} ${now}`;
      before = now;
      now = next;
    }
    // One path is both line and fill. It closes below the plot, and beside it if it has a line.
    const outside = line.width ? 20 * TENTHS : 0;
    const [start, floor] = [across(0) - outside, height + outside];
    const closed = `M${start} ${floor} ${start} ${down(0)}${d}h${outside}V${floor}`;
    write(mark, "d", fillcolor ? closed : `M${d}`);
  }

  #drawLabel({ name, text, x, y, xanchor, textangle, font }, digits) {
    const lines = text.replaceAll("&lt;", "<").split("<br>");
    const place = `translate(${this.#across(x)} ${this.#down(y)})`;
    const style = () => ({
      fill: font.color,
      style: `font-family: ${this.font.family}; text-shadow: ${font.shadow ?? "none"}`,
    });
    lines.forEach((words, line) => {
      // Moving a group is cheap, whereas moving the text itself lays it out again.
      const mark = this.#mark(`${name}-label-${line}`, "g", this.svg, style);
      write(mark, "transform", textangle ? `${place} rotate(${textangle})` : place);
      write(mark, "font-size", font.size);
      write(mark, "text-anchor", ANCHORS[xanchor]);
      const ems = BASELINE + this.lineHeight * (line - (lines.length - 1) / 2);
      mark.text ??= create("text", mark.node, { y: `${ems}em` }).appendChild(new Text(words));
      if (digits && mark.text.data !== words) mark.text.data = words;
    });
  }

  #mark(name, tag, parent, style) {
    let mark = this.#marks.get(name);
    if (!mark) {
      mark = { node: create(tag, parent, { "data-mark": name, ...style() }), written: {} };
      this.#marks.set(name, mark);
    }
    mark.frame = this.#frame;
    return mark;
  }

  #across(fraction) {
    return Math.round((this.left + fraction * this.width) * 100) / 100;
  }

  #down(fraction) {
    return Math.round((this.bottom - fraction * this.height) * 100) / 100;
  }
}

function along({ range }, value) {
  return (value - range[0]) / (range[1] - range[0]);
}

function stroke({ color = "none", width, dash = "solid" }, scale) {
  const dashes =
    dash === "solid" ? "none" : dash.split(",").map((length) => parseFloat(length) * scale);
  return {
    stroke: color,
    "stroke-width": width * scale,
    "stroke-dasharray": dashes,
    "stroke-miterlimit": 2,
  };
}

function create(tag, parent, attributes = {}) {
  const node = parent.appendChild(document.createElementNS(SVG, tag));
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

/** Each attribute that is written costs the browser work, even if its value is the same. */
function write(mark, name, value) {
  if (mark.written[name] !== value) mark.node.setAttribute(name, (mark.written[name] = value));
}
