// The least Beta arithmetic that the coin's drag needs. It mirrors core/numbers/posterior.py.

import { BELOW_ONE, betainc, betaincinv, logFall, logPeak } from "./special.js";

const MOST_UNEVEN = 60;

const mirrored = (x) => (x ? Math.min(1 - x, BELOW_ONE) : 1);

export class Beta {
  constructor(a, b) {
    this.a = a;
    this.b = b;
    this.mean = a / (a + b);
    this.sd = Math.sqrt((a * b) / (a + b + 1)) / (a + b);
    this.logPeak = logPeak(a, b);
  }

  get median() {
    return this.a === this.b ? 0.5 : this.quantile(0.5);
  }

  get modes() {
    const { a, b } = this;
    if (a === 1 && b === 1) return [];
    if (a < 1 && b < 1) return [0, 1];
    if (a <= 1 && b >= 1) return [0];
    if (b <= 1 && a >= 1) return [1];
    return [(a - 1) / (a + b - 2)];
  }

  density(x) {
    const { a, b } = this;
    if (x > 0 && x < 1) return Math.exp(this.logPeak + logFall(a, b, x, 1 - x)) / (x * (1 - x));
    const [near, far] = x <= 0 ? [a, b] : [b, a];
    return far * 0 ** (near - 1);
  }

  cdf(x) {
    return betainc(this.a, this.b, x, this.logPeak);
  }

  quantile(area) {
    return betaincinv(this.a, this.b, area);
  }

  /** The pieces, each [low, high], that hold `level` percent. */
  interval(level, kind = "central") {
    if (kind === "hdi") return this.#highestDensity(level);
    const tail = (100 - level) / 200;
    return [[this.quantile(tail), this.quantile(1 - tail)]];
  }

  #highestDensity(level) {
    if (this.a > this.b) {
      const mirror = new Beta(this.b, this.a).#highestDensity(level);
      return mirror.reverse().map(([low, high]) => [mirrored(high), mirrored(low)]);
    }
    const { modes } = this;
    if (modes.length === 0) return [];
    if (modes[0] > 0) return [this.#equallyHigh((100 - level) / 100)];
    if (modes.length === 1) return [[0, this.quantile(level / 100)]];
    const [low, high] = this.#equallyHigh(level / 100);
    return [
      [0, low],
      [high, 1],
    ];
  }

  /** The two points of equal density whose tails add up to `outside`, by false position. */
  #equallyHigh(outside) {
    const ends = (a, b, logRatio) => [
      betaincinv(a, b, outside / (1 + Math.exp(-logRatio))),
      betaincinv(a, b, Math.min(1 - outside / (1 + Math.exp(logRatio)), BELOW_ONE)),
    ];
    const attempt = (logRatio) => {
      const [low, high] = ends(this.a, this.b, logRatio);
      const left = Math.log1p((high - low) / low);
      // In a steep U, an end's distance from 1 is far too small to get by subtracting.
      const rests = this.b < 1 && ends(this.b, this.a, -logRatio);
      const right = rests
        ? Math.log(rests[1] / rests[0]) || 1
        : Math.log1p((high - low) / (1 - high));
      return { logRatio, ends: [low, high], miss: (this.a - 1) * left - (this.b - 1) * right };
    };
    // The lighter tail is on the left of a hump, and on the right of a U.
    let [far, near] = [attempt(this.a > 1 ? -MOST_UNEVEN : MOST_UNEVEN), attempt(0)];
    if (this.a === this.b) return near.ends;
    if (far.miss * near.miss > 0)
      return (Math.abs(far.miss) < Math.abs(near.miss) ? far : near).ends;
    for (let step = 0; step < 100 && near.miss; step += 1) {
      // A U's miss is too kinked for anything but halving.
      const share = this.b < 1 ? 0.5 : near.miss / (near.miss - far.miss);
      const move = (far.logRatio - near.logRatio) * share;
      const next = attempt(near.logRatio + move);
      // Halving a stale end's miss stops the search from creeping (the Illinois rule).
      if (next.miss * near.miss < 0) far = near;
      else far.miss /= 2;
      near = next;
      if (Math.abs(move) < 1e-10) break;
    }
    return near.ends;
  }
}
