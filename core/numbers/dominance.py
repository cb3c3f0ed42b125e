"""Stochastic dominance of the leader over each other row.

The verdicts come from the counts, not from a grid, so no crossing can hide in a far tail. Under one
prior, the ratio of two Beta densities is proportional to x^g (1 − x)^b, where A has g more wins and
b more losses than B.

- If g ≥ 0 and b ≤ 0 it only rises, so A dominates at first order.
- If g > 0 and b > 0 it rises and then falls, so the CDFs cross once, with A's lower at first. The
  running area rises, and falls to the difference of the means: second order, if A's is no lower.
- If g < 0 it is unbounded near 0, so A's CDF starts above B's: neither order.

The confidence distribution follows the same rule. That is not proved: a test checks it for every
pair of records of up to ten trials. Of two normals, the one with no lower mean dominates at first
order if the variances are equal, and at second order if its own is smaller.
"""

from typing import Literal, NamedTuple

import numpy as np

from core.numbers.decision import Decision
from core.numbers.posterior import Array
from core.numbers.roots import find_roots
from core.numbers.special import BELOW_ONE

Order = Literal["same", "first", "second", "neither"]
REMOTE = 0.001
"""A crossing with less than this much probability beyond it would sway nobody."""


class Verdict(NamedTuple):
    rival: int
    order: Order
    crossing: float | None
    """The rate θ at which the CDFs cross. None unless it is within 0 to 1, and not remote."""


def dominance_order(decision: Decision, first: int, second: int) -> Order:
    """The strongest sense in which the first row dominates the second."""
    one, other = decision.records[first], decision.records[second]
    more_good, more_bad = one.wins - other.wins, one.losses - other.losses
    if decision.view.lowest_is_best:
        more_good, more_bad = more_bad, more_good
    if more_good == more_bad == 0:
        return "same"
    if decision.expected_merits[first] < decision.expected_merits[second]:
        return "neither"
    if decision.view.method == "normal":
        # The variances, wins × losses / trials³, compared in whole numbers.
        wider = one.wins * one.losses * other.trials**3 - other.wins * other.losses * one.trials**3
        return "first" if wider == 0 else "second" if wider < 0 else "neither"
    if more_good < 0:
        return "neither"
    return "first" if more_bad <= 0 else "second"


def verdicts(decision: Decision) -> list[Verdict]:
    """The leader against each other row, best rival first."""
    rivals = decision.ranking[1:]
    orders = [dominance_order(decision, decision.leader, rival) for rival in rivals]
    return [
        Verdict(rival, order, None if order in ("same", "first") or np.isnan(x) else float(x))
        for rival, order, x in zip(rivals, orders, _crossings(decision, rivals), strict=True)
    ]


def running_area(decision: Decision, rivals: list[int], x: Array) -> Array:
    """∫ (F_rival − F_leader) up to each x, on the side where higher is better."""
    areas = decision.merits.take([decision.leader, *rivals]).area_under_cdf(x)
    return np.asarray(areas[1:] - areas[0])


def _crossings(decision: Decision, rivals: list[int]) -> Array:
    """For all rivals at once, where both curves have some area. NaN where there is none."""
    leader, others = decision.rates.take([decision.leader]), decision.rates.take(rivals)
    (own_low, own_high), (lows, highs) = leader.span(REMOTE), others.span(REMOTE)
    low = np.maximum(own_low, lows).clip(0, BELOW_ONE)
    high = np.minimum(own_high, highs).clip(0, BELOW_ONE)

    def gap(x: Array) -> Array:
        return np.asarray((leader.cdf(x[:, None]) - others.cdf(x[:, None]))[:, 0])

    crosses = (low < high) & (np.sign(gap(low)) * np.sign(gap(high)) < 0)
    x = find_roots(gap, low, np.where(crosses, high, low))
    area = leader.cdf(x[:, None])[:, 0]
    return np.where(crosses & (np.minimum(area, 1 - area) > REMOTE), x, np.nan)
