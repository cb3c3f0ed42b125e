// Redraws the curves of a row whose counts have moved on since core drew them.
// @ts-check
/** @import { Figure } from "../state/types.js" */
/** @import { Axes, NamedRow, TableAnswer } from "../table/types.js" */
/** @import { Rate } from "./rate.js" */
import { splitCells } from "../table/cells.js";
import { countsIn } from "./counts.js";
import { rateOf } from "./rate.js";

const POINTS = 80;
/** Finest at the ends, where a density can be steep without limit. */
const ACROSS = Array.from(
  { length: POINTS + 1 },
  (_, n) => (1 - Math.cos((Math.PI * n) / POINTS)) / 2,
);

/** @typedef {NamedRow & { name: string, rate: Rate | null }} DrawnRow Its `name` is its traces'. */
/**
 * @typedef {object} Plots
 * @property {Figure} densities
 * @property {Figure} cdfs
 * @property {DrawnRow[]} rows
 * @property {Axes} axes
 * @property {(row: string) => Rate | null} rateOf
 */

/** Core's two figures, on the axes that the answer calls for. @type {(answer: TableAnswer) => Plots} */
export function plotsOf({ figures, named, axes, shapes, fields }) {
  /** @param {string} text */
  const rateOfRow = (text) => {
    const counts = countsIn(text);
    return counts && rateOf(counts.wins, counts.losses, fields.method, shapes);
  };
  const rows = named.map((row) => ({
    ...row,
    name: `row-${row.place + 1}`,
    rate: rateOfRow(row.text),
  }));
  const [[densities], [cdfs]] = [figures.densities, figures.cdfs];
  const plots = { densities, cdfs, rows, axes, rateOf: rateOfRow };
  const { xaxis, yaxis } = densities.layout;
  if (`${[xaxis.range, yaxis.range[1]]}` === `${[axes.span, axes.top]}`) return plots;
  /** @type {(figure: Figure, up: object) => Figure} */
  const refitted = ({ data, layout }, up) => ({
    data,
    layout: { ...layout, xaxis: { ...xaxis, range: axes.span }, yaxis: { ...layout.yaxis, ...up } },
  });
  plots.densities = refitted(densities, { range: [0, axes.top] });
  plots.cdfs = refitted(cdfs, {});
  return rows.reduce(redrawn, plots);
}

/** The same plots, for these `row` parameters. @type {(plots: Plots, texts: string[]) => Plots} */
export function followed(plots, texts) {
  return plots.rows.reduce((soFar, row) => {
    const text = texts[row.place] ?? row.text;
    // Another name is another row, which has taken this one's place.
    if (text === row.text || splitCells(text).name !== splitCells(row.text).name) return soFar;
    return countsIn(text) ? redrawn(soFar, { ...row, text, rate: plots.rateOf(text) }) : soFar;
  }, plots);
}

/** @type {(plots: Plots, row: DrawnRow) => Plots} */
export function redrawn(plots, row) {
  const [{ span, top }, { rate }] = [plots.axes, row];
  const x = rate ? gridOf(rate, span) : [];
  const density = x.map((at) => Math.min(rate?.density(at) ?? 0, 2 * top));
  const cdf = x.map((at) => rate?.cdf(at) ?? 0);
  const level = plots.cdfs.layout.annotations.find(isNamed(row.name))?.y ?? 0.5;
  return {
    ...plots,
    rows: plots.rows.map((each) => (each.place === row.place ? row : each)),
    densities: withCurve(plots.densities, row, x, density, (y) => (y < top ? y : 0)),
    cdfs: withCurve(plots.cdfs, row, x, cdf, (y) => -Math.abs(y - level)),
  };
}

/** @type {(rate: Rate, span: number[]) => number[]} */
function gridOf(rate, [start, end]) {
  const within = (/** @type {number} */ x) => Math.min(Math.max(x, start), end);
  const [low, high] = [within(rate.low), within(rate.high)];
  const width = high - low;
  const inside = ACROSS.map((share) => low + share * width);
  return [start, low - width / 4, ...inside, high + width / 4, end].map(within);
}

/** Its label goes to the point that `suits` it best. @type {(figure: Figure, row: DrawnRow, x: number[], y: number[], suits: (y: number) => number) => Figure} */
function withCurve(figure, { name }, x, y, suits) {
  const best = y.reduce((soFar, each, at) => (suits(each) > suits(y[soFar]) ? at : soFar), 0);
  const visible = x.length > 0;
  return moved(
    figure,
    { [name]: { x, y, visible } },
    { [name]: { x: x[best], y: y[best], visible } },
  );
}

/** With these changes to its marks and its labels, by name. @type {(figure: Figure, marks: Record<string, object>, labels?: Record<string, object>) => Figure} */
export function moved({ data, layout }, marks, labels = {}) {
  /** @type {(all: any[], changes: Record<string, object>) => any[]} */
  const each = (all, changes) =>
    all.map((it) => (changes[it.name] ? { ...it, ...changes[it.name] } : it));
  const [shapes, annotations] = [each(layout.shapes, marks), each(layout.annotations, labels)];
  return { data: each(data, marks), layout: { ...layout, shapes, annotations } };
}

export const isNamed = (/** @type {string} */ name) => (/** @type {{ name: string }} */ mark) =>
  mark.name === name;
