"""Reads a lesson out of a link. docs/links.md gives the format; assets/lessons/text.js writes it.

    v1;name:Week 3|h:3;t:9;prompt:Where is the peak?;ask:mode|tab:lawyers;hide:all

People keep hours of work in these, so a part may be added but never given another meaning.
"""

import re
from urllib.parse import quote_plus, urlencode

from core.language import Message
from core.lessons.questions import KINDS
from core.lessons.step import Lesson, Step
from core.state.entry import (
    InputError,
    quoted,
    read_choice,
    read_count,
    read_probability,
    read_words,
)
from core.state.limits import MAX_QUESTION_LENGTH, MAX_ROWS, MAX_STEPS, MAX_TITLE_LENGTH
from core.state.parameters import BY_SCOPE

VIEW_NAMES = frozenset({*BY_SCOPE["both"], *BY_SCOPE["coin"], *BY_SCOPE["lawyers"], "row"}) - {
    "lang"
}
MOST_CHOICES = 6
_MOST_CHARACTERS = 250_000
"""As they stand in an address. The page cuts what it sends a little beyond this."""
_ESCAPES = {"~0": "~", "~1": "|", "~2": ";"}

Parts = list[tuple[str, str]]


def read_lesson(text: str) -> Lesson:
    head, *sections = text.split("|", MAX_STEPS + 1)
    version = re.fullmatch(r"v(\d+)", head.partition(";")[0].strip())
    if not version:
        problem = Message("There is no lesson called {text}.", text=quoted(text))
        return Lesson("", (), (problem,))
    problems = []
    if version[1] != "1":
        problems.append(Message("This lesson is from a newer version, so parts may be missing."))
    steps, length = [], 0
    for number, section in enumerate(sections, 1):
        length += len(quote_plus(section, safe=":/,", errors="replace"))
        if number > MAX_STEPS or length > _MOST_CHARACTERS:
            problem = Message(
                "The lesson is too long, so it stops before step {number}. Split it in two.",
                number=number,
            )
            problems.append(problem)
            break
        steps.append(_step(_parts(section)))
    name = dict(_parts(head)).get("name", "")[:MAX_TITLE_LENGTH]
    return Lesson(name, tuple(steps), tuple(problems))


def _parts(section: str) -> Parts:
    pairs = (part.partition(":") for part in section.split(";"))
    return [
        (name.strip(), re.sub("~[012]", lambda found: _ESCAPES[found[0]], value))
        for name, _, value in pairs
    ]


def _step(parts: Parts) -> Step:
    """Whatever is wrong with it, it keeps its view and the start of its prompt."""
    given = dict(parts)
    step = Step(
        urlencode([part for part in parts if part[0] in VIEW_NAMES], errors="replace"),
        given.get("prompt", "")[:MAX_QUESTION_LENGTH],
    )
    try:
        step = step._replace(
            prompt=_words(given.get("prompt", ""), Message("The prompt")),
            note=_words(given.get("note", ""), Message("The explanation")),
            varies=given.get("vary", "").strip() == "1",
        )
        return _with_question(step, parts) if given.get("ask") else step
    except InputError as error:
        return step._replace(problem=error.message)


def _with_question(step: Step, parts: Parts) -> Step:
    given = dict(parts)
    step = step._replace(ask=read_choice(given["ask"], Message("The question"), KINDS))
    if step.ask == "choice":
        choices = tuple(
            _words(text, Message("A choice")) for name, text in parts if name == "choice"
        )
        right = given.get("right", "").strip()
        numbers = [str(number) for number in range(1, len(choices) + 1)]
        if not (2 <= len(choices) <= MOST_CHOICES and all(choices) and right in numbers):
            raise InputError(
                "Give from 2 to {most} choices, and mark the right one.", most=MOST_CHOICES
            )
        return step._replace(choices=choices, right=int(right))
    if step.ask == "chance":
        step = step._replace(row=read_count(given.get("of", "1"), Message("The row"), 1, MAX_ROWS))
    if step.ask != "leader" and given.get("within", "").strip():
        within = read_probability(given["within"], Message("The margin"))
        if not 1e-9 <= within < 1:
            raise InputError("The margin must lie between 0 and 1, like 0.01.")
        step = step._replace(within=within)
    return step


def _words(text: str, what: Message) -> str:
    return read_words(text, what, MAX_QUESTION_LENGTH)
