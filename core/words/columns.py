"""The table's numbers and names in print. A column's decimals are set by its narrowest row."""

import math
from collections.abc import Sequence
from functools import cache

from core.language import Language, Rounded
from core.numbers.decision import Decision
from core.numbers.spread import Spread
from core.state.records import Record, labels
from core.state.view import View
from core.words.rounding import bounded, decimals_for, percent

NO_NUMBER = "–"
_LONGEST_NAME = 24
_HALF_UP = 0.5 + 5e-8
"""The excess restores a half that arithmetic blurred, as `fixed` does."""


def rate_decimals(decision: Decision | None) -> int:
    return decimals_for(min(each.sd for each in decision.spreads)) if decision else 3


def share(rate: float, decimals: int) -> Rounded:
    """As a percentage, with the precision of a rate that has these decimals."""
    rounded = bounded(100 * rate, decimals - 2, whole=100)
    return Rounded(rounded.value, rounded.bound, is_percent=True)


def probability(chance: float, decimals: int) -> Rounded:
    """A computed 0 or 1 is mere underflow, and becomes a bound."""
    return bounded(min(max(chance, 1e-15), 1 - 1e-15), decimals)


def interval_text(say: Language, spread: Spread, decimals: int) -> str:
    low, high = bounded(spread.low, decimals), bounded(spread.high, decimals)
    return say("{low} to {high}", low=low, high=high)


def chance_text(decision: Decision, row: int) -> str:
    """With no verdict a chance would pass for one, so none is given."""
    say = decision.view.say
    if decision.obstacle == "lone":
        return say.number(percent(1, exact=True))
    if not decision.has_verdict:
        return NO_NUMBER
    return _printed_tenths(say, math.floor(1000 * decision.chances[row] + _HALF_UP))


@cache
def _printed_tenths(say: Language, tenths: int) -> str:
    """A slider's frames print hundreds of chances, but there are only so many of these."""
    return say.number(percent(tenths / 1000))


def names_of(decision: Decision, rows: Sequence[int]) -> str:
    return decision.view.say.listed([decision.names[row] for row in rows])


def short_names(decision: Decision) -> list[str]:
    names = short_labels(decision.view)
    return [names[place] for place in decision.rows]


def short_labels(view: View) -> list[str]:
    """For figures. They are cut in the middle, and numbered if that makes two the same."""
    names = [_shortened(name) for name in labels(view.records, view.say)]
    return labels([Record(name, 0, 0) for name in names], view.say)


def _shortened(name: str) -> str:
    if len(name) <= _LONGEST_NAME:
        return name
    end = _LONGEST_NAME // 3
    return f"{name[: _LONGEST_NAME - 1 - end].rstrip()}…{name[-end:].lstrip()}"
