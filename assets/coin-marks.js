// Core's coin figure with its named marks moved to other counts. It mirrors
// core/figures/coin_marks.py, and keeps all of the figure's styling.
import { Beta } from "./beta.js";
import { clamp, curve, xTicks, yTicks } from "./coin-scale.js";
import { decimalsFor, estimate, percent, phrase, plain } from "./digits.js";

/** The faint curves change only with the axes, which hold still for most frames. */
const faintCurves = {};

export function redrawn(figure, { belief, values }) {
  const { layout } = figure;
  const { meta } = layout;
  const { rules, phrases } = meta;
  const faint = Object.fromEntries(meta.faint.map(([name, a, b]) => [name, new Beta(a, b)]));
  const [x, y] = [xTicks(belief, rules), yTicks(belief, faint.pinned, rules)];
  const [[low, high], top] = [x.range, y.range[1]];

  const copies = (marks) => marks.map((mark) => ({ ...mark }));
  const [data, shapes, annotations] = [figure.data, layout.shapes, layout.annotations].map(copies);
  const named = (marks) => (name) => marks.find((mark) => mark.name === name);
  const marks = {
    meta,
    top,
    low,
    high,
    trace: named(data),
    line: named(shapes),
    label: named(annotations),
    font: layout.font.size,
    fraction: (value) => (value - low) / (high - low),
    across: (ems) => (ems * layout.font.size) / meta.plot.width,
    up: (ems) => (ems * layout.font.size) / meta.plot.height,
  };

  Object.assign(marks.trace("posterior"), curve(belief, x.range, top, rules));
  marks.label("x-title").text = low === 0 && high === 1 ? phrases.axis : phrases.zoomed;
  moveFlags(marks, belief, values);
  for (const [name, other] of Object.entries(faint)) {
    const key = `${other.a} ${other.b} ${low} ${high} ${top}`;
    if (faintCurves[name]?.key !== key)
      faintCurves[name] = { key, points: curve(other, x.range, top, rules) };
    Object.assign(marks.trace(name), faintCurves[name].points);
    moveCurveLabel(marks, name, other, Object.values(values).flat());
  }
  if (meta.level) {
    const ends = belief.centralInterval(meta.level);
    const texts = ends.map((end) => estimate(end, decimalsFor(belief.sd)));
    moveLane(marks, "interval", ends, phrase(phrases.interval, plain(meta.level), ...texts));
  }
  if (meta.shaded) {
    const [start, end] = meta.shaded;
    const area = percent(belief.cdf(end) - belief.cdf(start), [0, 1].includes(end - start));
    moveLane(marks, "range", meta.shaded, phrase(phrases.range, plain(start), plain(end), area));
    const span = meta.shaded.map((edge) => clamp(edge, low, high));
    Object.assign(marks.trace("range"), curve(belief, span, top, rules));
  }
  const axes = { xaxis: { ...layout.xaxis, ...x }, yaxis: { ...layout.yaxis, ...y } };
  return { data, layout: { ...layout, ...axes, shapes, annotations } };
}

function moveFlags({ meta, line, label, fraction, across, up }, belief, values) {
  const decimals = decimalsFor(belief.sd);
  const shown = (marker) => (meta.hidden.includes(marker) ? [] : values[marker]);
  let shared = Object.keys(values).filter(
    (name) => belief.a === belief.b && shown(name).length === 1,
  );
  if (shared.length < 2) shared = [];

  const flags = Object.keys(values).map((marker) => [marker, marker, shown(marker)[0]]);
  for (const [name, marker, found] of [["second-mode", "mode", shown("mode")[1]], ...flags]) {
    const [value, visible, merged] = [
      found ?? belief.mean,
      found !== undefined,
      shared.includes(marker),
    ];
    const x = fraction(value);
    const y1 = label(merged ? "mean" : name).y + up(meta.rules.lineHeight / (merged ? -2 : 2));
    Object.assign(line(name), { x0: x, x1: x, y1, visible });
    const rightwards = value === 0 || (value !== 1 && belief.a <= belief.b);
    Object.assign(label(name), {
      text: `${meta.markers[marker]} ${estimate(value, decimals)}`,
      x: x + across(rightwards ? meta.rules.gapEms : -meta.rules.gapEms),
      xanchor: rightwards ? "left" : "right",
      visible: visible && !merged,
    });
  }
  const words = [...shared.map((name) => meta.markers[name]), estimate(0.5, decimals)];
  const text = `${words.slice(0, 2).join(" = ")}<br>= ${words.slice(2).join(" = ")}`;
  Object.assign(label("shared"), { text, x: fraction(0.5), visible: shared.length > 0 });
}

function moveLane({ meta, line, label, fraction, across, font }, name, ends, text) {
  const [x0, x1] = ends.map((end) => clamp(fraction(end), 0, 1));
  const natural = across(meta.rules.characterEms * text.length);
  const width = Math.min(natural, 1);
  Object.assign(line(name), { x0, x1 });
  Object.assign(label(name), {
    text: text.replaceAll("<", "&lt;"),
    x: clamp((x0 + x1) / 2, width / 2, 1 - width / 2),
    font: { ...label(name).font, size: (font * width) / natural },
  });
}

function moveCurveLabel(
  { meta, label, fraction, across, up, top, low, high },
  name,
  faint,
  markers,
) {
  const { characterEms, gapEms, lineHeight } = meta.rules;
  const linesOf = (mark) => mark.text.split("<br>");
  const halfText = (mark) =>
    across((characterEms * Math.max(...linesOf(mark).map((each) => each.length))) / 2);
  const halfWidth = halfText(label(name)) + across(gapEms);
  const halfHeight = up((lineHeight * linesOf(label(name)).length) / 2 + gapEms / 2);
  const [first, last] = [Math.min(...markers), Math.max(...markers)].map(fraction);
  const away = fraction(faint.mean) >= (first + last) / 2 ? 1 : -1;

  const spot = (x, side) => {
    const foot = clamp(low + (x - side * halfWidth) * (high - low), 0, 1);
    return { x, y: Math.min(faint.density(foot) / top + halfHeight, 1 - halfHeight) };
  };
  const flank = (side) => spot(fraction(faint.mean + side * faint.sd) + side * halfWidth, side);
  const middle = spot(clamp(fraction(faint.mean), halfWidth, 1 - halfWidth), 0);
  const besideMarkers = [spot(last + 1.1 * halfWidth, 1), spot(first - 1.1 * halfWidth, -1)];
  const spots = [flank(away), middle, flank(-away), ...besideMarkers].filter(
    ({ x }) =>
      x >= halfWidth && x <= 1 - halfWidth && !(x > first - halfWidth && x < last + halfWidth),
  );
  if (!spots.length) spots.push(middle);
  let [chosen] = spots;
  const other = name === "prior" && label("pinned");
  if (other) {
    const [reach, apart] = [halfWidth + halfText(other), 3 * halfHeight];
    const clear = spots.find(
      ({ x, y }) => Math.abs(x - other.x) > reach || Math.abs(y - other.y) > apart,
    );
    chosen = clear ?? { x: chosen.x, y: other.y + (other.y < 0.5 ? apart : -apart) };
  }
  Object.assign(label(name), chosen);
}
