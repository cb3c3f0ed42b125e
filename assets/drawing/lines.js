// Plotly's traces and shapes as SVG paths.
import { pileAttributes } from "./pile.js";
import { tenths } from "./text.js";

const [LEAST_BEND, MOST_SKIPPED] = [0.2, 5];

export function stroke({ color = "none", width, dash = "solid" }, unit) {
  const dashes = dash === "solid" ? "none" : dash.split(",").map((each) => parseFloat(each) * unit);
  return {
    stroke: color,
    "stroke-width": width * unit,
    "stroke-dasharray": `${dashes}`,
    fill: "none",
  };
}

/** A trace's unbroken runs of points, in pixels, without those that bend it too little to show. */
function runsOf({ x: xs, y: ys }, { x, y }) {
  const runs = [[]];
  let skipped = 0;
  for (let at = 0; at < xs.length; at += 1) {
    const run = runs[runs.length - 1];
    if (xs[at] === null || ys[at] === null) {
      runs.push([]);
      continue;
    }
    const point = [x(xs[at]), y(ys[at])];
    const last = run.length - 1;
    if (last > 0 && skipped < MOST_SKIPPED && isStraight(run[last - 1], run[last], point)) {
      run[last] = point;
      skipped += 1;
    } else {
      run.push(point);
      skipped = 0;
    }
  }
  return runs.filter((run) => run.length);
}

function isStraight(a, b, c) {
  const across = c[0] - a[0];
  const down = c[1] - a[1];
  const twiceArea = (b[0] - a[0]) * down - (b[1] - a[1]) * across;
  const goesOn = (b[0] - a[0]) * (c[0] - b[0]) + (b[1] - a[1]) * (c[1] - b[1]) >= 0;
  return goesOn && twiceArea ** 2 <= LEAST_BEND ** 2 * (across ** 2 + down ** 2);
}

/** The highest and the lowest that a run, which goes from left to right, comes between two places. */
export function levelsBetween(from, to, run) {
  let highest = Infinity;
  let lowest = -Infinity;
  for (let at = 1; at < run.length && run[at - 1][0] <= to; at += 1) {
    const before = run[at - 1];
    const after = run[at];
    if (after[0] < from) continue;
    const slope = (after[1] - before[1]) / (after[0] - before[0] || 1);
    const start = before[1] + slope * Math.max(from - before[0], 0);
    const end = after[1] - slope * Math.max(after[0] - to, 0);
    highest = Math.min(highest, start, end);
    lowest = Math.max(lowest, start, end);
  }
  return [highest, lowest];
}

/** What a trace's points come to on these axes. It is kept for as long as both stay the same. */
export function outlineOf(trace, frame) {
  const known = frame.outlines.get(trace.y);
  if (known?.x === trace.x) return known;
  const { left, right, top, bottom } = frame;
  const runs = runsOf(trace, frame);
  let strays = false;
  const paths = runs.map((run) => {
    let d = "M";
    for (const point of run) {
      strays ||=
        point[0] < left - 1 || point[0] > right + 1 || point[1] < top - 1 || point[1] > bottom + 1;
      d += `${tenths(point[0])},${tenths(point[1])} `;
    }
    return d;
  });
  const outline = { x: trace.x, runs, paths, strays };
  frame.outlines.set(trace.y, outline);
  return outline;
}

/** The very same marks for the very same trace, so that what a drag leaves alone costs nothing. */
export function traceMarks(trace, frame, number) {
  const outline = outlineOf(trace, frame);
  if (outline.trace !== trace || outline.number !== number)
    Object.assign(outline, { trace, number, marks: marksFor(trace, outline, frame, number) });
  return outline.marks;
}

