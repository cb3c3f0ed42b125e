"""The probability that each row has the highest rate: P(i) = ∫ fᵢ ∏ Fⱼ over the others j.

All rows share one grid of 16-point Gauss–Legendre panels, sized by the narrowest row that can still
be best. Beta rates are integrated in log odds, which keeps the digits near 1 as well as near 0, and
turns an unbounded density into a smooth tail. The CDFs come from the densities on the same grid.
"""

import math
from collections.abc import Iterator

import numpy as np

from core.numbers.posterior import Array
from core.numbers.quadrature import NEGLIGIBLE, Panels, refined
from core.numbers.rates import Rates
from core.numbers.special import BELOW_ONE

_ROW_PANELS_AT_ONCE = 1_500
"""The grid is taken in stretches, so that memory does not grow with the table."""


def chance_best(rates: Rates) -> Array:
    at_zero, at_one = rates.mass_at_ends
    if_zero, if_one = chance_at_ends(rates)
    chances = at_zero * if_zero + at_one * if_one
    for panels, density, rest_lower in _stretches(rates):
        chances += (density * rest_lower) @ panels.weights
    return np.minimum(chances, 1)


def chance_at_ends(rates: Rates) -> tuple[float, float]:
    """A row's chance of being best if it lands on a point mass at 0, and on one at 1.

    A point mass holds half of its row, and rows that land on the same one share it equally.
    """
    at_zero, at_one = rates.mass_at_ends
    perfect = max(int(np.count_nonzero(at_one)), 1)
    return 2 * float(at_zero.prod()) / len(at_zero), 2 * (1 - 0.5**perfect) / perfect


def chance_rest_are_lower(rates: Rates, row: int) -> tuple[Array, Array]:
    """A fine grid on the rates' own scale, and ∏ Fⱼ over the other rows at each point."""
    pieces = [(panels.nodes, lower[row].copy()) for panels, _, lower in _stretches(rates)]
    nodes, chances = zip(*reversed(pieces), strict=True)
    return refined(np.concatenate(nodes)), refined(np.concatenate(chances)).clip(0, 1)


def integrand_factors(rates: Rates, row: int, x: Array) -> tuple[Array, Array]:
    """fᵢ and ∏ Fⱼ at each x. A point mass at 1 is below nothing."""
    rest_lower = np.delete(rates.cdf(np.where(x == 1, BELOW_ONE, x)), row, axis=0).prod(axis=0)
    return rates.take([row]).density(x)[0], rest_lower


def expected_loss(merits: Rates) -> Array:
    """E[max θ] − E[θᵢ]: how far each row is expected to fall short of whichever is best."""
    at_zero, at_one = merits.mass_at_ends
    # Measured from the best mean, so that the error shrinks with the width of the curves.
    centre = merits.means.max()
    excess = (1 - centre) * (1 - (1 - at_one).prod()) - centre * at_zero.prod()
    for panels, density, rest_lower in _stretches(merits):
        distance = merits.from_scale(panels.nodes) - centre
        excess += (density * rest_lower).sum(axis=0) @ (distance * panels.weights)
    return np.asarray(max(excess, 0) + (centre - merits.means))


def _stretches(rates: Rates) -> Iterator[tuple[Panels, Array, Array]]:
    """From the top of the grid down: its panels, each fᵢ, and each ∏ Fⱼ."""
    at_zero, at_one = rates.mass_at_ends
    edges = _shared_edges(rates, at_zero)
    step = _ROW_PANELS_AT_ONCE // len(at_one)
    cdf_at_top = 1 - at_one
    for top in range(len(edges) - 1, 0, -step):
        panels = Panels.between(edges[max(top - step, 0) : top + 1])
        density = rates.density_on_scale(panels.nodes)
        # Integrating the densities gives the CDFs on this grid for the price of a matrix product.
        # The floor only keeps the division from being 0/0.
        cdf = np.maximum(cdf_at_top[:, None] - panels.integral_above(density), 1e-30)
        yield panels, density, cdf.prod(axis=0) / cdf
        cdf_at_top = cdf_at_top - density @ panels.weights


def _shared_edges(rates: Rates, at_zero: Array) -> list[float]:
    """Panels that are fine enough for every row that matters, and few in number.

    The best rate cannot lie below the highest of the rows' lower bounds, so the grid starts
    there. Every row has begun by then, so one that is still in play at some distance from the
    start is at least that wide, and the panels may grow in proportion to the distance.
    """
    low, high = rates.bounds_on_scale(NEGLIGIBLE)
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
    return edges
