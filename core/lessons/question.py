"""A question as the page gets it: enough to mark an answer with no statistics of its own."""

import math
from collections.abc import Sequence
from typing import NamedTuple, NotRequired, TypedDict

from core.language import Message, Rounded
from core.state.view import View
from core.words.rounding import as_typed, fixed, percent

Range = tuple[float, float]
_BLUR = 1e-11
"""The page keeps twelve digits of an answer."""


class Question(TypedDict):
    """An answer is a number. For a choice that is its place, from 0."""

    text: str
    right: list[float]
    accepts: list[Range]
    """An answer is right if it lies in one of these."""
    within: float
    """What counts as near: a mix-up is named within it, and the versions are chosen by it.

    It is also the margin of the answers that were stored without tries, so it must not change.
    """
    margin: str
    """What it accepts, in words."""
    solution: str
    """The right answer, in a sentence."""
    mixups: list[tuple[float, str]]
    """Wrong answers that have a name."""
    choices: NotRequired[list[str]]
    is_percent: NotRequired[bool]
    """False for a value of θ, which the guess can point at. Without it, a number has any size."""
    points: NotRequired[list[float]]
    """Where the guess must be able to stand, to read the answer off."""


class Posed(NamedTuple):
    opens: View
    """It keeps the answer back."""
    shows: View
    """It pictures the answer."""
    question: Question | None = None


class Key(NamedTuple):
    """A value, and how a key prints it."""

    value: float
    printed: Rounded

    @property
    def as_read(self) -> float:
        return float(self.printed.value) / (100 if self.printed.is_percent else 1)

    @property
    def places(self) -> int:
        return -int(self.printed.value.as_tuple().exponent) + 2 * self.printed.is_percent


def numeric(
    view: View, text: str, solution: str, key: Key, within: float, margin: float | None
) -> Question:
    """With no `margin`, an answer must round to the key. The key itself is always right."""
    say, is_percent, unit = view.say, key.printed.is_percent, 10.0**-key.places
    accepts = [_around(key.value, margin or 0), _around(key.as_read, 0)]
    if key.printed.bound:
        accepts.append((0, key.as_read) if key.printed.bound == "<" else (key.as_read, 1))
    if margin is None:
        # A half rounds up, whichever way arithmetic has blurred it.
        accepts.append((key.as_read - 0.5000001 * unit, key.as_read + 0.4999999 * unit))
        words = say.plural(
            "Round to {count} decimal place.", "Round to {count} decimal places.", key.places
        )
    elif is_percent:
        points = as_typed(float(fixed(100 * margin, 9)))
        words = say("Answer to within ±{points}%.", points=points)
    else:
        words = say("Answer to within ±{margin}.", margin=as_typed(margin)) if margin else ""
    return {
        "text": text,
        "right": [key.value],
        "accepts": accepts,
        "within": within,
        "margin": words,
        "solution": solution,
        "mixups": [],
    }


def margin_among(key: Key, rivals: Sequence[Key], within: float) -> float | None:
    """The widest up to `within` that leaves out each rival that prints differently, if one can."""
    others = [each for each in rivals if each.printed != key.printed]
    gaps = [abs(at - key.value) for each in others for at in (each.value, each.as_read)]
    if not all(gaps):
        return None
    margin = round_down(min([within, *(0.99 * gap for gap in gaps)]))
    return margin if key.places == 0 or margin >= 0.499 * 10.0**-key.places else None


def probability(
    view: View, text: str, key: Key, within: float, own_margin: float | None
) -> Question:
    """Near 0 or 1 the margin is at most half the way there, so that neither passes."""
    room = min(key.value, 1 - key.value) / 2
    suited = 0.001 if key.printed.bound or not room else round_down(min(within, room))
    solution = view.say("The probability is {value}.", value=key.printed)
    question = numeric(view, text, solution, key, own_margin or within, own_margin or suited)
    question["is_percent"] = True
    return question


def percent_key(value: float, exact: bool = False) -> Key:
    return Key(value, percent(value, exact))


def multiple_choice(view: View, text: str, choices: list[str], right: list[int]) -> Question:
    say = view.say
    return {
        "text": text,
        "right": [*right],
        "accepts": [(each, each) for each in right],
        "within": 0,
        "margin": "",
        "solution": say(
            "The answer is {answer}.",
            answer=say.listed([Message("“{text}”", text=choices[each]) for each in right]),
        ),
        "mixups": [],
        "choices": choices,
    }


def with_mixups(question: Question, mixups: Sequence[tuple[float, str]]) -> Question:
    """Only those that are wrong."""
    question["mixups"] = [each for each in mixups if not is_right(each[0], question)]
    return question


def is_right(given: float, question: Question) -> bool:
    return any(low <= given <= high for low, high in question["accepts"])


def round_down(value: float) -> float:
    """To 1, 2 or 5 times a power of ten."""
    power = 10.0 ** math.floor(math.log10(value))
    return float(f"{max(each for each in (1, 2, 5) if each * power <= value * 1.001) * power:.1g}")


def _around(value: float, margin: float) -> Range:
    reach = margin + _BLUR * (abs(value) + margin)
    return value - reach, value + reach
