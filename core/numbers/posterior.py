"""The Beta distribution that counts of heads and tails lead to."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import special

from core.state.prior import Prior

Array = NDArray[np.float64]


def beta_density(a: Array | float, b: Array | float, x: Array | float) -> Array:
    """In logarithms, so that large counts cannot overflow; right at 0 and 1 too."""
    logarithm = special.xlogy(a - 1, x) + special.xlog1py(b - 1, -x) - special.betaln(a, b)
    return np.asarray(np.exp(logarithm))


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
        return beta_density(self.a, self.b, x)

    def cdf(self, x: float) -> float:
        return float(special.betainc(self.a, self.b, x))

    def quantile(self, area: float) -> float:
        return float(special.betaincinv(self.a, self.b, area))

    def central_interval(self, level: float) -> tuple[float, float]:
        """The interval that holds `level` percent, with equal areas left out on each side."""
        tail = (100 - level) / 200
        return self.quantile(tail), self.quantile(1 - tail)


def posterior(heads: int, tails: int, prior: Prior) -> Beta:
    return Beta(heads + prior.a, tails + prior.b)
