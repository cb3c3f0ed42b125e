"""The Beta distribution that counts of heads and tails lead to."""

import math
from dataclasses import dataclass

import numpy as np

from core.numbers import special
from core.numbers.roots import find_roots
from core.numbers.special import Array as Array
from core.state.prior import Prior

Interval = tuple[tuple[float, float], ...]
"""The start and end of each piece."""

_MOST_UNEVEN = 60.0
"""The log ratio of two tails beyond which the smaller ends too near 0 or 1 to print."""


@dataclass(frozen=True)
class Beta:
    a: float
    b: float

    @property
    def mean(self) -> float:
        return self.a / (self.a + self.b)

    @property
    def sd(self) -> float:
        total = self.a + self.b
        return math.sqrt(self.a * self.b / (total + 1)) / total

    @property
    def median(self) -> float:
        return 0.5 if self.a == self.b else self.quantile(0.5)

    @property
    def modes(self) -> tuple[float, ...]:
        """None for a flat curve, both ends for a U, and otherwise one."""
        a, b = self.a, self.b
        if a == b == 1:
            return ()
        if a < 1 and b < 1:
            return (0.0, 1.0)
        if a <= 1 <= b:
            return (0.0,)
        if b <= 1 <= a:
            return (1.0,)
        return ((a - 1) / (a + b - 2),)

    def density(self, x: Array | float) -> Array:
        return np.exp(special.log_beta_density(self.a, self.b, x))

    def areas(self, x: Array | float) -> Array:
        """To the left of each x."""
        return special.betainc(self.a, self.b, x)

    def cdf(self, x: float) -> float:
        return float(self.areas(x))

    def quantile(self, area: float) -> float:
        return float(special.betaincinv(self.a, self.b, area))

    def interval(self, level: float, kind: str = "central") -> Interval:
        """What holds `level` percent: between equal tails, or for "hdi" where the curve is highest.

        That has two pieces for a U, and none for a flat curve.
        """
        if kind == "hdi":
            return self._highest_density(level)
        tail = (100 - level) / 200
        return ((self.quantile(tail), self.quantile(1 - tail)),)

    def _highest_density(self, level: float) -> Interval:
        if self.a > self.b:
            mirror = Beta(self.b, self.a)._highest_density(level)
            return tuple((_mirrored(high), _mirrored(low)) for low, high in reversed(mirror))
        if not self.modes:
            return ()
        if self.modes == (0,):
            return ((0.0, self.quantile(level / 100)),)
        if self.modes == (0, 1):
            low, high = self._equally_high(level / 100)
            return (0.0, low), (high, 1.0)
        return (self._equally_high((100 - level) / 100),)

    def _equally_high(self, outside: float) -> tuple[float, float]:
        """The two points of equal density whose tails add up to `outside`."""

        def ends(of: Beta, log_ratio: Array) -> Array:
            left, right = outside * special.expit(np.array([log_ratio, -log_ratio]))
            areas = np.array([left, min(1 - right, special.BELOW_ONE)])
            return special.betaincinv(of.a, of.b, areas)

        def log_height_ratio(log_ratio: Array) -> Array:
            low, high = ends(self, log_ratio)
            left, right = math.log1p((high - low) / low), math.log1p((high - low) / (1 - high))
            if self.b < 1:
                # In a steep U, an end's distance from 1 is far too small to get by subtracting.
                near, far = ends(Beta(self.b, self.a), -log_ratio)
                right = math.log(far / near) or 1  # Even if both underflow, the curve climbs.
            return np.asarray((self.a - 1) * left - (self.b - 1) * right)

        # A U that leans towards 0 has its lighter tail on the right.
        least = 0 if self.b < 1 else -_MOST_UNEVEN
        low, high = ends(self, find_roots(log_height_ratio, least, _MOST_UNEVEN))
        return float(low), float(high)


def posterior(heads: int, tails: int, prior: Prior) -> Beta:
    return Beta(heads + prior.a, tails + prior.b)


def _mirrored(x: float) -> float:
    return min(1 - x, special.BELOW_ONE) if x else 1.0
