// The coin figure's axes and curves. It mirrors core/figures/coin_scale.py, which sends the rules.
// @ts-check
/** @import { Coin, Rules, Span } from "./types.js" */
import { roundUp } from "../drawing/axes.js";
import { Beta } from "../numbers/beta.js";

/** @type {Map<string, { key: unknown[], value: any }>} */
const memory = new Map();

/**
 * The very same value while its key stays the same, so that what a drag leaves alone is not redrawn.
 * @type {<T>(name: string, key: unknown[], make: () => T) => T}
 */
export function remembered(name, key, make) {
  const last = memory.get(name);
  if (last?.key.every((part, place) => part === key[place])) return last.value;
  const value = make();
  memory.set(name, { key, value });
  return value;
}

export const tidied = (/** @type {number} */ multiple) => Number(multiple.toPrecision(14));
/** @type {(value: number, span: Span) => number} */
export const clamped = (value, [low, high]) => Math.min(Math.max(value, low), high);
/** @type {(span: Span, rules: Rules) => number} */
export const guessStep = ([low, high], rules) =>
  roundUp((high - low) / rules.guessSteps, rules.steps);

/** @type {(coin: Coin) => Span} */
export function xSpan({ belief, facts: { rules, zoom, truth }, guess }) {
  const { mean, sd, a, b } = belief;
  if (guess === null && !zoom && sd >= rules.narrowSd) return [0, 1];
  const [below, above] = a <= b ? rules.zoomSds : rules.zoomSds.toReversed();
  const fitted = roundedOut([mean - below * sd, mean + above * sd], sd / 2, rules);
  const holding = guess === null ? [] : [guess, truth ?? guess];
  const [low, high] = [Math.min(fitted[0], ...holding), Math.max(fitted[1], ...holding)];
  const fits = low === fitted[0] && high === fitted[1];
  return fits ? fitted : roundedOut([low, high], (high - low) / 20, rules);
}

/**
 * A drag holds the axis still until the curve would leave it, and then doubles it.
 * @type {(span: Span, belief: Beta) => Span}
 */
export function heldSpan([low, high], { mean, sd }) {
  while (low > 0 && mean - sd < low) low = Math.max(tidied(2 * low - high), 0);
  while (high < 1 && mean + sd > high) high = Math.min(tidied(2 * high - low), 1);
  return [low, high];
}

/**
 * A drag raises the axis when it must, but lowers it only for a curve that would look flat.
 * @type {(drag: object, fitted: number) => number}
 */
export function heldTop(drag, fitted) {
  const held = remembered("top", [drag], () => ({ top: fitted }));
  if (fitted > held.top || fitted < held.top / 2) held.top = fitted;
  return held.top;
}

/** @type {(coin: Coin, faint: Beta[], span: Span, pile: number) => number} */
export function yTop({ belief, guess, facts: { rules } }, faint, span, pile) {
  const own = peak(belief);
  const others = faint.filter(({ mean }) => clamped(mean, span) === mean).map(peak);
  const top = Math.min(Math.max(own, ...others), rules.faintRatio * own) * rules.headroom;
  if (guess !== null) return roundUp(Math.max(top, pile * rules.headroom), rules.gameHeights);
  return roundUp(Math.max(top, rules.lowestTop), rules.heights);
}

/** @type {(belief: Beta, span: Span, top: number, rules: Rules) => { x: number[], y: number[] }} */
export function curve(belief, span, top, { curveSds, curvePoints }) {
  const reach = curveSds * Math.max(belief.sd, 0.5 / (belief.a + belief.b));
  const [low, high] = [-1, 1].map((side) => clamped(belief.mean + side * reach, span));
  const fractions = remembered("fractions", [curvePoints], () =>
    Array.from(
      { length: curvePoints },
      (_, at) => (1 - Math.cos((Math.PI * at) / (curvePoints - 1))) / 2,
    ),
  );
  const x = [
    span[0],
    ...fractions.map((each) => Math.min(low + (high - low) * each, high)),
    span[1],
  ];
  return { x, y: x.map((value) => Math.min(belief.density(value), 2 * top)) };
}

/** @type {(ends: Span, leastStep: number, rules: Rules) => Span} */
function roundedOut([low, high], leastStep, rules) {
  const step = roundUp(leastStep, rules.steps);
  const [from, to] = [Math.floor(low / step) * step, Math.ceil(high / step) * step];
  return [Math.max(tidied(from), 0), Math.min(tidied(to), 1)];
}

/** @param {Beta} belief */
function peak(belief) {
  const { a, b } = belief;
  if (Math.min(a, b) >= 1) return belief.density(belief.modes[0] ?? 0.5);
  const steepAtZero = new Beta(Math.min(a, b), Math.max(a, b));
  return steepAtZero.density(Math.max(steepAtZero.mean / 10, 0.05 / Math.max(a + b, 1)));
}
