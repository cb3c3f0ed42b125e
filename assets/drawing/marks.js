// What stands on the axes of one of core's Plotly figures, as a list of SVG marks.
import { flagMarks } from "./flags.js";
import { curveLabelMarks } from "./labels.js";
import { boxMark, outlineOf, shapeMark, traceMarks } from "./lines.js";
import { restingMarks } from "./resting.js";
import { textWithin, unescaped } from "./text.js";

const isVisible = ({ visible }) => visible !== false;
const ANCHORS = { left: "start", center: "middle", right: "end" };
const FEW_DOTS = 8;
const LINE_MIDDLE = { top: 9, middle: 0, bottom: -9 };

export function marksOf({ data, layout }, frame, memory) {
  const traces = data.filter(isVisible);
  const shapes = new Map(layout.shapes.filter(isVisible).map((shape) => [shape.name, shape]));
  const lines = new Map();
  for (const trace of traces)
    if (trace.line?.width) lines.set(trace.name, outlineOf(trace, frame).runs);
  const [flags, notes, labels] = [[], [], []];
  for (const note of layout.annotations.filter(isVisible)) {
    const pole = note.y === 1 && shapes.get(note.name);
    if (note.showarrow) labels.push(note);
    else if (pole) flags.push([note, pole]);
    else if (note.yref === "y" && lines.has(note.name))
      notes.push(...restingMarks(note, [...lines.values()].flat(), frame));
    else notes.push(noteMark(note, frame));
  }
  for (const [note] of flags) shapes.delete(note.name);
  const fixed = [];
  for (const shape of shapes.values())
    fixed.push((shape.type === "rect" ? boxMark : shapeMark)(shape, frame));
  fixed.push(...flagMarks(flags, frame), ...notes);
  const marks = traces.flatMap((trace, number) => traceMarks(trace, frame, number)).concat(fixed);
  if (!labels.length) return marks;
  const boxes = (tag) => fixed.filter((mark) => mark.tag === tag && mark.box).map(({ box }) => box);
  // A drag cannot afford to move labels out of each dot's way.
  const dots = labels[0].isMoving ? [] : traces.flatMap((trace) => dotBoxes(trace, frame));
  const around = { poles: boxes("path"), taken: [...boxes("text"), ...dots] };
  return marks.concat(curveLabelMarks(labels, lines, around, frame, memory));
}

/** No label may cover one of a few dots. */
function dotBoxes({ mode, x: xs, y: ys, marker }, { x, y, unit }) {
  if (mode !== "markers" || xs.length > FEW_DOTS) return [];
  const reach = (marker.size / 2 + 1) * unit;
  return xs.map((each, at) => {
    const [across, down] = [x(each), y(ys[at])];
    return { left: across - reach, right: across + reach, top: down - reach, bottom: down + reach };
  });
}

/** A label that stands where core put it, or points from the edge to a place beyond the axis. */
function noteMark(note, frame) {
  const { left, right, top, bottom, unit, font } = frame;
  const size = note.font.size ? note.font.size * unit : font;
  const exact = note.xref === "paper" ? left + note.x * (right - left) : frame.x(note.x);
  const x = Math.min(Math.max(exact, left), right) + (note.xshift ?? 0) * unit;
  const level = note.yref === "paper" ? bottom + note.y * (top - bottom) : frame.y(note.y);
  const y = level + (LINE_MIDDLE[note.yanchor ?? "middle"] - (note.yshift ?? 0)) * unit;
  const place = { x, y, size, colour: note.font.color, anchor: ANCHORS[note.xanchor ?? "center"] };
  const [before, after] = [exact < left - 1 ? "« " : "", exact > right + 1 ? " »" : ""];
  const text = before + unescaped(note.text) + after;
  return { ...textWithin(frame.width, note.name, text, place), name: note.name };
}
