// The threshold and the last world, as marks on a figure. core/figures/row_marks.py does the same for a slide.
// @ts-check
/** @import { Figure } from "../state/types.js" */
/** @import { World } from "../table/types.js" */
/** @import { DrawnRow } from "./curves.js" */
import { isNamed } from "./curves.js";

const [INK, MUTED, PAPER, PALE] = ["#1c2530", "#55616e", "#ffffff", "1c"];
const [DOT, FAINT_DOT, RING, THUMB] = [11, 6, 20, 14];

/**
 * `at` is what the figure answers: the rate under the pointer, or else the one that is `set`.
 * @typedef {{ at: number, set: number | null, isLowest: boolean }} Threshold
 * @typedef {{ x: number[], y: number[] }} Curve
 */

/** @type {(figure: Figure, rows: DrawnRow[], threshold: Threshold) => Figure} */
export function withShades(figure, rows, threshold) {
  const shades = rows.flatMap(({ name, line, rate }) => {
    const curve = rate && figure.data.find(isNamed(name));
    if (!curve) return [];
    const part = partOf(curve, threshold.at, threshold.isLowest);
    return [{ name: `${name}-beyond`, ...part, fill: "tozeroy", fillcolor: line.color + PALE }];
  });
  return withLine({ ...figure, data: [...shades, ...figure.data] }, threshold);
}

/** @type {(figure: Figure, rows: DrawnRow[], threshold: Threshold) => Figure} */
export function withCrossings(figure, rows, threshold) {
  const { at } = threshold;
  const crossings = rows.flatMap(({ name, line, rate }) =>
    rate && isOnAxis(figure, at) ? [dot(`${name}-at`, at, rate.cdf(at), line.color)] : [],
  );
  const { data, layout } = withThumb(withLine(figure, threshold), threshold);
  return { data: [...data, ...crossings], layout };
}

/** The integral, shaded only as far as the threshold. @type {(figure: Figure, threshold: Threshold) => Figure} */
export function withAreaSoFar({ data: [area, ...others], layout }, threshold) {
  const data = [{ ...area, ...partOf(area, threshold.at, true) }, ...others];
  return withThumb(withLine({ data, layout }, threshold), threshold);
}

/** Each draw is a dot under its own curve, and the first has a ring. @type {(figure: Figure, rows: DrawnRow[], world: World) => Figure} */
export function withWorld({ data, layout }, rows, world) {
  const [[start, end], [, top]] = [layout.xaxis.range, layout.yaxis.range];
  const faint = dot("other-draws", 0, 0, MUTED, FAINT_DOT);
  [faint.x, faint.y] = [[], []];
  const marks = world.rates.flatMap((drawn, place) => {
    if (drawn === null) return [];
    const [x, row] = [Math.min(Math.max(drawn, start), end), rows.find((it) => it.place === place)];
    const [name, height] = [`row-${place + 1}`, Math.min(row?.rate?.density(x) ?? 0, top)];
    const ring = world.first.includes(place)
      ? [
          dot(`${name}-ring`, x, height / 2, INK, RING),
          dot(`${name}-gap`, x, height / 2, PAPER, RING - 4),
        ]
      : [];
    if (!row) {
      faint.x.push(x);
      faint.y.push(0);
      return ring;
    }
    const stem = {
      name: `${name}-stem`,
      x: [x, x],
      y: [0, height],
      line: { ...row.line, width: 1.25 },
    };
    return [stem, ...ring, dot(`${name}-draw`, x, height / 2, row.line.color)];
  });
  return { data: [...data, ...marks, faint], layout };
}

/** @type {(figure: Figure, threshold: Threshold) => Figure} */
function withLine({ data, layout }, { at, set }) {
  /** @type {(name: string, x: number, dash: string) => object} */
  const pole = (name, x, dash) => {
    const line = { color: INK, width: 1.5, dash };
    return { type: "line", name, line, x0: x, x1: x, yref: "paper", y0: 0, y1: 1 };
  };
  const shapes = set === null ? [] : [pole("threshold", set, "solid")];
  if (at !== set) shapes.push(pole("pointed", at, "3px,3px"));
  return { data, layout: { ...layout, shapes } };
}

/** The slider's own thumb is on another plot. @type {(figure: Figure, threshold: Threshold) => Figure} */
const withThumb = (figure, { set }) =>
  set !== null && isOnAxis(figure, set)
    ? { ...figure, data: [...figure.data, dot("thumb", set, 0, INK, THUMB)] }
    : figure;

/** @type {(figure: Figure, x: number) => boolean} */
const isOnAxis = ({ layout: { xaxis } }, x) => x >= xaxis.range[0] && x <= xaxis.range[1];

/** @type {(name: string, x: number, y: number, color: string, size?: number) => Curve & { name: string }} */
function dot(name, x, y, color, size = DOT) {
  const mark = { name, mode: "markers", x: [x], y: [y], marker: { color, size } };
  return mark;
}

/** The area on one side of a rate. @type {(curve: Curve, at: number, isLeft: boolean) => Curve & { line: object }} */
function partOf({ x, y }, at, isLeft) {
  const cut = Math.min(Math.max(at, x[0]), x[x.length - 1]);
  const next = Math.max(
    x.findIndex((each) => each >= cut),
    1,
  );
  const along = (cut - x[next - 1]) / (x[next] - x[next - 1]) || 0;
  const height = y[next - 1] + along * (y[next] - y[next - 1]);
  const line = { width: 0 };
  return isLeft
    ? { x: [...x.slice(0, next), cut], y: [...y.slice(0, next), height], line }
    : { x: [cut, ...x.slice(next)], y: [height, ...y.slice(next)], line };
}
