// Poles with their labels flying above the plot, as core/figures/coin_marks.py sets them out.
import { stroke } from "./lines.js";
import { pointing, textMark, unescaped, widthOf } from "./text.js";

const [FAN, ELBOW, GAP, ROW_MIDDLE] = [6, 10, 5, 12];

export function flagMarks(pairs, frame) {
  const { width, font: size, unit, left, right, top, bottom } = frame;
  const flags = pairs.map(([label, pole]) => {
    const exact = frame.x(label.x);
    const beyond = (exact > right + 0.5) - (exact < left - 0.5);
    const text = pointing(unescaped(label.text), beyond);
    const [x, side] = [Math.min(Math.max(exact, left), right), label.xanchor === "left" ? 1 : -1];
    return { label, pole, text, x, side, beyond, row: label.yshift, width: widthOf(text, size) };
  });
  const room = ({ x }, side) => (side > 0 ? width - x : x - left) - (GAP + 3 * FAN) * unit;
  const shortfall = (turn) =>
    Math.max(...flags.map((flag) => flag.width - room(flag, turn * flag.side)));
  const byRow = () => [...flags].sort((a, b) => b.row - a.row);
  if (shortfall(1) > 0 && shortfall(-1) < shortfall(1)) {
    // Flying the other way, they must stand in the opposite order.
    const rows = byRow().map(({ row }) => row);
    for (const flag of byRow()) Object.assign(flag, { side: -flag.side, row: rows.pop() });
  }
  // Close poles fan out at the top, so that each is seen to carry its own flag.
  const taller = {};
  for (const flag of byRow()) {
    const { x, side } = flag;
    const last = taller[side];
    const least = last ? last.foot + (last.x === x ? 0 : side * FAN * unit) : x;
    flag.foot = side > 0 ? Math.max(x, least) : Math.min(x, least);
    taller[side] = flag;
  }
  return flags.flatMap(({ label, pole, text, x, side, beyond, row, foot }) => {
    const [y, start] = [top - (row + ROW_MIDDLE) * unit, foot + side * GAP * unit];
    const [anchor, space] = side > 0 ? ["start", width - 1 - start] : ["end", start - left];
    const place = { x: start, y, size, colour: label.font.color, anchor, room: space };
    const d = `M${x.toFixed(1)},${bottom}V${top + ELBOW * unit}L${foot.toFixed(1)},${top}V${y - size / 2}`;
    const nearest = Math.min(...flags.map((other) => Math.abs(other.x - x) || Infinity));
    const attributes = {
      ...thinned(pole.line, nearest, unit),
      "stroke-opacity": pole.opacity ?? 1,
      d: beyond ? "" : d,
    };
    const name = `${pole.name}-line`;
    return [
      { key: name, name, tag: "path", attributes, box: { left: x - 2, right: x + 2, top, bottom } },
      { ...textMark(`${label.name}-flag`, text, place), name: `${label.name}-label` },
    ];
  });
}

/** Lines nearer than their own width would merge into a striped bar. */
function thinned(line, nearest, unit) {
  const width = Math.min(line.width, Math.max(nearest - 1.5, 1) / unit);
  return stroke({ ...line, width, dash: nearest < 3 ? "solid" : line.dash }, unit);
}
