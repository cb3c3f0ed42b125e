// A long label that rests on its curve, on the side where the curve falls away.
// @ts-check
import { textMark, unescaped, widthOf } from "./text.js";

const [GAP, LINE, EDGE] = [8, 1.2, 0.05];

/**
 * It costs little enough to be placed afresh in every frame of a drag.
 * @param {{ name: string, text: string, x: number, xanchor: string, font: { color: string } }} note
 * @param {number[][][]} curves The points of each that it must clear, in pixels.
 * @param {{ x: (value: number) => number } & Record<"left" | "right" | "top" | "bottom" | "font", number>} frame
 */
export function restingMarks(note, curves, { x, left, right, top, bottom, font: size }) {
  const side = note.xanchor === "left" ? 1 : -1;
  const start = Math.min(Math.max(x(note.x), left), right) + side * GAP;
  // A U rises again at the very edge.
  const room = (side > 0 ? right - start : start - left) - EDGE * (right - left);
  const lines = wrapped(unescaped(note.text), size, room);
  const width = Math.max(...lines.map((line) => widthOf(line, size)));
  if (width > room) return [];
  const ends = [start - side * GAP, start + side * width].sort((a, b) => a - b);
  let level = bottom - 2 * size;
  for (const points of curves) level = Math.min(level, highestBetween(ends, points));
  const first = Math.max(level - (lines.length - 0.4) * LINE * size, top + size);
  const style = { x: start, size, colour: note.font.color, anchor: side > 0 ? "start" : "end" };
  return lines.map((line, row) =>
    textMark(`${note.name}-name-${row}`, line, { ...style, y: first + row * LINE * size }),
  );
}

/** @type {(text: string, size: number, room: number) => string[]} */
function wrapped(text, size, room) {
  const whole = widthOf(text, size);
  if (whole <= room) return [text];
  // Lines of like length, so that no word is left by itself.
  const widest = Math.min(room, (1.2 * whole) / Math.ceil(whole / room));
  /** @type {string[]} */
  const lines = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && widthOf(longer, size) <= widest) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** @type {(ends: number[], points: number[][]) => number} */
function highestBetween([from, to], points) {
  let level = Infinity;
  for (let at = 1; at < points.length; at += 1) {
    const [before, after] = [points[at - 1], points[at]];
    if (after[0] < from || before[0] > to) continue;
    const slope = (after[1] - before[1]) / (after[0] - before[0] || 1);
    const start = before[1] + slope * Math.max(from - before[0], 0);
    level = Math.min(level, start, after[1] - slope * Math.max(after[0] - to, 0));
  }
  return level;
}
