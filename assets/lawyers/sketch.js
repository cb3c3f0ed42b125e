// The curves of a link's rows, for as long as a copy waits for Python to answer it.
// @ts-check
/** @import { Figure, Link } from "../state/types.js" */
import { roundUp } from "../drawing/axes.js";
import { escaped } from "../drawing/text.js";
import { plainPrior, textOf, textsOf } from "../state/link.js";
import { splitCells } from "../table/cells.js";
import { say } from "../words/language.js";
import { countsIn } from "./counts.js";
import { redrawn } from "./curves.js";
import { rateOf } from "./rate.js";

/**
 * Null if it takes core to read the prior, or to choose which rows to name. A row that only core
 * can read is left out.
 * `blank` is from core/tabs/lawyers_plots.py.
 * @type {(link: Link, blank: Figure) => Record<string, Figure> | null}
 */
export function sketchedPlots(link, { data, layout }) {
  const [texts, prior] = [textsOf(link, "row"), plainPrior(link)];
  if (!prior || textOf(link, "method") !== "bayes" || texts.length > data.length) return null;
  const rows = texts.flatMap((text, place) => {
    const { wins, losses } = countsIn(text) ?? { wins: 0, losses: 0 };
    const rate = rateOf(wins, losses, "bayes", prior);
    if (!rate) return [];
    // The peak may be without limit, so the axis goes by the height at the mean.
    const mean = (wins + prior[0]) / (wins + losses + prior[0] + prior[1]);
    return [{ place, name: data[place].name, rate, height: 1.5 * rate.density(mean) }];
  });
  if (!rows.length) return null;
  const ends = rows.flatMap(({ rate }) => [rate.low, rate.high]);
  const step = roundUp((Math.max(...ends) - Math.min(...ends)) / 20);
  const low = step * Math.floor(Math.min(...ends) / step);
  const high = step * Math.ceil(Math.max(...ends) / step);
  const top = Math.max(...rows.map(({ height }) => height));
  const annotations = texts.map((text, place) => ({
    ...layout.annotations[place],
    text: escaped(splitCells(text).name.trim()),
    y: (place + 1) / (texts.length + 1),
  }));
  const xaxis = { ...layout.xaxis, range: [low, high] };
  /** @type {(height: number, text: string) => Figure} */
  const upTo = (height, text) => {
    const yaxis = { ...layout.yaxis, range: [0, height], title: { text } };
    return { data, layout: { ...layout, annotations, xaxis, yaxis } };
  };
  const figures = { densities: upTo(top, say("density")), cdfs: upTo(1.02, say("CDF")) };
  const bare = { ...figures, rows, axes: { span: [low, high], top } };
  const { densities, cdfs } = /** @type {any[]} */ (rows).reduce(redrawn, bare);
  return { densities, cdfs };
}
