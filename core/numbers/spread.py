"""What the table and the plots' axes need to know of each row's distribution."""

from typing import NamedTuple

import numpy as np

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
    densities = rates.density(x)
    if (unbounded := rates.are_unbounded).any():
        # Where a density shoots up at 0 or 1, it sets no scale.
        densities[unbounded[:, None] & (np.minimum(x, 1 - x) < rates.sd[:, None] / 10)] = 0
    peak = densities.max(axis=1)
    columns = rates.sd, rates.quantile(tail), rates.quantile(1 - tail), start, end, peak
    return list(map(Spread._make, np.transpose(columns).tolist()))
