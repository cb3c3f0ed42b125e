"""A lesson and its steps, whether built in or read from a link."""

from typing import NamedTuple

from core.language import Message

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


class Lesson(NamedTuple):
    name: Text
    steps: tuple[Step, ...]
    problems: tuple[Message, ...] = ()
