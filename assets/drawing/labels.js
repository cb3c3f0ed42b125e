// Finds a clear place for each curve's label: the one piece of label placing in the product.
import { levelsBetween } from "./lines.js";
import { pointing, shortened, textMark, unescaped, widthOf } from "./text.js";

/** In pixels. */
const [CELL, MARGIN] = [4, 4];
const MOST_ANCHORS = 36;
const DIRECTIONS = [[1, -1], [-1, -1], [1, 0], [-1, 0], [0, -1], [1, 1], [-1, 1], [0, 1]]; // prettier-ignore
/** How far a label may stand from its curve, in font sizes. */
const REACHES = [0.3, 1.2, 2.5, 4.5, 8];
const COSTS = { pole: 600, struck: 260, ink: 130, reach: 1.2, drift: 0.12, rival: 55, turn: 40 };

/** In pixels: a label does not follow so small a move of its curve. */
const STILL = 8;
/** How far down the plot's side a label may stand, for a curve that lies beyond it. */
const EDGE = [0.9, 0.7, 0.5, 0.3, 0.1];

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const nearestIn = ({ left, right, top, bottom }, [x, y]) => [
  Math.min(Math.max(x, left), right),
  Math.min(Math.max(y, top), bottom),
];
const spanning = ([x0, y0], [x1, y1]) => ({
  left: Math.min(x0, x1),
  right: Math.max(x0, x1),
  top: Math.min(y0, y1),
  bottom: Math.max(y0, y1) + 2,
});

/**
 * `runs` has every trace's points by name, and `poles` and `taken` the boxes of lines and of other
 * labels. A label keeps its place in `memory` while that stays clear, so that it does not dance.
 * One that `isMoving` is in a drag: it only keeps off other labels, and is placed well afterwards.
 */
export function curveLabelMarks(labels, runs, { poles, taken }, frame, memory) {
  // The many faint lines of a long table come as one trace, and a label may lie on those.
  const curves = [...runs.values()].filter((each) => each.length === 1).flat();
  const [placed, pointers, names] = [[...taken], [], namesOf(labels, frame)];
  return labels.flatMap((label, number) => {
    const { left, right, top, bottom, font: size } = frame;
    const [wanted, own] = [[frame.x(label.x), frame.y(label.y)], runs.get(label.name) ?? []];
    const isSeen = ([x, y]) => x >= left && x <= right && y < bottom - 2 && y >= top;
    // A dragged row's label stops at the edge when its curve has gone past.
    const slack = label.isMoving ? -1 : 1;
    const side = (wanted[0] > right + slack) - (wanted[0] < left - slack);
    const beyond = side && !own.some((run) => run.some(isSeen)) ? side : 0;
    const text = pointing(names[number], beyond);
    const shape = [widthOf(text, size) + 2, 1.25 * size];
    const signature = `${text} ${frame.width} ${frame.height}`;
    const edge = EDGE.map((down) => [beyond > 0 ? right : left, top + down * (bottom - top)]);
    const last = memory.get(label.name);
    const moved = last?.signature === signature ? distance(wanted, last.wanted) : Infinity;
    const isClear = (boxes) => !boxes.some((box) => meet(box, last.box));
    let spot = last;
    if (label.isMoving) {
      if (moved > STILL / 4 || !isClear(placed)) {
        const anchors = beyond ? edge : [[wanted[0], Math.max(wanted[1], top)]];
        const around = { poles: [], placed, curves, side: last?.side };
        spot = bestSpot(anchors, wanted, shape, around, frame);
      }
    } else if (moved > STILL || last.isRough || !isClear([...poles, ...placed])) {
      const inView = pointsInView(own, frame);
      const raised = inView.filter(isSeen);
      const anchors = spread(beyond ? edge : raised.length ? raised : inView, wanted);
      const rivals = curves.filter((run) => run !== own[0]);
      spot = bestSpot(anchors, wanted, shape, { poles, placed, pointers, curves, rivals }, frame);
    }
    if (spot !== last) memory.set(label.name, (spot &&= { ...spot, signature, wanted }));
    // A label that fits nowhere is left out, not piled on another.
    if (!spot) return [];
    spot.isRough = label.isMoving;
    placed.push(spot.box);
    pointers.push(spot.line);
    // The very same marks, while it stays put.
    if (spot.frame !== frame || spot.colour !== label.font.color)
      Object.assign(spot, {
        frame,
        colour: label.font.color,
        marks: marksFor(label, text, spot, Boolean(beyond), frame),
      });
    return spot.marks;
  });
}

