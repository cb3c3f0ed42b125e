// The coin figure's axes and curves. It mirrors core/figures/coin_scale.py, whose constants
// arrive as `rules`.
import { Beta } from "./beta.js";
import { plain } from "./digits.js";

export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export function roundUp(value, ladder) {
  const power = Math.floor(Math.log10(value));
  const scaled = (rung) => (power < 0 ? rung / 10 ** -power : rung * 10 ** power);
  return scaled(ladder.find((rung) => scaled(rung) >= value) ?? 10 * ladder[0]);
}

let wholeAxis;

export function xTicks(belief, rules) {
  if (belief.sd >= rules.narrowSd) return (wholeAxis ??= roundTicks(0, 1, rules.fullStep, 0));
  const [below, above] = belief.a <= belief.b ? rules.zoomSds : [...rules.zoomSds].reverse();
  const low = Math.max(0, belief.mean - below * belief.sd);
  const high = Math.min(1, belief.mean + above * belief.sd);
  const step = roundUp((high - low) / rules.zoomTicks, rules.zoomSteps);
  return roundTicks(low, high, step, rules.zoomMargin * (high - low));
}

function roundTicks(low, high, step, inset) {
  const tickvals = [];
  for (let multiple = Math.ceil(low / step - 1e-6); multiple <= high / step + 1e-6; multiple += 1) {
    const x = Number((multiple * step).toPrecision(12));
    if (x === 0 || x === 1 || (x >= low + inset && x <= high - inset)) tickvals.push(x);
  }
  return { range: [low, high], tickvals, ticktext: tickvals.map(plain) };
}

export function yTicks(belief, pinned, rules) {
  const own = peak(belief);
  const highest = pinned ? Math.max(own, Math.min(peak(pinned), rules.pinnedRatio * own)) : own;
  const top = roundUp(Math.max(highest * rules.headroom, rules.lowestTop), rules.heights);
  const tickvals = [0, top / 2, top];
  return { range: [0, top], tickvals, ticktext: tickvals.map(compact) };
}

let crowdedAtEnds;

export function curve(belief, span, top, rules) {
  const reach = rules.curveSds * belief.sd;
  const [low, high] = [belief.mean - reach, belief.mean + reach].map((end) => clamp(end, ...span));
  crowdedAtEnds ??= Array.from(
    { length: rules.curvePoints },
    (_, point) => (1 - Math.cos((Math.PI * point) / (rules.curvePoints - 1))) / 2,
  );
  const x = [span[0]];
  for (const fraction of crowdedAtEnds) x.push(Math.min(low + (high - low) * fraction, high));
  x.push(span[1]);
  return { x, y: x.map((each) => Math.min(belief.density(each), 2 * top)) };
}

function peak(belief) {
  const [least, most] = [Math.min(belief.a, belief.b), Math.max(belief.a, belief.b)];
  if (least >= 1) return belief.density(belief.modes[0] ?? 0.5);
  const steepAtZero = new Beta(least, most);
  return steepAtZero.density(steepAtZero.mean / 10);
}

function compact(value) {
  if (value >= 1e6) return `${plain(value / 1e6)}M`;
  return value >= 1e3 ? `${plain(value / 1e3)}k` : plain(value);
}
