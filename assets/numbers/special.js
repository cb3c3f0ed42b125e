// The incomplete Beta function and its inverse, for shapes from 0.01 to about 1e9. The coin's drag
// uses them, and so does Python in the browser, in place of SciPy's.

export const BELOW_ONE = 1 - Number.EPSILON / 2;

const ABOVE_ZERO = 1e-300;

/** ln Γ(x) less Stirling's approximation to it. */
function stirlingError(x) {
  let steps = 0;
  for (; x < 15; x += 1) steps += (x + 0.5) * Math.log1p(1 / x) - 1;
  const y = 1 / (x * x);
  return steps + (1 / 12 - y * (1 / 360 - y * (1 / 1260 - y * (1 / 1680 - y / 1188)))) / x;
}

/** ln of pᵃ(1 − p)ᵇ / B(a, b) at the mean p, with the huge terms cancelled by hand. */
export function logPeak(a, b) {
  const correction = stirlingError(a + b) - stirlingError(a) - stirlingError(b);
  return Math.log((a * b) / (2 * Math.PI * (a + b))) / 2 + correction;
}

/** (a + b) times the distance from x up to the mean, from the end that keeps its digits. */
function shortfall(a, b, x, rest) {
  return a > b ? (a + b) * rest - b : a - (a + b) * x;
}

/** ln of xᵃ(1 − x)ᵇ over its value at the mean. `rest` is 1 − x. */
export function logFall(a, b, x, rest) {
  const short = shortfall(a, b, x, rest);
  const left = short > a / 2 ? Math.log((x * (a + b)) / a) : Math.log1p(-short / a);
  const right = -short > b / 2 ? Math.log((rest * (a + b)) / b) : Math.log1p(short / b);
  return a * left + b * right;
}

/**
 * The area left of x, over xᵃ(1 − x)ᵇ / B(a, b), for x up to about the mean. It is the even part
 * of the usual continued fraction, written in terms of the shortfall so that nothing cancels.
 */
function tailRatio(a, b, x, rest) {
  const base = shortfall(a, b, x, rest) + 1;
  let value = (a * base) / (a + 1);
  let upper = value;
  let lower = 0;
  for (let n = 1, change = 0; Math.abs(change - 1) > 1e-15; n += 1) {
    const odd = a + 2 * n - 1;
    const even = (n * (b - n) * x) / odd;
    const top = ((a + n - 1) * (a + b + n - 1) * x * even) / odd;
    const bottom = n + even + ((a + n) * (base + n * (1 + rest))) / (odd + 2);
    lower = 1 / (bottom + top * lower);
    upper = bottom + top / upper;
    change = upper * lower;
    value *= change;
  }
  return 1 / value;
}

/** ln of the area left of x, given ln of xᵃ(1 − x)ᵇ / B(a, b) there. */
function logAreaLeft(a, b, x, rest, logHeight) {
  if (shortfall(a, b, x, rest) >= 0) return logHeight + Math.log(tailRatio(a, b, x, rest));
  return Math.log1p(-Math.exp(logHeight) * tailRatio(b, a, rest, x));
}

export function betainc(a, b, x, peak = logPeak(a, b)) {
  if (x <= 0 || x >= 1) return x <= 0 ? 0 : 1;
  return Math.exp(logAreaLeft(a, b, x, 1 - x, peak + logFall(a, b, x, 1 - x)));
}

/**
 * The odds x / (1 − x) with `area`, at most a half, to the left. In log odds the log of the area is
 * concave, so Newton's method closes in from any start.
 */
function oddsAt(a, b, area) {
  const peak = logPeak(a, b);
  // The start is a rough normal quantile, drawn in where a small b ends the tail in a cliff.
  const deviations = Math.sqrt((-Math.PI / 2) * Math.log(4 * area * (1 - area)));
  const cliff = deviations / Math.sqrt(b);
  const reach = Math.hypot(deviations / Math.sqrt(a), Math.log1p(cliff + cliff ** 2 / 2));
  let odds = (Math.max(a - 1 / 3, a / 3) / Math.max(b - 1 / 3, b / 3)) * Math.exp(-reach);
  for (let miss = 1; Math.abs(miss) > 1e-8;) {
    const x = odds / (1 + odds);
    const rest = 1 / (1 + odds);
    const logHeight = peak + logFall(a, b, x, rest);
    const logArea = logAreaLeft(a, b, x, rest, logHeight);
    miss = Math.log(area) - logArea;
    // Under a shape near 0.01, the answer can be too small for a float.
    if (odds === ABOVE_ZERO && miss < 0) break;
    const next = odds * Math.exp(miss * Math.exp(logArea - logHeight));
    odds = Math.min(Math.max(next, ABOVE_ZERO), 1 / ABOVE_ZERO);
  }
  return odds;
}

export function betaincinv(a, b, area) {
  if (area <= 0 || area >= 1) return area <= 0 ? 0 : 1;
  const odds = area <= 0.5 ? oddsAt(a, b, area) : 1 / oddsAt(b, a, 1 - area);
  return odds < 1 ? odds / (1 + odds) : Math.min(1 - 1 / (1 + odds), BELOW_ONE);
}
