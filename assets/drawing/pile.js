// A bar trace whose bars are counts, as piles of dots that close up into bars as they grow.
// @ts-check
import { tenths } from "./text.js";

const LARGEST_DOT = 9;

/**
 * @param {{ x: number[], y: number[], customdata: number[], marker: { color: string } }} trace
 * @param {{ x: (value: number) => number, y: (value: number) => number, unit: number, top: number }} frame
 */
export function pileAttributes({ x: xs, y: ys, customdata: counts, marker }, { x, y, unit, top }) {
  const [ground, dot] = [y(0), Math.min(x(xs[1]) - x(xs[0]) - 1, LARGEST_DOT * unit)];
  const first = counts.findIndex(Boolean);
  const pitch = Math.min(dot, first < 0 ? dot : (ground - y(ys[first])) / counts[first]);
  const areApart = pitch > dot / 2;
  const columns = counts.map((count, at) => {
    const [foot, height] = areApart
      ? [ground - dot / 2, (count - 0.99) * pitch]
      : [ground, count * pitch];
    return count ? `M${tenths(x(xs[at]))},${foot}V${Math.max(foot - height, top)}` : "";
  });
  return {
    d: columns.join(""),
    stroke: marker.color,
    "stroke-width": dot,
    "stroke-linecap": areApart ? "round" : "butt",
    "stroke-dasharray": areApart ? `0,${pitch}` : "none",
  };
}
