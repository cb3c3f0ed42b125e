// The least Beta arithmetic that the preview needs. It mirrors core/numbers.

/** ln Γ(x): Stirling's series, after stepping x up to where that is exact enough. */
function logGamma(x) {
  let product = 1;
  for (; x < 20; x += 1) product *= x;
  const inverse = 1 / (x * x);
  const series = (1 / 12 - inverse * (1 / 360 - inverse * (1 / 1260 - inverse / 1680))) / x;
  return (x - 0.5) * Math.log(x) - x + Math.log(2 * Math.PI) / 2 + series - Math.log(product);
}

/** The continued fraction for the incomplete Beta function (DLMF 8.17.22), by Lentz's method. */
function continuedFraction(a, b, x) {
  let [value, upper, lower] = [1, 1, 0];
  for (let step = 1; step < 100_000; step += 1) {
    const m = step >> 1;
    const top = step % 2 ? -(a + m) * (a + b + m) : m * (b - m);
    const term = (top * x) / ((a + step - 1) * (a + step));
    lower = 1 / (1 + term * lower || 1e-300);
    upper = 1 + term / upper || 1e-300;
    value *= upper * lower;
    if (step % 2 && Math.abs(upper * lower - 1) < 1e-15) break;
  }
  return 1 / value;
}

export class Beta {
  constructor(a, b) {
    Object.assign(this, { a, b });
    this.mean = a / (a + b);
    this.sd = Math.sqrt((a * b) / (a + b + 1)) / (a + b);
    this.logBeta = logGamma(a) + logGamma(b) - logGamma(a + b);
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
    const left = this.a === 1 ? 0 : (this.a - 1) * Math.log(x);
    const right = this.b === 1 ? 0 : (this.b - 1) * Math.log1p(-x);
    return Math.exp(left + right - this.logBeta);
  }

  cdf(x) {
    const { a, b } = this;
    if (x <= 0 || x >= 1) return x <= 0 ? 0 : 1;
    const front = this.density(x) * x * (1 - x);
    return x < (a + 1) / (a + b + 2)
      ? (front * continuedFraction(a, b, x)) / a
      : 1 - (front * continuedFraction(b, a, 1 - x)) / b;
  }

  /** Newton's method, falling back on bisection whenever a step leaves the bracket. */
  quantile(area) {
    if (this.a > this.b) return 1 - new Beta(this.b, this.a).quantile(1 - area);
    let [low, high, x] = [0, 1, this.mean];
    for (let step = 0; step < 200; step += 1) {
      const excess = this.cdf(x) - area;
      if (excess > 0) high = x;
      else low = x;
      const next = x - excess / this.density(x);
      if (Math.abs(next - x) < 1e-11 * x) return next;
      x = next > low && next < high ? next : (low + high) / 2;
    }
    return x;
  }

  centralInterval(level) {
    const tail = (100 - level) / 200;
    return [this.quantile(tail), this.quantile(1 - tail)];
  }
}

/** The posterior, and the values of each of the markers that `meta` lists. */
export function estimates(heads, tails, meta) {
  const belief = new Beta(heads + meta.prior[0], tails + meta.prior[1]);
  const all = {
    mode: belief.modes,
    median: [belief.median],
    mean: [belief.mean],
    rule: [(heads + 2) / (heads + tails + 4)],
  };
  const values = Object.fromEntries(Object.keys(meta.markers).map((name) => [name, all[name]]));
  return { belief, values };
}
