// Poles with their labels flying above the plot, as core/figures/coin_marks.py sets them out.
import { stroke } from "./lines.js";
import { pointing, tenths, textMark, unescaped, widthOf } from "./text.js";

const [FAN, ELBOW, GAP, ROW_MIDDLE] = [6, 10, 5, 12];

export function flagMarks(pairs, frame) {
  if (!pairs.length) return [];
  const flags = pairs.map(([label, pole]) => flagOf(label, pole, frame));
  const fromTop = flags.toSorted((a, b) => b.row - a.row);
  const short = shortfall(flags, 1, frame);
  if (short > 0 && shortfall(flags, -1, frame) < short) {
    // Flying the other way, they must stand in the opposite order.
    const rows = fromTop.map(({ row }) => row);
    for (const flag of fromTop) Object.assign(flag, { side: -flag.side, row: rows.pop() });
    fromTop.sort((a, b) => b.row - a.row);
  }
  // Close poles fan out at the top, so that each is seen to carry its own flag.
  let [leftward, rightward] = [];
  for (const flag of fromTop) {
    const { x, side } = flag;
    const last = side > 0 ? rightward : leftward;
    const least = last ? last.foot + (last.x === x ? 0 : side * FAN * frame.unit) : x;
    flag.foot = side > 0 ? Math.max(x, least) : Math.min(x, least);
    if (side > 0) rightward = flag;
    else leftward = flag;
  }
  return flags.flatMap((flag) => [poleMark(flag, flags, frame), labelMark(flag, frame)]);
}

function flagOf(label, pole, { x: scale, left, right, font }) {
  const exact = scale(label.x);
  const beyond = (exact > right + 0.5) - (exact < left - 0.5);
  const text = pointing(unescaped(label.text), beyond);
  const x = Math.min(Math.max(exact, left), right);
  const side = label.xanchor === "left" ? 1 : -1;
  const width = widthOf(text, font);
  return { label, pole, text, x, foot: x, side, beyond, row: label.yshift, width };
}

/** How much room the flags lack, flying as asked (`turn` is 1) or the other way (−1). */
function shortfall(flags, turn, { width: edge, left, unit }) {
  let most = -Infinity;
  for (const { x, side, width } of flags)
    most = Math.max(most, width - (turn * side > 0 ? edge - x : x - left));
  return most + (GAP + 3 * FAN) * unit;
}

const levelOf = (row, { top, unit }) => top - (row + ROW_MIDDLE) * unit;

function poleMark({ pole, x, foot, beyond, row }, flags, frame) {
  const { top, bottom, unit, font } = frame;
  const { color, width, dash } = pole.line;
  let nearest = Infinity;
  for (const other of flags) nearest = Math.min(nearest, Math.abs(other.x - x) || Infinity);
  // Lines nearer than their own width would merge into a striped bar.
  const thinned = Math.min(width, Math.max(nearest - 1.5, 1) / unit);
  const attributes = stroke({ color, width: thinned, dash: nearest < 3 ? "solid" : dash }, unit);
  attributes["stroke-opacity"] = pole.opacity ?? 1;
  attributes.d = beyond
    ? ""
    : `M${tenths(x)},${bottom}V${top + ELBOW * unit}L${tenths(foot)},${top}V${levelOf(row, frame) - font / 2}`;
  const name = `${pole.name}-line`;
  const box = { left: x - 2, right: x + 2, top, bottom };
  return { key: name, name, tag: "path", attributes, box };
}

function labelMark({ label, text, side, row, foot }, frame) {
  const x = foot + side * GAP * frame.unit;
  const mark = textMark(`${label.name}-flag`, text, {
    x,
    y: levelOf(row, frame),
    size: frame.font,
    colour: label.font.color,
    anchor: side > 0 ? "start" : "end",
    room: side > 0 ? frame.width - 1 - x : x - frame.left,
  });
  mark.name = `${label.name}-label`;
  return mark;
}
