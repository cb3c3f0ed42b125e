"""Rates under the normal approximation."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from core.numbers import special
from core.numbers.quadrature import NEGLIGIBLE
from core.numbers.special import Array


@dataclass(frozen=True)
class NormalRates:
    """Each rate is normal. Every array has the shape (rows, 1).

    The scale is the rate less one row's mean, since near 1 a rate itself has too few digits to
    tell the narrowest curves apart.
    """

    mean: Array
    rest: Array
    """1 − mean, with all its digits."""
    spread: Array

    widest_feature = math.inf

    def take(self, rows: list[int]) -> "NormalRates":
        return NormalRates(self.mean[rows], self.rest[rows], self.spread[rows])

    def mirrored(self) -> "NormalRates":
        return NormalRates(self.rest, self.mean, self.spread)

    @property
    def mass_at_ends(self) -> tuple[Array, Array]:
        return np.zeros(len(self.mean)), np.zeros(len(self.mean))

    @property
    def means(self) -> Array:
        return self.mean[:, 0]

    @property
    def modes(self) -> list[tuple[float, ...]]:
        return [(mean,) for mean in self.means.tolist()]

    @property
    def sd(self) -> Array:
        return self.spread[:, 0]

    @property
    def are_unbounded(self) -> NDArray[np.bool_]:
        return np.zeros(len(self.mean), dtype=bool)

    def density(self, x: Array) -> Array:
        standard = (x - self.mean) / self.spread
        return np.exp(-(standard**2) / 2) / (self.spread * math.sqrt(math.tau))

    def cdf(self, x: Array) -> Array:
        return special.normal_cdf((x - self.mean) / self.spread)

    def area_under_cdf(self, x: Array) -> Array:
        return (x - self.mean) * self.cdf(x) + self.spread**2 * self.density(x)

    def span(self, tail: float) -> tuple[Array, Array]:
        reach = special.normal_quantile(tail) * self.sd
        return self.mean[:, 0] + reach, self.mean[:, 0] - reach

    def quantile(self, area: float) -> Array:
        return self.span(area)[0]

    def to_scale(self, x: Array) -> Array:
        return np.asarray(x - self.mean[self._origin])

    def from_scale(self, z: Array) -> Array:
        return np.asarray(z + self.mean[self._origin])

    def bounds_on_scale(self, tail: float) -> tuple[Array, Array]:
        return self._on_scale.span(tail)

    def density_on_scale(self, z: Array) -> Array:
        return self._on_scale.density(z)

    def draw_on_scale(self, random: "np.random.RandomState", draws: int) -> Array:
        return random.normal(self._on_scale.mean, self.spread, (len(self.mean), draws))

    @cached_property
    def _origin(self) -> int:
        """The row that starts highest. Any narrow row that could be best is near it."""
        return int(self.span(NEGLIGIBLE)[0].argmax())

    @cached_property
    def _on_scale(self) -> "NormalRates":
        mean, rest = self.mean[self._origin], self.rest[self._origin]
        offset = self.mean - mean if mean < rest else rest - self.rest
        return NormalRates(offset, 1 - offset, self.spread)
