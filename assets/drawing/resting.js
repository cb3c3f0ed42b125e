// A long label that rests on its curve, on the side where the curve falls away.
// @ts-check
import { levelsBetween } from "./lines.js";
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
  const [from, to] = [start - side * GAP, start + side * width].sort((a, b) => a - b);
  let level = bottom - 2 * size;
  for (const points of curves) level = Math.min(level, levelsBetween(from, to, points)[0]);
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
