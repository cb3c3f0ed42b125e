"""The "Try this" lists. Each answer is computed from the view that its question sets up."""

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


_BLANK = {
    "coin": "prior=&level=&from=&to=&hide=&pin=&pinprior=",
    "lawyers": "prior=&method=&best=&simulate=&row=",
}


def questions(tab: str) -> list[Question]:
    return [
        Question(text, f"{_BLANK[tab]}&{setup}", answer(read_link(setup)[0]))
        for text, setup, answer in _QUESTIONS[tab]
    ]


def _markers(view: View) -> str:
    shown = View(heads=view.heads, tails=view.tails, prior=view.prior)
    texts = coin.readouts(shown)
    values = ", ".join(f"{name} {texts[f'{name}-value']}" for name in ("mode", "median", "mean"))
    return f"{values.capitalize()}. {coin.sentences(shown)[0]}"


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
_QUESTIONS: dict[str, list[tuple[str, str, Callable[[View], str]]]] = {
    "coin": [
        (
            "After 3 heads and 9 tails, which side of the peak has more area?",
            "h=3&t=9&hide=all",
            _markers,
        ),
        (
            "Ten tails and no heads. Is 0 a sensible estimate?",
            "h=0&t=10&hide=median,mean,rule",
            _markers,
        ),
        (
            "Does ten times the data make the interval ten times narrower?",
            "h=30&t=90&pin=3,9&level=95",
            _intervals,
        ),
        (
            "After 3 and 9, how probable is it that the coin favours tails?",
            "h=3&t=9&to=0.5",
            _shaded,
        ),
    ],
    "lawyers": [
        (
            "Suppose Frank had won all 17. Would you hire him?",
            f"{_GARY_AND_JON}&row=Frank:17/17",
            _advice,
        ),
        (
            "Frank wins four more. Is the likeliest best the one to hire?",
            f"{_GARY_AND_JON}&row=Frank:20/21",
            _advice,
        ),
        (
            "A newcomer has won her only case. Does 100% beat Gary?",
            f"{_GARY_AND_JON}&row=Frank:16/17&row=Newcomer:1/1",
            _advice,
        ),
        ("Does a different prior change the advice?", "prior=jeffreys", _advice),
    ],
}
