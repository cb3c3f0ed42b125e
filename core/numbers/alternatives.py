"""Probabilities of being best in many tables at once, which differ in their last row."""

import math

import numpy as np

from core.numbers.posterior import Array
from core.numbers.quadrature import NEGLIGIBLE, Panels
from core.numbers.rates import Rates


def chance_best_with_each(rates: Rates, fixed: int) -> Array:
    """The first `fixed` rows meet each of the other rows in turn.

    The result has a line for each meeting: the fixed rows' chances, and then the other's. All the
    integrals share one grid, so they are two matrix products.
    """
    at_zero, at_one = rates.mass_at_ends
    panels = Panels.between(_edges(rates, fixed))
    density = rates.density_on_scale(panels.nodes)
    cdf = np.maximum(1 - at_one[:, None] - panels.integral_above(density), 1e-30)
    all_lower = cdf[:fixed].prod(axis=0) * panels.weights
    of_fixed = cdf[fixed:] @ (density[:fixed] * all_lower / cdf[:fixed]).T
    chances = np.column_stack([of_fixed, density[fixed:] @ all_lower])
    if at_zero.any() or at_one.any():
        zero, one = (_by_meeting(masses, fixed) for masses in (at_zero, at_one))
        # As in `chance_at_ends`: rows that land on the same point mass share it equally.
        perfect = np.maximum(np.count_nonzero(one, axis=1, keepdims=True), 1)
        chances += zero * 2 * zero.prod(axis=1, keepdims=True) / (fixed + 1)
        chances += one * 2 * (1 - 0.5**perfect) / perfect
    return np.asarray(np.minimum(chances, 1))


def _by_meeting(values: Array, fixed: int) -> Array:
    return np.column_stack([np.tile(values[:fixed], (len(values) - fixed, 1)), values[fixed:]])


def _edges(rates: Rates, fixed: int) -> list[float]:
    """Each panel is fine enough for the narrowest row in play, and stops where another begins."""
    low, high = rates.bounds_on_scale(NEGLIGIBLE)
    # No meeting's best rate lies below the lower bound of a fixed row.
    start = float(low[:fixed][rates.mass_at_ends[0][:fixed] == 0].max(initial=low.min()))
    steps = np.minimum(high - low, rates.widest_feature) / (4 + math.log2(fixed + 1))
    edges, end = [start], high.max()
    while (at := edges[-1]) < end:
        edges.append(at + float(np.maximum(steps, low - at)[high > at].min()))
    return edges
