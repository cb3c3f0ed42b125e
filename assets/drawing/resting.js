// A long label that rests on its curve, on the side where the curve falls away.
// @ts-check
import { textMark, unescaped, widthOf } from "./text.js";

const [GAP, LINE, EDGE] = [8, 1.2, 0.05];

/**
 * It costs little enough to be placed afresh in every frame of a drag.
 * @param {{ name: string, text: string, x: number, xanchor: string, font: { color: string } }} note
 * @param {number[][]} points The curve's, in pixels.
 * @param {{ x: (value: number) => number } & Record<"left" | "right" | "top" | "bottom" | "font", number>} frame
 */
export function restingMarks(note, points, { x, left, right, top, bottom, font: size }) {
  const side = note.xanchor === "left" ? 1 : -1;
  const start = Math.min(Math.max(x(note.x), left), right) + side * GAP;
  // A U rises again at the very edge.
  const room = (side > 0 ? right - start : start - left) - EDGE * (right - left);
  const lines = wrapped(unescaped(note.text), size, room);
  const width = Math.max(...lines.map((line) => widthOf(line, size)));
  if (width > room) return [];
  const ends = [start - side * GAP, start + side * width].sort((a, b) => a - b);
  let level = bottom - 2 * size;
  points.forEach(([across, down], at) => {
    const [nextAcross, nextDown] = points[at + 1] ?? [across, down];
    for (const end of ends.map((each) => Math.min(Math.max(each, across), nextAcross))) {
      const height = down + ((nextDown - down) * (end - across)) / (nextAcross - across || 1);
      if (end >= ends[0] && end <= ends[1]) level = Math.min(level, height);
    }
  });
  const first = Math.max(level - (lines.length - 0.4) * LINE * size, top + size);
  const style = { x: start, size, colour: note.font.color, anchor: side > 0 ? "start" : "end" };
  return lines.map((line, row) =>
    textMark(`${note.name}-name-${row}`, line, { ...style, y: first + row * LINE * size }),
  );
}

/** @type {(text: string, size: number, room: number) => string[]} */
function wrapped(text, size, room) {
  if (widthOf(text, size) <= room) return [text];
  /** @type {string[]} */
  const lines = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && widthOf(longer, size) <= room) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
