"""The threshold in words, for downloads. On the page, assets/lawyers/threshold.js says the same."""

from decimal import Decimal

from core.numbers.decision import Decision
from core.numbers.threshold import chance_of_reaching
from core.state.view import View
from core.words.results import paired
from core.words.rounding import as_typed, fixed, percent


def printed(rate: float) -> Decimal:
    """With three decimals, or all that it has."""
    return fixed(rate, 3) if fixed(rate, 3) == as_typed(rate) else as_typed(rate)


def heading(view: View, rate: float) -> str:
    if view.lowest_is_best:
        return view.say("Chance of at most {rate}", rate=printed(rate))
    return view.say("Chance of at least {rate}", rate=printed(rate))


def chances(decision: Decision, rows: list[int], rate: float) -> str:
    view, reaching = decision.view, chance_of_reaching(decision, rate).tolist()
    is_exact = rate in (0, 1) and view.method != "normal"
    pairs = [
        (decision.names[row], view.say.number(percent(reaching[row], is_exact))) for row in rows
    ]
    return f"{heading(view, rate)}: {paired(view.say, pairs)}"
