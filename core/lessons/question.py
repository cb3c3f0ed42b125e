"""A question as the page gets it: enough to check an answer with no statistics of its own."""

from typing import NamedTuple, NotRequired, TypedDict

from core.language import Message
from core.state.view import View
from core.words.rounding import as_typed, fixed


class Question(TypedDict):
    """An answer is a number. For a choice that is its place, from 0."""

    text: str
    right: list[float]
    within: float
    margin: str
    """`within`, in words."""
    solution: str
    """The right answer, in a sentence."""
    mixups: list[tuple[float, str]]
    """Wrong answers that have a name."""
    choices: NotRequired[list[str]]
    is_percent: NotRequired[bool]
    """Otherwise a number is a value of θ, which the guess can point at."""
    told_by: NotRequired[list[str]]
    """The parameters that give it away, if they are as in the revealed view. By default, `hide`."""


class Posed(NamedTuple):
    opens: View
    """It keeps the answer back."""
    shows: View
    """It pictures the answer."""
    question: Question | None = None


def numeric(
    view: View, text: str, solution: str, value: float, within: float, is_percent: bool = False
) -> Question:
    say = view.say
    if is_percent:
        points = as_typed(float(fixed(100 * within, 9)))
        margin = say("Answer to within ±{points}%.", points=points)
    else:
        margin = say("Answer to within ±{margin}.", margin=as_typed(within))
    return {
        "text": text,
        "right": [value],
        "within": within,
        "margin": margin,
        "solution": solution,
        "mixups": [],
        "is_percent": is_percent,
    }


def multiple_choice(view: View, text: str, choices: list[str], right: list[int]) -> Question:
    say = view.say
    return {
        "text": text,
        "right": [*right],
        "within": 0,
        "margin": "",
        "solution": say(
            "The answer is {answer}.",
            answer=say.listed([Message("“{text}”", text=choices[each]) for each in right]),
        ),
        "mixups": [],
        "choices": choices,
    }
