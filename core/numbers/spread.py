"""What the table and the plots' axes need to know of each row's distribution."""

from typing import NamedTuple

import numpy as np

from core.numbers.posterior import Array
from core.numbers.rates import Rates
from core.state.view import View

DEFAULT_LEVEL = 95
_UNSEEN = 0.005
"""The area of each tail that a plot may leave out."""
_ACROSS = np.linspace(0, 1, 33)


class Spread(NamedTuple):
    sd: float
    low: float
    high: float
    """The ends of the central interval."""
    start: float
    end: float
    """The stretch that a plot should show."""
    peak: float


def level_of(view: View) -> float:
    return view.level or DEFAULT_LEVEL


def spreads(rates: Rates, level: float) -> list[Spread]:
    tail = (100 - level) / 200
    start, end = rates.span(_UNSEEN)
    x = start[:, None] + (end - start)[:, None] * _ACROSS
    peak = without_spikes(rates, x, rates.density(x)).max(axis=1)
    columns = rates.sd, rates.quantile(tail), rates.quantile(1 - tail), start, end, peak
    return list(map(Spread._make, np.transpose(columns).tolist()))


def without_spikes(rates: Rates, x: Array, densities: Array) -> Array:
    """Blank a density where it shoots up at 0 or 1, so that this sets no scale."""
    unbounded = np.isinf(rates.density(np.array([0.0, 1.0])).max(axis=1, keepdims=True))
    return np.where(unbounded & (np.minimum(x, 1 - x) < rates.sd[:, None] / 10), 0, densities)
