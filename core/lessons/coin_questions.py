"""What a step can ask about the coin."""

import math
from collections.abc import Iterable
from dataclasses import replace

from core.language import Message
from core.lessons.question import Posed, numeric
from core.lessons.step import Step
from core.numbers.coin import Coin, coin_of
from core.numbers.penalty import best_guess
from core.state.entry import InputError
from core.state.view import MARKERS, View
from core.words.rounding import as_typed, decimals_for, estimate, percent

_AREA_MARGIN = 0.02
_ESTIMATES = {
    "mode": (
        Message("What is the mode?"),
        Message("The mode is {value}."),
        Message("That is the mode."),
    ),
    "median": (
        Message("What is the median?"),
        Message("The median is {value}."),
        Message("That is the median."),
    ),
    "mean": (
        Message("What is the mean?"),
        Message("The mean is {value}."),
        Message("That is the mean."),
    ),
    "rule": (
        Message("What does the +2/+2 rule give?"),
        Message("The +2/+2 rule gives {value}."),
        Message("That is the +2/+2 rule."),
    ),
}


def an_estimate(step: Step, view: View) -> Posed:
    view = replace(view, rule=view.rule or step.ask == "rule")
    values = coin_of(view).estimates.get(step.ask, ())
    if len(values) != 1:
        raise InputError("This curve has no single such estimate. Ask for another.")
    text, solution, _ = _ESTIMATES[step.ask]
    posed = _on_the_axis(step, view, values[0], text, solution)
    pictured = step.ask if view.guess is None else view.pictured
    return posed._replace(shows=replace(posed.shows, pictured=pictured))


def the_best_guess(step: Step, view: View) -> Posed:
    value = best_guess(coin_of(view).belief, view.penalty)
    if view.guess is None:
        raise InputError("Open “Which is best?” in this step’s view, and choose a penalty.")
    if value is None:
        raise InputError("This curve has no single such estimate. Ask for another.")
    text, solution = Message("Which guess loses least?"), Message("The best guess is {value}.")
    return _on_the_axis(step, view, value, text, solution)


def an_end(step: Step, view: View) -> Posed:
    say, coin, level = view.say, coin_of(view), view.level or 95
    pieces = coin.belief.interval(level, view.interval)
    if len(pieces) != 1:
        raise InputError("This curve has no single such interval. Use the central one.")
    end = ("low", "high").index(step.ask)
    text = {
        ("central", 0): Message("Where does the central {level}% interval start?"),
        ("central", 1): Message("Where does the central {level}% interval end?"),
        ("hdi", 0): Message("Where does the {level}% highest-density interval start?"),
        ("hdi", 1): Message("Where does the {level}% highest-density interval end?"),
    }[view.interval, end]
    low, high = (estimate(each, decimals_for(coin.belief.sd)) for each in pieces[0])
    question = numeric(
        view,
        say(text, level=as_typed(level)),
        say("The interval runs from {low} to {high}.", low=low, high=high),
        pieces[0][end],
        step.within or _margin(coin, ()),
    )
    outside = 1 - level / 100
    one_sided = coin.belief.quantile(1 - outside if end else outside)
    question["mixups"] = [(pieces[0][1 - end], say("That is the other end.")), *_estimates(coin)]
    if view.interval == "central":
        question["mixups"].append((one_sided, say("That leaves both tails’ area on one side.")))
    question["told_by"] = ["level", "interval"]
    return Posed(replace(view, level=None), replace(view, level=level, hidden=()), question)


def an_area(step: Step, view: View) -> Posed:
    if view.shaded is None:
        raise InputError("Shade a range in this step’s view, under More.")
    say, belief, (start, end) = view.say, coin_of(view).belief, view.shaded
    if start == 0:
        text = say("How probable is it that θ is below {end}?", end=as_typed(end))
    elif end == 1:
        text = say("How probable is it that θ is above {start}?", start=as_typed(start))
    else:
        text = say(
            "How probable is it that θ is between {start} and {end}?",
            start=as_typed(start),
            end=as_typed(end),
        )
    area = belief.cdf(end) - belief.cdf(start)
    printed = percent(area, exact=end - start in (0, 1))
    solution = say("The probability is {value}.", value=printed)
    question = numeric(view, text, solution, area, step.within or _AREA_MARGIN, is_percent=True)
    question["mixups"] = [(1 - area, say("That is the rest of the area."))]
    question["told_by"] = ["from", "to"]
    # A guess reads out the area on each side of it.
    guess = None if view.guess in view.shaded else view.guess
    opens = replace(view, range_from=None, range_to=None, guess=guess)
    return Posed(opens, replace(view, hidden=()), question)


def _on_the_axis(step: Step, view: View, value: float, text: Message, solution: Message) -> Posed:
    say, coin = view.say, coin_of(view)
    others = _estimates(coin)
    printed = estimate(value, decimals_for(coin.belief.sd))
    within = step.within or _margin(coin, (abs(other - value) for other, _ in others))
    question = numeric(view, say(text), say(solution, value=printed), value, within)
    question["mixups"] = [*others, (1 - value, say("That is for the other outcome."))]
    # One estimate is too good a hint at the next, and drawn coins are scored against them all.
    opens = replace(view, hidden=MARKERS, pictured=None, coins=0)
    return Posed(opens, replace(view, hidden=()), question)


def _estimates(coin: Coin) -> list[tuple[float, str]]:
    say = coin.view.say
    return [
        (each, say(_ESTIMATES[name][2])) for name, all in coin.estimates.items() for each in all
    ]


def _margin(coin: Coin, gaps: Iterable[float]) -> float:
    """A round number near a tenth of the curve's spread, or less if a mix-up would then pass."""
    sd = coin.belief.sd
    widest = min([sd / 6, 0.01, *(gap for gap in gaps if gap > sd / 25)])
    power = 10.0 ** math.floor(math.log10(widest))
    return float(f"{max(each for each in (1, 2, 5) if each * power <= widest * 1.001) * power:.1g}")
