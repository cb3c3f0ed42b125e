"""Reads a lesson's text. docs/instructors.md gives the format; assets/lessons/text.js writes it.

    v1;steps:2;name:Week 3|h:3;t:9;prompt:Where is the peak?;ask:mode|tab:lawyers;hide:all;end

People keep hours of work in these, so a part may be added but never given another meaning.
"""

import re
from collections.abc import Callable
from decimal import Decimal
from typing import TypeVar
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
    tidy,
)
from core.state.limits import MAX_QUESTION_LENGTH, MAX_ROWS, MAX_STEPS, MAX_TITLE_LENGTH
from core.state.parameters import BY_SCOPE

VIEW_NAMES = frozenset({*BY_SCOPE["both"], *BY_SCOPE["coin"], *BY_SCOPE["lawyers"], "row"}) - {
    "lang"
}
HEAD_NAMES = frozenset({"id", "name", "tries"})
STEP_NAMES = frozenset(
    {"id", "prompt", "hint", "note", "vary"}
    | {"ask", "of", "area", "answer", "within", "choice", "right"}
)
MOST_CHOICES = 6
MOST_TRIES = 3
_MOST_CHARACTERS = 250_000
"""As they stand in an address. The page cuts what it sends a little beyond this."""
_ESCAPES = {"~0": "~", "~1": "|", "~2": ";"}
_END = re.compile(r"[;|]\s*end\b")
_STUMP = re.compile(r"v|v1(;(s|st|ste|step|steps(:\d*)?)?)?(%[0-9A-F]?)?")
"""Cut before it could say how many steps it has, perhaps inside a percent escape."""
_NUMBER = re.compile(r"[+-]?(\d{1,15}([.,]\d{0,15})?|[.,]\d{1,15})([eE][+-]?\d{1,2})?", re.ASCII)
_COMMA_BEFORE_THREE_DIGITS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")

Parts = list[tuple[str, str]]
T = TypeVar("T")


class _PartError(Exception):
    def __init__(self, name: str, problem: Message) -> None:
        self.name, self.problem = name, problem


def read_lesson(text: str) -> Lesson:
    head, *sections = text.split("|", MAX_STEPS + 1)
    if _STUMP.fullmatch(text):
        problem = Message("This link was cut short, before the lesson’s first step.")
        return Lesson("", (), (problem,), missing=1)
    version = re.fullmatch(r"v(\d+)", head.partition(";")[0].strip())
    if not version:
        problem = Message("There is no lesson called {text}.", text=quoted(text))
        return Lesson("", (), (problem,))
    given, problems, missing = dict(_parts(head)), [], 0
    if version[1] != "1":
        problems.append(Message("This lesson is from a newer version, so parts may be missing."))
    if re.fullmatch("[0-9]{1,3}", given.get("steps", "")) and not _END.search(text):
        # The step that the cut fell in could ask something else than it did.
        sections = sections[:-1]
        missing = max(int(given["steps"]) - len(sections), 1)
        problem = Message(
            "This link was cut short. Steps missing: {missing} of {count}. Ask for the whole link.",
            missing=missing,
            count=len(sections) + missing,
        )
        problems.append(problem)
    steps: list[Step] = []
    length = 0
    for number, section in enumerate(sections, 1):
        length += len(quote_plus(section, safe=":/,", errors="replace"))
        if number > MAX_STEPS or length > _MOST_CHARACTERS:
            problem = Message(
                "The lesson is too long, so it stops before step {number}. Split it in two.",
                number=number,
            )
            problems.append(problem)
            break
        step = _step(_parts(section))
        # A step that was copied by hand must not share the answers of its original.
        steps.append(step._replace(id="") if step.id in (each.id for each in steps) else step)
    lesson = Lesson(given.get("name", "")[:MAX_TITLE_LENGTH], tuple(steps), missing=missing)
    try:
        lesson = lesson._replace(id=_id(given.get("id", "")))
        tries = read_count(given.get("tries", "1"), Message("The number of tries"), 1, MOST_TRIES)
        lesson = lesson._replace(tries=tries)
    except InputError as error:
        problems += [] if missing else [error.message]
    return lesson._replace(problems=tuple(problems))


def _parts(section: str) -> Parts:
    pairs = (part.partition(":") for part in section.split(";"))
    return [
        (name.strip(), re.sub("~[012]", lambda found: _ESCAPES[found[0]], value))
        for name, _, value in pairs
    ]