function marksFor(trace, outline, frame, number) {
  const { runs, paths, strays } = outline;
  const common = { transform: tilted(trace.meta?.tilt, frame), "fill-opacity": trace.opacity ?? 1 };
  const mark = (name, own) => ({
    key: `${number} ${name}`,
    name,
    tag: "path",
    attributes: { ...common, ...own },
  });
  if (trace.type === "bar")
    return [mark(trace.name, (outline.pile ??= pileAttributes(trace, frame)))];
  if (trace.mode === "markers") {
    const dot = stroke({ color: trace.marker.color, width: trace.marker.size }, frame.unit);
    const d = runs
      .flat()
      .map(([x, y]) => `M${tenths(x)},${tenths(y)}h0`)
      .join("");
    return [mark(trace.name, { ...dot, d, "stroke-linecap": "round" })];
  }
  // Clipping, and a second path for the area, each cost a slow device several frames a second.
  const clip = { "clip-path": strays ? frame.clip : "none" };
  const line = {
    ...stroke(trace.line, frame.unit),
    ...clip,
    "stroke-linejoin": "round",
    d: paths.join(""),
  };
  const zero = tenths(frame.y(0));
  const isGrounded = (run) => Math.abs(run[0][1] - zero) + Math.abs(run.at(-1)[1] - zero) < 1;
  if (!trace.fill) return [mark(trace.name, line)];
  const filled = { ...line, fill: trace.fillcolor };
  if (trace.fill === "toself") return [mark(trace.name, filled)];
  const d = paths.map((path, at) => `${path}V${zero}H${tenths(runs[at][0][0])}Z`).join("");
  if (!trace.line.width) return [mark(trace.name, { ...filled, d })];
  if (runs.every(isGrounded)) return [mark(trace.name, filled)];
  return [
    mark(`${trace.name}-area`, { ...clip, d, fill: trace.fillcolor }),
    mark(trace.name, line),
  ];
}

/** A shear about a point of the axis, which leaves every θ where it was. */
function tilted([about, slope] = [0, 0], { x, y }) {
  const shear = (y(slope) - y(0)) / (x(1) - x(0));
  return shear ? `matrix(1,${shear},0,1,0,${-shear * x(about)})` : "";
}

/** A box as high as the plot, which may hang over its sides, or with a label a square. */
export function boxMark(shape, { x, width, top, bottom, unit }) {
  const [from, to] = [shape.x0, shape.x1].map((end) =>
    tenths(Math.min(Math.max(x(end), 0), width)),
  );
  const d = `M${from},${bottom}V${shape.label ? Math.max(bottom - to + from, top) : top}H${to}V${bottom}`;
  const attributes = { ...stroke(shape.line, unit), fill: shape.fillcolor, d };
  return { key: `${shape.name}-box`, name: `${shape.name}-box`, tag: "path", attributes };
}

/** A straight line, which stops at the sides of the plot. Its box is empty if it lies beyond them. */
export function shapeMark(shape, frame) {
  const { left, right, top, bottom, unit } = frame;
  const across = (x) => (shape.xref === "paper" ? left + x * (right - left) : frame.x(x));
  const up = (y) => (shape.yref === "paper" ? bottom + y * (top - bottom) : frame.y(y));
  const level = (y) => (shape.ysizemode === "pixel" ? up(shape.yanchor) - y * unit : up(y));
  const [from, to] = [across(shape.x0), across(shape.x1)];
  const [y0, y1] = [level(shape.y0), level(shape.y1)];
  const isOff = Math.max(from, to) < left - 0.5 || Math.min(from, to) > right + 0.5;
  const [x0, x1] = [from, to].map((x) => tenths(Math.min(Math.max(x, left), right)));
  // A bar too short to see is still a mark.
  const spread = y0 === y1 && x1 - x0 < 2 * unit ? unit : 0;
  const d = isOff ? "" : `M${x0 - spread},${tenths(y0)}L${x1 + spread},${tenths(y1)}`;
  const box = isOff
    ? null
    : { left: x0 - 1, right: x1 + 1, top: Math.min(y0, y1), bottom: Math.max(y0, y1) };
  const name = `${shape.name}-line`;
  const attributes = { ...stroke(shape.line, unit), "stroke-opacity": shape.opacity ?? 1, d };
  return { key: name, name, tag: "path", attributes, box };
}
