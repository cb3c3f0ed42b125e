"""A lesson and its steps, whether built in or read from a link."""

import re
from typing import NamedTuple

from core.language import Message
from core.numbers.coin import coin_of
from core.state.view import View

Text = str | Message
"""An instructor's own words, or a message of ours."""


class Step(NamedTuple):
    view: str
    """A link's query."""
    prompt: Text = ""
    ask: str = ""
    """What core is to compute, or "choice". See questions.py."""
    row: int = 1
    """The row whose chance is asked for, from 1."""
    within: float | None = None
    choices: tuple[Text, ...] = ()
    right: int = 0
    """The right choice, from 1."""
    note: Text = ""
    """Shown once the step is revealed."""
    varies: bool = False
    then: str = ""
    """The link parameters that change when it is revealed. By default nothing stays hidden."""
    problem: Message | None = None
    faulty: str = ""
    """The name of the part that has the problem."""
    id: str = ""
    """What its answers and versions hang on. Without one, that is a checksum of the step."""
    hint: Text = ""
    area: float | None = None
    """The area below the quantile that is asked for."""
    value: float | None = None
    """The instructor's own number."""
    swaps: tuple[tuple[int, str], ...] = ()
    """Views that take the place of some varied versions, by their place from 0."""

    @property
    def is_varied(self) -> bool:
        """The instructor's own answer holds only for the counts that it was written for."""
        return self.varies and self.ask not in ("choice", "number")


class Lesson(NamedTuple):
    name: Text
    steps: tuple[Step, ...]
    problems: tuple[Message, ...] = ()
    id: str = ""
    """What its answers hang on. Without one, that is its name."""
    tries: int = 1
    missing: int = 0
    """How many steps were lost when its link was cut, or 1 if that is unknown."""


def filled(text: Text, view: View) -> str:
    """One of a step's texts, with this view's counts for {h}, {t} and their sum, {n}."""
    if not isinstance(text, str):
        return view.say(text)
    if view.tab != "coin" or "{" not in text:
        return text
    coin = coin_of(view).view
    counts = {"h": coin.heads, "t": coin.tails, "n": coin.heads + coin.tails}
    return re.sub(r"\{([htn])\}", lambda found: view.say.number(counts[found[1]]), text)
