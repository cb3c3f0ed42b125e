"""Rates that are Betas, or mixtures of two."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from core.numbers import special
from core.numbers.posterior import Array, Beta
from core.numbers.roots import find_roots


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

    @property
    def means(self) -> Array:
        return np.asarray((self.a / (self.a + self.b)).mean(axis=0)[:, 0])

    @property
    def modes(self) -> list[tuple[float, ...]]:
        """As for one Beta. A point mass is its row's mode."""
        if len(self.a) > 1:
            return list(map(_confidence_modes, self.a[0, :, 0].tolist(), self.b[1, :, 0].tolist()))
        return [Beta(a, b).modes for a, b in np.hstack([self.a[0], self.b[0]]).tolist()]

    @cached_property
    def sd(self) -> Array:
        total = self.a + self.b
        mean = self.a / total
        return np.asarray(np.sqrt((mean * (1 - mean) / (total + 1)).mean(0) + mean.var(0))[:, 0])

    @property
    def are_unbounded(self) -> NDArray[np.bool_]:
        """Whether each density shoots up without limit at 0 or 1."""
        a, b, _ = self._continuous()
        return np.asarray(np.minimum(a, b).min(axis=(0, 2)) < 1)

    def density(self, x: Array) -> Array:
        """Of the continuous part: point masses have none."""
        a, b, weight = self._continuous()
        parts = np.exp(special.log_beta_density(a, b, x, peak=self._peaks))
        return np.asarray((weight * parts).sum(axis=0))

    def cdf(self, x: Array) -> Array:
        if len(self.a) == 1:
            return special.betainc(self.a[0], self.b[0], x)
        return np.asarray(_part_cdf(x, self.a, self.b).mean(axis=0))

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
        root = find_roots(
            lambda x: self.cdf(x[:, None])[:, 0] - area, parts.min(axis=0), parts.max(axis=0)
        )
        at_zero, at_one = self.mass_at_ends
        inside = np.minimum(root, special.BELOW_ONE)
        return np.select([area <= at_zero, area >= 1 - at_one], [0.0, 1.0], inside)

    def to_scale(self, x: Array) -> Array:
        return special.logit(x)

    def from_scale(self, z: Array) -> Array:
        return special.expit(z)

    def bounds_on_scale(self, tail: float) -> tuple[Array, Array]:
        a, b, _ = self._continuous()
        low = special.logit(special.betaincinv(a, b, tail))
        high = -special.logit(special.betaincinv(b, a, tail))
        return low.min(axis=0)[:, 0], high.max(axis=0)[:, 0]

    def density_on_scale(self, z: Array) -> Array:
        # Measured from the peak, and from the nearer end: the plain formula subtracts terms
        # of size 1e10 at the largest counts, and keeps only five digits.
        a, b, weight = self._continuous()
        rarer, total = np.minimum(a, b), a + b
        offset = (z - np.log(a / b)) * np.where(a > b, -1.0, 1.0)
        fall = rarer * offset - total * np.log1p(rarer / total * np.expm1(offset))
        return np.asarray((weight * self._peaks * np.exp(fall)).sum(axis=0))

    def draw_on_scale(self, random: "np.random.RandomState", draws: int) -> Array:
        shape = (self.a.shape[1], draws)
        a, b = self.a[0], self.b[0]
        if len(self.a) > 1:
            second = random.random_sample(shape) < 0.5
            a, b = np.where(second, self.a[1], a), np.where(second, self.b[1], b)
        with np.errstate(divide="ignore"):  # A point mass lands on an infinity, as it should.
            return np.log(random.standard_gamma(a, shape) / random.standard_gamma(b, shape))

    @cached_property
    def _peaks(self) -> Array:
        a, b, _ = self._continuous()
        return special.peak_in_log_odds(a, b)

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
        if len(inside) == 1:
            return inside[:, :, 0]
        return np.where(self.a == 0, 0.0, np.where(self.b == 0, 1.0, inside))[:, :, 0]


def _part_cdf(x: Array, a: Array, b: Array) -> Array:
    inside = special.betainc(np.where(a == 0, 1, a), np.where(b == 0, 1, b), x)
    return np.where(a == 0, x >= 0, np.where(b == 0, x >= 1, inside))


def _confidence_modes(wins: float, losses: float) -> tuple[float, ...]:
    """With s wins and f losses, the density is proportional to xˢ⁻¹(1 − x)ᶠ⁻¹(s(1 − x) + fx)."""
    if wins == losses == 1:
        return ()
    if min(wins, losses) <= 1:
        return (float(wins > losses),)
    odds = math.sqrt(wins * (wins - 1) / (losses * (losses - 1)))
    return (odds / (1 + odds),)
