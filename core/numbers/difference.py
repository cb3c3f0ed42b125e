"""Better by how much: the distribution of one row's rate less another's.

P(θ₁ − θ₂ ≤ d) = ∫ f₂(y) F₁(y + d) dy. The tanh-sinh rule integrates this over just the stretch
where both rows have some area, so unequal widths and unbounded densities cost no accuracy. Two
normals have a normal difference.
"""

import math
from itertools import product
from typing import NamedTuple

import numpy as np

from core.numbers.comparison import chance_best
from core.numbers.convolution import Piece, gap_cdf, gap_density, pieces
from core.numbers.posterior import Array
from core.numbers.rates import BetaRates, NormalRates, Rates
from core.numbers.roots import find_roots

_POINTS = 200
_UNSEEN = 2e-4
"""The area of each tail that the curve may leave out."""


class Difference(NamedTuple):
    mean: float
    low: float
    high: float
    """The ends of the central interval."""
    chance_positive: float
    """Half of `chance_tied` is counted, as in the chance of being best."""
    x: Array
    density: Array
    """Finite everywhere. A point mass has none."""
    chance_tied: float
    """Not 0 only where both rows have a point mass on the same end."""


def difference(rates: Rates, first: int, second: int, level: float) -> Difference:
    """θ of the first row less θ of the second, with the interval that holds `level` percent."""
    pair = rates.take([first, second])
    mean, tail = float(pair.means[0] - pair.means[1]), (100 - level) / 200
    unseen = min(_UNSEEN, tail / 2)
    if isinstance(pair, NormalRates):
        normal = NormalRates(*np.array([[[mean]], [[1 - mean]], [[math.hypot(*pair.sd)]]]))
        low, high = np.concatenate(normal.span(tail))
        start, end = np.concatenate(normal.span(unseen))
        x = np.linspace(start, end, _POINTS)
        density = normal.density(x)[0]
    else:
        gaps = list(product(pieces(pair.take([0])), pieces(pair.take([1]))))
        starts, ends = pair.span(unseen)
        start, end = starts[0] - ends[1], ends[0] - starts[1]
        low, high = _quantiles(gaps, np.array([tail, 1 - tail]), start, end)
        x = _grid(start, end, pair)
        density = np.mean([gap_density(*gap, x) for gap in gaps], axis=0)
    tied = sum(float(mass.prod()) for mass in pair.mass_at_ends)
    positive = float(chance_best(pair)[0])
    return Difference(mean, float(low), float(high), positive, x, density, tied)


def _quantiles(gaps: list[tuple[Piece, Piece]], areas: Array, start: float, end: float) -> Array:
    def cdf(x: Array) -> Array:
        return np.asarray(np.mean([gap_cdf(*gap, x) for gap in gaps], axis=0))

    starts, ends = np.full_like(areas, start), np.full_like(areas, end)
    for point in (x - y for x, y in gaps if isinstance(x, float) and isinstance(y, float)):
        # The CDF jumps here, and a search would only creep up on the jump.
        top = cdf(np.array([point]))
        starts = np.where(areas >= top - 1 / len(gaps), np.maximum(starts, point), starts)
        ends = np.where(areas <= top, np.minimum(ends, point), ends)
    return find_roots(lambda x: cdf(x) - areas, starts, ends)


def _grid(start: float, end: float, pair: BetaRates) -> Array:
    """Even steps, and finer ones where a narrow row meets a cliff or a point mass of the other."""
    steps = [np.linspace(start, end, _POINTS)]
    narrow = int(pair.sd.argmin())
    low, high = (bound[narrow] for bound in pair.span(_UNSEEN))
    if high - low < (end - start) / 8:
        away = np.geomspace((high - low) / 1000, end - start, _POINTS // 5)
        near = np.concatenate([low - away, np.linspace(low, high, _POINTS // 3), high + away])
        steps += [edge - near if narrow else near - edge for edge in (0, 1)]
    x = np.unique(np.concatenate(steps))
    return x[(start <= x) & (x <= end)]
