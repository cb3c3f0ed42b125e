"""What a step can ask about the coin's estimates, and about areas under its curve."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from core.language import Message
from core.lessons.question import (
    Key,
    Posed,
    Question,
    margin_among,
    numeric,
    percent_key,
    probability,
    round_down,
    with_mixups,
)
from core.lessons.step import Step
from core.numbers.coin import Coin, coin_of
from core.numbers.penalty import best_guess
from core.state.entry import InputError
from core.state.view import MARKERS, View
from core.words.rounding import as_typed, decimals_for, estimate

AREA_MARGIN = 0.02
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
_ENDS = {
    ("central", "low"): Message("What is the lower end of the central {level}% interval?"),
    ("central", "high"): Message("What is the upper end of the central {level}% interval?"),
    ("hdi", "low"): Message("What is the lower end of the {level}% highest-density interval?"),
    ("hdi", "high"): Message("What is the upper end of the {level}% highest-density interval?"),
}
_BEST = {
    "miss": Message("Only a near hit counts. Which guess loses least?"),
    "distance": Message("Your loss is your distance from θ. Which guess loses least?"),
    "square": Message("Your loss is your squared distance from θ. Which guess loses least?"),
}


def an_estimate(step: Step, view: View) -> Posed:
    view = replace(view, rule=True) if step.ask == "rule" else view
    values = coin_of(view).estimates.get(step.ask, ())
    if len(values) != 1:
        raise InputError("This curve has no single such estimate. Ask for another.")
    text, solution, _ = _ESTIMATES[step.ask]
    posed = _a_best_estimate(step, view, values[0], text, solution)
    pictured = step.ask if view.guess is None else view.pictured
    return posed._replace(shows=replace(posed.shows, pictured=pictured))


def the_best_guess(step: Step, view: View) -> Posed:
    value = best_guess(coin_of(view).belief, view.penalty)
    if view.guess is None:
        raise InputError("Open “Which is best?” in this step’s view, and choose a penalty.")
    if value is None:
        raise InputError("This curve has no single such estimate. Ask for another.")
    solution = Message("The best guess is {value}.")
    return _a_best_estimate(step, view, value, _BEST[view.penalty], solution)


def an_end(step: Step, view: View) -> Posed:
    say, coin, level = view.say, _coin(view), view.level or 95
    pieces = coin.belief.interval(level, view.interval)
    if len(pieces) != 1:
        raise InputError("This curve has no single such interval. Use the central one.")
    end = ("low", "high").index(step.ask)

    mixups = [(pieces[0][1 - end], say("That is the other end.")), *_estimates(coin)]
    if view.interval == "central":
        one_sided = coin.belief.quantile(level / 100 if end else 1 - level / 100)
        mixups.append((one_sided, say("That leaves both tails’ area on one side.")))
    text = say(_ENDS[view.interval, step.ask], level=as_typed(level))
    value = _key(coin, pieces[0][end]).printed
    solution = (
        say("The upper end is {value}.", value=value)
        if end
        else say("The lower end is {value}.", value=value)
    )
    question = _on_the_axis(step, coin, pieces[0][end], text, solution, mixups, _near(coin, ()))
    return Posed(replace(view, level=None), replace(view, level=level, hidden=()), question)


def a_quantile(step: Step, view: View) -> Posed:
    assert step.area is not None
    say, coin = view.say, _coin(view)
    key, share = _key(coin, coin.belief.quantile(step.area)), as_typed(round(100 * step.area, 12))
    text = say("Which value of θ has {share}% of the area below it?", share=share)
    solution = say("{share}% of the area lies below {value}.", share=share, value=key.printed)
    other = coin.belief.quantile(1 - step.area), say("That has this much area above it, not below.")
    mixups = [other, *_estimates(coin)]
    question = _on_the_axis(step, coin, key.value, text, solution, mixups, _near(coin, ()))
    bare = replace(view, level=None, range_from=None, range_to=None, pictured=None, coins=0)
    shows = replace(bare, range_to=key.as_read or None, hidden=())
    return Posed(replace(bare, hidden=MARKERS), shows, question)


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
    key = percent_key(belief.cdf(end) - belief.cdf(start), exact=end - start in (0, 1))
    question = probability(view, text, key, AREA_MARGIN, step.within)
    with_mixups(question, [(1 - key.value, say("That is the rest of the area."))])
    question["points"] = [each for each in view.shaded if 0 < each < 1]
    # A guess reads out the area on each side of it.
    guess = None if view.guess in view.shaded else view.guess
    opens = replace(view, range_from=None, range_to=None, guess=guess)
    return Posed(opens, replace(view, hidden=()), question)


def _a_best_estimate(
    step: Step, view: View, value: float, text: Message, solution: Message
) -> Posed:
    say, coin = view.say, _coin(view)
    others = _estimates(coin)
    near = _near(coin, (abs(other - value) for other, _ in others))
    solved = say(solution, value=_key(coin, value).printed)
    question = _on_the_axis(step, coin, value, say(text), solved, others, near)
    with_mixups(question, [*question["mixups"], (1 - value, say("That is for the other outcome."))])
    # One estimate is too good a hint at the next, and drawn coins are scored against them all.
    opens = replace(view, hidden=MARKERS, pictured=None, coins=0)
    return Posed(opens, replace(view, hidden=()), question)


def _on_the_axis(
    step: Step,
    coin: Coin,
    value: float,
    text: str,
    solution: str,
    mixups: Sequence[tuple[float, str]],
    near: float,
) -> Question:
    """An instructor's own margin is meant, even where it lets a mix-up pass."""
    key, rivals = _key(coin, value), [_key(coin, each) for each, _ in mixups]
    margin = step.within or margin_among(key, rivals, near)
    question = numeric(coin.view, text, solution, key, step.within or near, margin)
    question["is_percent"] = False
    return with_mixups(question, mixups)


def _coin(view: View) -> Coin:
    """The rule is a rival unless it has been switched off, whether or not it is on show."""
    return coin_of(replace(view, rule=view.rule is not False))


def _key(coin: Coin, value: float) -> Key:
    return Key(value, estimate(value, decimals_for(coin.belief.sd)))


def _estimates(coin: Coin) -> list[tuple[float, str]]:
    say = coin.view.say
    return [
        (each, say(_ESTIMATES[name][2])) for name, all in coin.estimates.items() for each in all
    ]


def _near(coin: Coin, gaps: Iterable[float]) -> float:
    """A round number near a tenth of the curve's spread, or less if another estimate is close."""
    sd = coin.belief.sd
    return round_down(min([sd / 6, 0.01, *(gap for gap in gaps if gap > sd / 25)]))
