"""Uncertainty about the rate of every row of a table at once.

Methods take and return arrays with one line per row. Integration and simulation work on a
*scale* of each family's own choosing, on which its density is smooth.
"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import special
from scipy.optimize.elementwise import find_root

from core.numbers.posterior import Array, beta_density

NEGLIGIBLE = 1e-13
"""The area that integration leaves out of each tail."""


@dataclass(frozen=True)
class BetaRates:
    """Each rate is an equal mixture of Betas: one for a posterior, two for confidence.

    `a` and `b` have the shape (parts, rows, 1). A part with a = 0 is a point mass at 0, and one
    with b = 0 a point mass at 1. The scale is log odds, which tells 1 − 1e-30 from 1 and turns
    a density that is infinite at an end into a smooth tail.
    """

    a: Array
    b: Array

    widest_feature = 7.0
    """In log odds, even a Beta with a very long tail can end in a cliff about this wide."""

    def take(self, rows: list[int]) -> "BetaRates":
        return BetaRates(self.a[:, rows], self.b[:, rows])

    def mirrored(self) -> "BetaRates":
        """The distribution of 1 − θ."""
        return BetaRates(self.b, self.a)

    @cached_property
    def mass_at_ends(self) -> tuple[Array, Array]:
        parts = len(self.a)
        return (self.a == 0).sum(axis=(0, 2)) / parts, (self.b == 0).sum(axis=(0, 2)) / parts

    @cached_property
    def sd(self) -> Array:
        total = self.a + self.b
        mean = self.a / total
        return np.asarray(np.sqrt((mean * (1 - mean) / (total + 1)).mean(0) + mean.var(0))[:, 0])

    def density(self, x: Array) -> Array:
        """Of the continuous part: point masses have none."""
        a, b, weight = self._continuous()
        return np.asarray((weight * beta_density(a, b, x)).sum(axis=0))

    def cdf(self, x: Array) -> Array:
        return _mixture_cdf(x, self.a, self.b)

    def area_under_cdf(self, x: Array) -> Array:
        """∫₀ˣ F, which by parts is x F(x) − mean × F(x; a + 1, b)."""
        mean = self.a / (self.a + self.b)
        parts = x * _part_cdf(x, self.a, self.b) - mean * _part_cdf(x, self.a + 1, self.b)
        return np.asarray(parts.mean(axis=0))

    def span(self, tail: float) -> tuple[Array, Array]:
        """Bounds with at most `tail` of the area beyond each. Cheaper than exact quantiles."""
        return self._part_quantiles(tail).min(axis=0), self._part_quantiles(1 - tail).max(axis=0)

    def quantile(self, area: float) -> Array:
        parts = self._part_quantiles(area)
        if len(parts) == 1:
            return np.asarray(parts[0])
        root = find_root(
            lambda x, a, b, c, d: _mixture_cdf(x, np.array([a, c]), np.array([b, d])) - area,
            (parts.min(axis=0), parts.max(axis=0)),
            args=tuple(shape[part, :, 0] for part in (0, 1) for shape in (self.a, self.b)),
            tolerances={"xatol": 1e-13},
        )
        at_zero, at_one = self.mass_at_ends
        return np.select([area <= at_zero, area > 1 - at_one], [0.0, 1.0], root.x)

    def bounds_on_scale(self) -> tuple[Array, Array]:
        a, b, _ = self._continuous()
        low = special.logit(special.betaincinv(a, b, NEGLIGIBLE))
        high = -special.logit(special.betaincinv(b, a, NEGLIGIBLE))
        return low.min(axis=0)[:, 0], high.max(axis=0)[:, 0]

    def density_on_scale(self, z: Array) -> Array:
        # Measured from the peak, and from the nearer end: the plain formula subtracts terms
        # of size 1e8 at the largest counts, and keeps only seven digits.
        a, b, weight = self._continuous()
        rarer, total = np.minimum(a, b), a + b
        offset = (z - np.log(a / b)) * np.where(a > b, -1.0, 1.0)
        fall = rarer * offset - total * np.log1p(rarer / total * np.expm1(offset))
        return np.asarray((weight * self._peaks * np.exp(fall)).sum(axis=0))

    def draw_on_scale(self, random: np.random.Generator, draws: int) -> Array:
        shape = (self.a.shape[1], draws)
        a, b = self.a[0], self.b[0]
        if len(self.a) > 1:
            second = random.random(shape) < 0.5
            a, b = np.where(second, self.a[1], a), np.where(second, self.b[1], b)
        with np.errstate(divide="ignore"):  # A point mass lands on an infinity, as it should.
            return np.log(random.standard_gamma(a, shape) / random.standard_gamma(b, shape))

    @cached_property
    def _peaks(self) -> Array:
        a, b, _ = self._continuous()
        pairs = zip(a.ravel().tolist(), b.ravel().tolist(), strict=True)
        return np.reshape([_peak_in_log_odds(*pair) for pair in pairs], a.shape)

    def _continuous(self) -> tuple[Array, Array, Array | float]:
        """The parts and their weights, with each point mass replaced by its weightless twin."""
        if len(self.a) == 1:
            return self.a, self.b, 1.0
        spread = self.a * self.b > 0
        a, b = np.where(spread, self.a, self.a[::-1]), np.where(spread, self.b, self.b[::-1])
        return a, b, spread / len(self.a)

    def _part_quantiles(self, area: float) -> Array:
        a, b, _ = self._continuous()
        inside = special.betaincinv(a, b, area)
        return np.where(self.a == 0, 0.0, np.where(self.b == 0, 1.0, inside))[:, :, 0]


@dataclass(frozen=True)
class NormalRates:
    """Each rate is normal. Both arrays have the shape (rows, 1); the scale is the rate itself."""

    mean: Array
    spread: Array

    widest_feature = math.inf

    def take(self, rows: list[int]) -> "NormalRates":
        return NormalRates(self.mean[rows], self.spread[rows])

    def mirrored(self) -> "NormalRates":
        return NormalRates(1 - self.mean, self.spread)

    @property
    def mass_at_ends(self) -> tuple[Array, Array]:
        return np.zeros(len(self.mean)), np.zeros(len(self.mean))

    @property
    def sd(self) -> Array:
        return self.spread[:, 0]

    def density(self, x: Array) -> Array:
        standard = (x - self.mean) / self.spread
        return np.exp(-(standard**2) / 2) / (self.spread * math.sqrt(math.tau))

    def cdf(self, x: Array) -> Array:
        return np.asarray(special.ndtr((x - self.mean) / self.spread))

    def area_under_cdf(self, x: Array) -> Array:
        return (x - self.mean) * self.cdf(x) + self.spread**2 * self.density(x)

    def span(self, tail: float) -> tuple[Array, Array]:
        reach = special.ndtri(tail) * self.sd
        return self.mean[:, 0] + reach, self.mean[:, 0] - reach

    def quantile(self, area: float) -> Array:
        return self.span(area)[0]

    def bounds_on_scale(self) -> tuple[Array, Array]:
        return self.span(NEGLIGIBLE)

    def density_on_scale(self, z: Array) -> Array:
        return self.density(z)

    def draw_on_scale(self, random: np.random.Generator, draws: int) -> Array:
        return random.normal(self.mean, self.spread, (len(self.mean), draws))


Rates = BetaRates | NormalRates


def _part_cdf(x: Array, a: Array, b: Array) -> Array:
    inside = special.betainc(np.where(a == 0, 1, a), np.where(b == 0, 1, b), x)
    return np.where(a == 0, 1.0, np.where(b == 0, x >= 1, inside))


def _mixture_cdf(x: Array, a: Array, b: Array) -> Array:
    return np.asarray(_part_cdf(x, a, b).mean(axis=0))


def _peak_in_log_odds(a: float, b: float) -> float:
    """pᵃ (1 − p)ᵇ / B(a, b) at p = a / (a + b), with the huge terms cancelled by hand."""
    correction = _stirling_error(a + b) - _stirling_error(a) - _stirling_error(b)
    return math.sqrt(a * b / (math.tau * (a + b))) * math.exp(correction)


def _stirling_error(x: float) -> float:
    """ln Γ(x) less Stirling's approximation to it."""
    if x < 40:
        return math.lgamma(x) - (x - 0.5) * math.log(x) + x - math.log(math.tau) / 2
    return (1 / 12 - (1 / 360 - 1 / (1260 * x * x)) / (x * x)) / x