def _id(text: str) -> str:
    text = text.strip()
    if not re.fullmatch("[0-9a-zA-Z]{0,8}", text):
        raise InputError(
            "The id cannot be {text}. Use up to 8 letters and digits.", text=quoted(text)
        )
    return text


def _step(parts: Parts) -> Step:
    """Whatever is wrong with it, it keeps its view and the start of its prompt."""
    given = dict(parts)
    step = Step(
        urlencode([part for part in parts if part[0] in VIEW_NAMES], errors="replace"),
        given.get("prompt", "")[:MAX_QUESTION_LENGTH],
    )
    try:
        step = step._replace(id=_part(given, "id", _id))
        step = step._replace(
            prompt=_part(given, "prompt", _words, Message("The prompt")),
            note=_part(given, "note", _words, Message("The explanation")),
            hint=_part(given, "hint", _words, Message("The hint")),
            varies=given.get("vary", "").strip() == "1",
        )
        return _with_question(step, parts) if given.get("ask") else step
    except _PartError as error:
        return step._replace(problem=error.problem, faulty=error.name)


def _part(given: dict[str, str], name: str, read: Callable[..., T], *details: object) -> T:
    try:
        return read(given.get(name, ""), *details)
    except InputError as error:
        raise _PartError(name, error.message) from error


def _with_question(step: Step, parts: Parts) -> Step:
    given = {"of": "1"} | dict(parts)
    step = step._replace(ask=_part(given, "ask", read_choice, Message("The question"), KINDS))
    if step.ask == "choice":
        texts = [text for name, text in parts if name == "choice"]
        choices = tuple(
            _part({"choice": text}, "choice", _words, Message("A choice")) for text in texts
        )
        right = given.get("right", "").strip()
        if not (2 <= len(choices) <= MOST_CHOICES and all(choices)):
            raise _PartError("choice", Message("Give from 2 to {most} choices.", most=MOST_CHOICES))
        if right not in [str(place + 1) for place in range(len(choices))]:
            problem = Message("Of the {count} choices, mark the right one.", count=len(choices))
            raise _PartError("right", problem)
        return step._replace(choices=choices, right=int(right))
    if step.ask == "chance":
        step = step._replace(row=_part(given, "of", read_count, Message("The row"), 1, MAX_ROWS))
    if step.ask == "quantile":
        step = step._replace(area=_part(given, "area", _area))
    if step.ask == "number":
        value = _part(given, "answer", _number, Message("The answer"))
        # By default, whatever rounds to the answer as it was written is right.
        half_a_unit = Decimal(5).scaleb(int(value.as_tuple().exponent) - 1)
        step = step._replace(value=float(value), within=float(half_a_unit))
    if step.ask != "leader" and given.get("within", "").strip():
        step = step._replace(within=_part(given, "within", _margin, step.ask))
    return step


def _area(text: str) -> float:
    area = read_probability(text, Message("The area below it"))
    if area in (0, 1):
        raise InputError("The area below it must lie between 0 and 1, like 0.9.")
    return area


def _margin(text: str, ask: str) -> float:
    if ask in ("a", "b", "number"):
        within = float(_number(text, Message("The margin")))
        if within <= 0:
            raise InputError("The margin must be above 0.")
        return within
    within = read_probability(text, Message("The margin"))
    if not 1e-9 <= within < 1:
        raise InputError("The margin must lie between 0 and 1, like 0.01.")
    return within


def _number(text: str, what: Message) -> Decimal:
    clean = tidy(text).replace("−", "-")
    if not clean:
        raise InputError("Give the right answer, as a number.")
    if _COMMA_BEFORE_THREE_DIGITS.fullmatch(clean):
        raise InputError(
            "{what} cannot be {text}: its comma could be for decimals or for thousands. "
            "Use a point, or no mark.",
            what=what,
            text=quoted(text),
        )
    if not _NUMBER.fullmatch(clean):
        raise InputError(
            "{what} cannot be {text}. Use a plain number, like 1250 or -0.4.",
            what=what,
            text=quoted(text),
        )
    return Decimal(clean.replace(",", "."))


def _words(text: str, what: Message) -> str:
    return read_words(text, what, MAX_QUESTION_LENGTH)
