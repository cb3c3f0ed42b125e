"""Stochastic dominance of the leader over each other row.

The verdicts come from the counts, not from a grid, so no crossing can hide in a far tail.
docs/statistics.md gives the argument.
"""

from typing import Literal, NamedTuple

import numpy as np

from core.numbers.decision import Decision
from core.numbers.posterior import Array

Order = Literal["same", "first", "second", "neither"]
_VISIBLE_TAIL = 1e-9


class Verdict(NamedTuple):
    rival: int
    order: Order
    crossing: float | None
    """The rate θ at which the CDFs cross. None if they don't, or only far out in a tail."""


def dominance_order(decision: Decision, first: int, second: int) -> Order:
    """The strongest sense in which the first row dominates the second."""
    one, other = decision.records[first], decision.records[second]
    more_good, more_bad = one.wins - other.wins, one.losses - other.losses
    lead = decision.expected[first] - decision.expected[second]
    if decision.view.lowest_is_best:
        more_good, more_bad, lead = more_bad, more_good, -lead
    if more_good == more_bad == 0:
        return "same"
    if lead < 0:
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
    if not rivals:
        return []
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
    """Bisect for all rivals at once, where both curves have some area. NaN where none is found."""
    leader, others = decision.rates.take([decision.leader]), decision.rates.take(rivals)
    spans = leader.span(_VISIBLE_TAIL), others.span(_VISIBLE_TAIL)
    low = np.maximum(spans[0][0], spans[1][0])
    high = np.minimum(spans[0][1], spans[1][1])

    def leader_is_above(x: Array) -> Array:
        return np.asarray(np.sign(leader.cdf(x[:, None]) - others.cdf(x[:, None]))[:, 0])

    side = leader_is_above(low)
    found = (low < high) & (side * leader_is_above(high) < 0)
    for _ in range(24):
        middle = (low + high) / 2
        before = leader_is_above(middle) == side
        low, high = np.where(before, middle, low), np.where(before, high, middle)
    return np.where(found, (low + high) / 2, np.nan)
