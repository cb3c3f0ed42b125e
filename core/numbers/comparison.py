"""The probability that each row has the highest rate: P(i) = ∫ fᵢ ∏ Fⱼ over the others j."""

import math
from dataclasses import dataclass

import numpy as np

from core.numbers.posterior import Array
from core.numbers.quadrature import Panels
from core.numbers.rates import Rates


@dataclass(frozen=True)
class Comparison:
    chance_best: Array
    nodes: Array
    """The shared grid, on the rates' own scale."""
    beats_the_rest: Array
    """∏ Fⱼ: for each row and node, the chance that every other row is lower."""
    chance_at_ends: tuple[Array, Array]
    """For each row, its chance of being best if it lands on a point mass at 0, and at 1."""


def compare(rates: Rates) -> Comparison:
    at_zero, at_one = rates.mass_at_ends
    panels = _shared_panels(rates, at_zero)
    density = rates.density_on_scale(panels.nodes)
    # Integrating the densities gives the CDFs on this grid for the price of a matrix product.
    # The floor only keeps the division below from being 0/0.
    cdf = np.maximum((1 - at_one)[:, None] - panels.integral_above(density), 1e-30)
    beats_the_rest = cdf.prod(axis=0) / cdf

    # A point mass holds half of its row, and rows that land on the same one share it equally.
    rows, perfect = len(at_one), max(int(np.count_nonzero(at_one)), 1)
    if_zero = np.full(rows, 2 * at_zero.prod() / rows)
    if_one = np.full(rows, 2 * (1 - 0.5**perfect) / perfect)
    chances = (density * beats_the_rest) @ panels.weights + at_zero * if_zero + at_one * if_one
    return Comparison(np.minimum(chances, 1), panels.nodes, beats_the_rest, (if_zero, if_one))


def _shared_panels(rates: Rates, at_zero: Array) -> Panels:
    """Panels that are fine enough for every row that matters, and few in number.

    The best rate cannot lie below the highest of the rows' lower bounds, so the grid starts
    there. Every row has begun by then, so one that is still in play at some distance from the
    start is at least that wide, and the panels may grow in proportion to the distance.
    """
    low, high = rates.bounds_on_scale()
    bounded = low[at_zero == 0]
    start = float(bounded.max() if bounded.size else low.min())
    end = float(high.max())
    narrowest = float((high - low)[high > start].min())
    # The largest of many rates is more sharply placed than any one of them.
    panels_per_width = 4 + math.log2(len(low))
    edges = [start]
    while edges[-1] < end:
        width = min(max(narrowest, edges[-1] - start), rates.widest_feature)
        edges.append(edges[-1] + width / panels_per_width)
    return Panels.between(edges)
