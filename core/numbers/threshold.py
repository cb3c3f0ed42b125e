"""What a threshold on the rate shows: each row's chance of reaching it, and the integral so far."""

import numpy as np

from core.numbers.comparison import chance_rest_are_lower, integrand_factors
from core.numbers.decision import Decision
from core.numbers.posterior import Array


def chance_of_reaching(decision: Decision, rate: float) -> Array:
    """Of at least this rate, or under `best=lowest` of at most."""
    below = decision.rates.cdf(np.array([rate]))[:, 0]
    if decision.view.lowest_is_best:
        return below
    at_zero, at_one = decision.rates.mass_at_ends
    return np.asarray(1 - below + at_zero * (rate == 0) + at_one * (rate == 1))


def gathering(decision: Decision, rates: Array) -> tuple[Array, Array, Array]:
    """The leader's f and ∏F at each rate, and the area under their product from the left."""
    merits, leader, is_mirrored = decision.merits, decision.leader, decision.view.lowest_is_best
    nodes, rest = chance_rest_are_lower(merits, leader)
    # ∫ f ∏F dθ is ∫ ∏F dF, which is smooth even where the density is unbounded.
    below = merits.take([leader]).cdf(merits.from_scale(nodes))[0]
    area = np.concatenate([[0], np.cumsum(np.diff(below) * (rest[1:] + rest[:-1]) / 2)])
    at = 1 - rates if is_mirrored else rates
    so_far = np.interp(merits.to_scale(at), nodes, area[-1] - area if is_mirrored else area)
    return *integrand_factors(merits, leader, at), so_far
