// A bar trace whose bars are counts, as piles of dots that close up into bars as they grow.
// @ts-check
import { barAttributes } from "./bars.js";
import { tenths } from "./text.js";

const LARGEST_DOT = 9;

/**
 * @param {{ x: number[], y: number[], customdata?: number[], marker: { color: string } }} trace
 * @param {{ x: (value: number) => number, y: (value: number) => number, unit: number, top: number }} frame
 */
export function pileAttributes(trace, frame) {
  const [{ x: xs, y: ys, customdata: counts, marker }, { x, y, unit, top }] = [trace, frame];
  if (!counts) return barAttributes(trace, frame);
  const [ground, dot] = [y(0), Math.min(x(xs[1]) - x(xs[0]) - 1, LARGEST_DOT * unit)];
  const most = Math.max(...counts, 1);
  const [height, room] = [ground - y(Math.max(...ys)), ground - top];
  // They are to scale once they fit. Before that, each coin is a dot.
  const pitch = height <= room ? height / most : Math.min(dot, room / most);
  const areApart = pitch > dot / 2 && pitch <= dot;
  const columns = counts.map((count, at) => {
    const [foot, length] = areApart
      ? [ground - dot / 2, (count - 0.99) * pitch]
      : [ground, count * pitch];
    return count ? `M${tenths(x(xs[at]))},${foot}V${foot - length}` : "";
  });
  return {
    d: columns.join(""),
    stroke: marker.color,
    "stroke-width": dot,
    "stroke-linecap": areApart ? "round" : "butt",
    "stroke-dasharray": areApart ? `0,${pitch}` : "none",
  };
}
