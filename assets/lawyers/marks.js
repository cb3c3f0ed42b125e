// Moves the marks of core/figures/row_marks.py to the threshold and the world that the link has now.
// @ts-check
/** @import { Figure } from "../state/types.js" */
/** @import { World } from "../table/types.js" */
/** @import { Plots } from "./curves.js" */
import { isNamed, moved } from "./curves.js";

/** @typedef {{ x: number[], y: number[] }} Curve */

const UNSEEN = { visible: false };

/** @type {(plots: Plots, at: number | null, isLowest: boolean, world?: World) => Record<string, Figure>} */
export function withMarks({ densities, cdfs, rows, axes: { span, top } }, at, isLowest, world) {
  const spots = (world?.rates ?? []).map((drawn, place) => {
    if (drawn === null) return null;
    const x = Math.min(Math.max(drawn, span[0]), span[1]);
    return [x, Math.min(rows.find((row) => row.place === place)?.rate?.density(x) ?? 0, top) / 2];
  });
  const first = dots(world?.first.map((place) => spots[place] ?? null) ?? []);
  const others = dots(spots.filter((_, place) => !rows.some((row) => row.place === place)));
  /** @type {Record<string, object>} */
  const marks = {
    threshold: line(at),
    "first-ring": first,
    "first-gap": first,
    "other-draws": others,
  };
  for (const { name, place, rate } of rows) {
    const [curve, spot] = [densities.data.find(isNamed(name)), spots[place] ?? null];
    const crosses = at !== null && at >= span[0] && at <= span[1];
    marks[`${name}-beyond`] = rate && at !== null ? partOf(curve, at, isLowest) : UNSEEN;
    marks[`${name}-at`] = dots(rate && crosses ? [[at, rate.cdf(at)]] : []);
    marks[`${name}-stem`] = dots(spot ? [0, 2].map((times) => [spot[0], times * spot[1]]) : []);
    marks[`${name}-draw`] = dots([spot]);
  }
  return { densities: moved(densities, marks), cdfs: moved(cdfs, marks) };
}

/** The integral, shaded only as far as the threshold. @type {(figure: Figure, at: number | null) => Figure} */
export function withAreaSoFar(figure, at) {
  const area = partOf(figure.data.find(isNamed("product")), at ?? Infinity, true);
  return moved(figure, { threshold: line(at), area });
}

/** @param {number | null} at */
const line = (at) => (at === null ? UNSEEN : { x0: at, x1: at, visible: true });

/** @param {(number[] | null)[]} spots */
function dots(spots) {
  const found = spots.filter((spot) => spot !== null);
  return found.length
    ? { x: found.map(([x]) => x), y: found.map(([, y]) => y), visible: true }
    : UNSEEN;
}

/** The area on one side of a rate. @type {(curve: Curve, at: number, isLeft: boolean) => Curve & { visible: true }} */
function partOf({ x, y }, at, isLeft) {
  const cut = Math.min(Math.max(at, x[0]), x[x.length - 1]);
  const next = x.findIndex((each) => each >= cut) || 1;
  const along = (cut - x[next - 1]) / (x[next] - x[next - 1]) || 0;
  const height = y[next - 1] + along * (y[next] - y[next - 1]);
  return isLeft
    ? { x: [...x.slice(0, next), cut], y: [...y.slice(0, next), height], visible: true }
    : { x: [cut, ...x.slice(next)], y: [height, ...y.slice(next)], visible: true };
}
