"""The "Try this" lists. A question's figure stops one step short of showing its answer."""

from collections.abc import Callable
from typing import NamedTuple

from core.numbers.decision import decide
from core.numbers.posterior import posterior
from core.state.link import read_link
from core.state.view import View
from core.words import advice, coin


class Question(NamedTuple):
    text: str
    setup: str
    """The link parameters that it sets. An empty value returns one to its default."""
    answer: str


class _Prompt(NamedTuple):
    text: str
    setup: str
    outcome: str
    """The link to the view from which the answer is computed."""
    explain: Callable[[View], str]


_BLANK = {
    "coin": "prior=&level=&from=&to=&hide=&pin=&pinprior=",
    "lawyers": "prior=&method=&best=&open=&simulate=&row=",
}


def questions(tab: str) -> list[Question]:
    return [
        Question(text, f"{_BLANK[tab]}&{setup}", explain(read_link(outcome)[0]))
        for text, setup, outcome, explain in _PROMPTS[tab]
    ]


def _markers(view: View) -> str:
    texts = coin.readouts(view)
    values = ", ".join(f"{name} {texts[f'{name}-value']}" for name in ("mode", "median", "mean"))
    return f"{values.capitalize()}. {coin.sentences(view)[0]}"


def _intervals(view: View) -> str:
    assert view.pin is not None
    before, after = (
        coin.interval_text(posterior(heads, tails, view.prior), 95)
        for heads, tails in (view.pin, (view.heads, view.tails))
    )
    return f"No: the width shrinks only with the square root. Before, {before}. Now, {after}."


def _shaded(view: View) -> str:
    assert view.shaded is not None
    area = coin.range_text(posterior(view.heads, view.tails, view.prior), *view.shaded)
    return f"The shaded area: {area}."


def _advice(view: View) -> str:
    decision = decide(view)
    return " ".join([advice.headline(decision), *advice.advice(view, decision)])


_GARY_AND_JON = "row=Gary:215/230&row=Jon:32/34"
_ALL_THREE = f"{_GARY_AND_JON}&row=Frank:16/17"
_PROMPTS = {
    "coin": [
        _Prompt(
            "After 3 heads and 9 tails, which side of the peak has more area?",
            setup="h=3&t=9&hide=all",
            outcome="h=3&t=9",
            explain=_markers,
        ),
        _Prompt(
            "Ten tails and no heads. Is 0 a sensible estimate?",
            setup="h=0&t=10&hide=median,mean,rule",
            outcome="h=0&t=10",
            explain=_markers,
        ),
        _Prompt(
            "Will 30 heads and 90 tails make this interval ten times narrower? Guess, then drag.",
            setup="h=3&t=9&pin=3,9&level=95",
            outcome="h=30&t=90&pin=3,9",
            explain=_intervals,
        ),
        _Prompt(
            "How probable is it that this coin favours tails? Guess, then shade up to 0.5.",
            setup="h=3&t=9",
            outcome="h=3&t=9&to=0.5",
            explain=_shaded,
        ),
    ],
    "lawyers": [
        _Prompt(
            "Had Frank won all 17, would you hire him? Guess, then change his row.",
            setup="tab=lawyers",
            outcome=f"{_GARY_AND_JON}&row=Frank:17/17",
            explain=_advice,
        ),
        _Prompt(
            "Frank is on a streak. After two more wins, would you hire him? Guess, then add them.",
            setup=f"{_GARY_AND_JON}&row=Frank:18/19",
            outcome=f"{_GARY_AND_JON}&row=Frank:20/21",
            explain=_advice,
        ),
        _Prompt(
            "If a newcomer wins her first case, does 100% beat Gary? Guess, then give her the win.",
            setup=f"{_ALL_THREE}&row=Newcomer:0/0",
            outcome=f"{_ALL_THREE}&row=Newcomer:1/1",
            explain=_advice,
        ),
        _Prompt(
            "Does the Jeffreys prior change the advice? Guess, then open “Other priors”.",
            setup="tab=lawyers",
            outcome="prior=jeffreys",
            explain=_advice,
        ),
    ],
}
