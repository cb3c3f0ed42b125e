// A bar trace with a bar at each whole number. With `meta.caps`, only the top of each is drawn.
// @ts-check
import { tenths } from "./text.js";

/** In pixels: bars that are closer have no gaps, and make one outline. */
const LEAST_PITCH = 4;

/**
 * @param {{ x: number[], y: number[], marker: { color: string }, meta?: { caps?: boolean } }} trace
 * @param {{ x: (value: number) => number, y: (value: number) => number, unit: number, top: number }} frame
 */
export function barAttributes({ x: xs, y: ys, marker, meta }, { x, y, unit, top }) {
  const [ground, pitch] = [tenths(y(0)), x(1) - x(0)];
  const half = pitch < LEAST_PITCH ? Math.max(pitch / 2, 0.75) : 0.42 * pitch;
  const level = (/** @type {number} */ height) => tenths(Math.max(y(height), top));
  let d = "";
  if (pitch >= LEAST_PITCH) {
    xs.forEach((count, at) => {
      const [left, right] = [tenths(x(count) - half), tenths(x(count) + half)];
      d += meta?.caps
        ? `M${left},${level(ys[at])}H${right}`
        : `M${left},${ground}V${level(ys[at])}H${right}V${ground}Z`;
    });
  } else if (xs.length) {
    // The highest bar in each column of pixels.
    const stride = Math.ceil(1 / pitch);
    d = `M${tenths(x(xs[0]) - half)},${ground}V${level(ys[0])}`;
    for (let at = 0; at < xs.length; at += stride)
      d += `L${tenths(x(xs[at]))},${level(Math.max(...ys.slice(at, at + stride)))}`;
    d += `H${tenths(x(xs[xs.length - 1]) + half)}V${ground}`;
  }
  return meta?.caps
    ? {
        d,
        stroke: marker.color,
        "stroke-width": (pitch < LEAST_PITCH ? 1.5 : 2.25) * unit,
        fill: "none",
      }
    : { d, fill: marker.color };
}
