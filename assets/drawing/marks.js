// What stands on the axes of one of core's Plotly figures, as a list of SVG marks.
import { flagMarks } from "./flags.js";
import { curveLabelMarks } from "./labels.js";
import { boxMark, outlineOf, shapeMark, traceMarks } from "./lines.js";
import { restingMarks } from "./resting.js";
import { textWithin, unescaped } from "./text.js";

const isVisible = ({ visible }) => visible !== false;
const ANCHORS = { left: "start", center: "middle", right: "end" };
const LINE_MIDDLE = { top: 9, middle: 0, bottom: -9 };

export function marksOf({ data, layout }, frame, memory) {
  const [traces, shapes, notes] = [data, layout.shapes, layout.annotations].map((each) =>
    each.filter(isVisible),
  );
  const runs = new Map(traces.map((trace) => [trace.name, outlineOf(trace, frame).runs]));
  const lines = new Map(
    traces.filter(({ line }) => line?.width).map(({ name }) => [name, runs.get(name)]),
  );
  const poleOf = (note) =>
    !note.showarrow && note.y === 1 && shapes.find(({ name }) => name === note.name);
  const flags = notes.filter(poleOf).map((note) => [note, poleOf(note)]);
  const fixed = [
    ...shapes
      .filter((shape) => !flags.some(([, pole]) => pole === shape))
      .map((shape) => (shape.type === "rect" ? boxMark : shapeMark)(shape, frame)),
    ...flagMarks(flags, frame),
    ...notes
      .filter((note) => !note.showarrow && !poleOf(note))
      .flatMap((note) =>
        note.yref === "y" && runs.has(note.name)
          ? restingMarks(note, [...lines.values()].flat(), frame)
          : noteMark(note, frame),
      ),
  ];
  const boxes = (tag) => fixed.filter((mark) => mark.tag === tag && mark.box).map(({ box }) => box);
  const around = { poles: boxes("path"), taken: boxes("text") };
  return [
    ...traces.flatMap((trace, number) => traceMarks(trace, frame, number)),
    ...fixed,
    ...curveLabelMarks(
      notes.filter(({ showarrow }) => showarrow),
      lines,
      around,
      frame,
      memory,
    ),
  ];
}

/** A label that stands where core put it, or points from the edge to a place beyond the axis. */
function noteMark(note, frame) {
  const { left, right, top, bottom, unit, font: size } = frame;
  const exact = note.xref === "paper" ? left + note.x * (right - left) : frame.x(note.x);
  const x = Math.min(Math.max(exact, left), right) + (note.xshift ?? 0) * unit;
  const level = note.yref === "paper" ? bottom + note.y * (top - bottom) : frame.y(note.y);
  const y = level + (LINE_MIDDLE[note.yanchor ?? "middle"] - (note.yshift ?? 0)) * unit;
  const place = { x, y, size, colour: note.font.color, anchor: ANCHORS[note.xanchor ?? "center"] };
  const [before, after] = [exact < left - 1 ? "« " : "", exact > right + 1 ? " »" : ""];
  const text = before + unescaped(note.text) + after;
  return { ...textWithin(frame.width, note.name, text, place), name: note.name };
}