/** Shortened to fit, unless two would then be the same. */
function namesOf(labels, { left, right, font }) {
  const whole = labels.map(({ text }) => unescaped(text));
  const short = whole.map((name) =>
    shortened(name, font, Math.max(0.4 * (right - left), 10 * font)),
  );
  return short.map((name, at) =>
    short.indexOf(name) === short.lastIndexOf(name) ? name : whole[at],
  );
}

function marksFor(label, text, { box, anchor: [x, y] }, isOffAxis, { font: size }) {
  const colour = label.font.color;
  const place = { x: box.left + 1, y: (box.top + box.bottom) / 2, size, colour, anchor: "start" };
  const words = { ...textMark(`${label.name}-label`, text, place), name: `${label.name}-label` };
  Object.assign(words.attributes, { stroke: "#fff", "stroke-width": 3, "paint-order": "stroke" });
  const end = nearestIn(box, [x, y]);
  const d = isOffAxis
    ? ""
    : `M${x.toFixed(1)},${y.toFixed(1)}L${end.map((each) => each.toFixed(1))}`;
  return [{ key: `${label.name}-leader`, tag: "path", attributes: { d, stroke: colour } }, words];
}

function bestSpot(
  anchors,
  wanted,
  [width, height],
  { poles, placed, pointers, curves, rivals, side },
  frame,
) {
  let best = null;
  for (const reach of REACHES.map((ems) => ems * frame.font)) {
    for (const anchor of anchors) {
      const [x, y] = anchor;
      const drift = COSTS.drift * Math.hypot(x - wanted[0], y - wanted[1]);
      // Nearest first, so once the distance alone costs more, nothing further can win.
      if (best && best.cost <= drift + COSTS.reach * reach) break;
      const isShared = rivals && crossings(rivals, spanning(anchor, anchor));
      for (const direction of DIRECTIONS) {
        const [across, down] = direction;
        const left = x + across * reach + ((across - 1) * width) / 2;
        const top = y + down * reach + ((down - 1) * height) / 2;
        const box = { left, top, right: left + width, bottom: top + height };
        const isInside = left > frame.left && box.right < frame.width && top >= frame.top - 4;
        if (!isInside || box.bottom > frame.bottom || placed.some((each) => meet(each, box)))
          continue;
        const line = spanning(anchor, nearestIn(box, anchor));
        const cost =
          drift +
          COSTS.reach * reach +
          (side && side !== direction ? COSTS.turn : 0) +
          COSTS.ink * crossings(curves, box) +
          (poles.some((pole) => meet(pole, box)) ? COSTS.pole : 0) +
          // With another curve across its line, and more so at its start, a label could be that one's.
          (rivals && crossings(rivals, line) ? COSTS.rival * (isShared ? 3 : 1) : 0) +
          (rivals && placed.some((each) => meet(each, line)) ? COSTS.struck : 0) +
          (pointers?.some((each) => meet(each, box)) ? COSTS.struck : 0);
        if (!best || cost < best.cost) best = { box, line, anchor, cost, side: direction };
      }
    }
  }
  return best;
}

function spread(points, [x, y]) {
  const away = (point) => Math.hypot(point[0] - x, point[1] - y);
  const stride = Math.ceil(points.length / MOST_ANCHORS);
  const nearest = points.reduce((a, b) => (away(b) < away(a) ? b : a), points[0]);
  const some = points.filter((point, at) => at % stride === 0 || point === nearest);
  return some.sort((a, b) => away(a) - away(b));
}

/** Points every few pixels along the part of a curve that is inside the plot. */
function pointsInView(runs, { left, right, top, bottom }) {
  const points = [];
  for (const run of runs) {
    for (let at = 1; at < run.length; at += 1) {
      const [[x0, y0], [x1, y1]] = [run[at - 1], run[at]];
      const steps = Math.min(Math.ceil(Math.hypot(x1 - x0, y1 - y0) / CELL), 400);
      for (let step = 0; step < steps; step += 1) {
        const [x, y] = [x0 + ((x1 - x0) * step) / steps, y0 + ((y1 - y0) * step) / steps];
        if (x >= left && x <= right && y >= top && y <= bottom + 1) points.push([x, y]);
      }
    }
  }
  return points;
}

/** How many of these curves pass through a box, or just beside it. */
const crossings = (curves, { left, right, top, bottom }) =>
  curves.filter((run) => {
    const [highest, lowest] = levelsBetween(left - MARGIN, right + MARGIN, run);
    return highest < bottom + MARGIN / 2 && lowest > top - MARGIN / 2;
  }).length;
