// One row's rate, from its counts: just enough to draw its curves and read an area in a drag.
// It mirrors `describe` in core/numbers/methods.py, and a test holds the two together.
// @ts-check
import { Beta } from "../numbers/beta.js";

const TAIL = 1e-5;
const NORMAL_TAIL = 4.3;

/**
 * `massAt` is that of a point mass, and `low` and `high` bound nearly all the area.
 * @typedef {{ density: (x: number) => number, cdf: (x: number) => number,
 *   massAt: (x: number) => number, low: number, high: number }} Rate
 */

/** Null for a row that takes no part. @type {(wins: number, losses: number, method: string, prior: number[]) => Rate | null} */
export function rateOf(wins, losses, method, [a, b]) {
  if (wins + losses === 0) return null;
  if (method === "normal") return wins * losses ? normal(wins, losses) : null;
  if (method === "bayes") return mixture([[wins + a, losses + b]]);
  return mixture([
    [wins, losses + 1],
    [wins + 1, losses],
  ]);
}

/** A part with a shape of 0 is a point mass at that end. @type {(shapes: number[][]) => Rate} */
function mixture(shapes) {
  const curves = shapes.filter(([a, b]) => a * b).map(([a, b]) => new Beta(a, b));
  const points = shapes.filter(([a, b]) => !(a * b)).map(([a]) => Number(a > 0));
  const [first, second] = curves;
  const weight = 1 / shapes.length;
  const massUpTo = (/** @type {number} */ x) => points.filter((at) => at <= x).length;
  return {
    density: (x) => weight * (first.density(x) + (second?.density(x) ?? 0)),
    cdf: (x) => weight * (first.cdf(x) + (second?.cdf(x) ?? (points.length && massUpTo(x)))),
    massAt: (x) => points.filter((at) => at === x).length / 2,
    low: Math.min(...curves.map((part) => part.quantile(TAIL)), ...points),
    high: Math.max(...curves.map((part) => part.quantile(1 - TAIL)), ...points),
  };
}

/** @type {(wins: number, losses: number) => Rate} */
function normal(wins, losses) {
  const trials = wins + losses;
  const [mean, sd] = [wins / trials, Math.sqrt((wins * losses) / trials ** 3)];
  const height = (/** @type {number} */ z) => Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
  /** Φ(z) = ½ + φ(z) (z + z³/3 + z⁵/15 + …). @param {number} x */
  const cdf = (x) => {
    const z = Math.min(Math.max((x - mean) / sd, -8), 8);
    let sum = 0;
    for (let term = z, odd = 3; sum + term !== sum; term *= (z * z) / odd, odd += 2) sum += term;
    return 0.5 + height(z) * sum;
  };
  return {
    density: (x) => height((x - mean) / sd) / sd,
    cdf,
    massAt: () => 0,
    low: mean - NORMAL_TAIL * sd,
    high: mean + NORMAL_TAIL * sd,
  };
}
