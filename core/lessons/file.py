"""A lesson as a plain text file: its link's text, with one part to a line."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from core.frames import Frames
from core.language import Language, Message
from core.lessons.outlines import outline_of
from core.lessons.step import Step, Text
from core.lessons.written import HEAD_NAMES, STEP_NAMES, VIEW_NAMES, read_lesson
from core.state.entry import quoted
from core.state.link import read_link
from core.state.view import View

_REPEATED = ("row", "choice")
_ROUGH_NUMBER = re.compile(r"(?<!\w)~(?:[12]\d+|[012][.,]\d+)")
_SEAL = ("steps", "end")
"""They show that a link is whole. Nobody who edits a file should have to keep them true."""


class _Line(NamedTuple):
    number: int
    name: str
    value: str | None
    """None if it has no colon."""


class LessonFile(NamedTuple):
    text: str
    """As a link holds it, or empty if the file is no lesson at all."""
    mistakes: list[str]


def lesson_file(view: View) -> Frames:
    """For the page, which sends a file in place of a lesson."""
    return {"reads": ["lang", "lesson"], "shared": read_file(view.lesson, view.say)._asdict()}


def read_file(content: str, say: Language) -> LessonFile:
    def at(number: int, problem: Text) -> str:
        return say("Line {number}: {problem}", number=number, problem=problem)

    head, *sections = _sections(content)
    if not head or not re.fullmatch(r"v\d+", head[0].name):
        problem = Message("A lesson file is UTF-8 text, and starts with a line that says v1.")
        return LessonFile("", [at(head[0].number if head else 1, problem)])
    version, head = head[0], head[1:]
    texts = [
        ";".join([version.name, f"steps:{len(sections)}", *map(_written, head)]),
        *(";".join(map(_written, lines)) for lines in sections),
    ]
    text = "|".join(texts) + ";end"

    found = list(_slips(head, HEAD_NAMES))
    for line in head:
        found += [(line.number, each) for each in read_lesson(f"v1;{_written(line)}").problems]
    # With its head left out, what is wrong with it can only be its version or its length.
    bare = read_lesson("|".join([version.name, *texts[1:]]))
    last = sections[len(bare.steps)][0] if len(bare.steps) < len(sections) else version
    found += [(last.number, each) for each in bare.problems]
    for lines in sections:
        found += _slips(lines, STEP_NAMES | VIEW_NAMES)
    outlined = outline_of(bare, say)["steps"]
    for lines, step, each in zip(sections, bare.steps, outlined, strict=False):
        if each["problem"]:
            found.append((_culprit(lines, step).number, each["problem"]))
    found.sort(key=lambda mistake: mistake[0])
    return LessonFile(text, [at(*mistake) for mistake in found])


def _sections(content: str) -> list[list[_Line]]:
    sections: list[list[_Line]] = [[]]
    for number, line in enumerate(re.split(r"\r\n?|\n", content), 1):
        name, colon, value = (each.strip() for each in line.partition(":"))
        if line.strip() == "|":
            sections.append([])
        elif line.strip() and name not in _SEAL:
            sections[-1].append(_Line(number, name, value if colon else None))
    return [sections[0], *filter(None, sections[1:])]


def _written(line: _Line) -> str:
    """On a line of its own, a part needs no escapes, though it may have them."""
    return f"{line.name}:{line.value or ''}".replace("|", "~1").replace(";", "~2")


def _slips(lines: list[_Line], known: frozenset[str]) -> Iterator[tuple[int, Text]]:
    seen: set[str] = set()
    for line in lines:
        if slip := _slip(line, known, seen):
            yield line.number, slip
        seen.add(line.name)


def _slip(line: _Line, known: frozenset[str], seen: set[str]) -> Message | None:
    """What a link's reader overlooks, but someone who writes by hand must hear of."""
    name, part = line.name, quoted(line.name)
    if "\ufffd" in name + (line.value or ""):
        return Message("Some letters cannot be read. Save the file as UTF-8.")
    if rough := _ROUGH_NUMBER.search(line.value or ""):
        return Message(
            "In {text}, the tilde and a digit are read as one sign. Write ~0 for a tilde.",
            text=quoted(rough[0]),
        )
    if line.value is None:
        return Message("{part} has no colon. Write a part on one line, like h:3.", part=part)
    if name in known and name in seen and name not in _REPEATED:
        return Message("{part} is given twice. Is a line that says | missing?", part=part)
    if name in known:
        return None
    if name in STEP_NAMES | VIEW_NAMES:
        return Message("{part} belongs to a step. Start one with a line that says |.", part=part)
    for near in map(quoted, get_close_matches(name.lower(), known, n=1)):
        return Message("There is no part {part} here. Did you mean {near}?", part=part, near=near)
    return Message("There is no part {part} here.", part=part)


def _culprit(lines: list[_Line], step: Step) -> _Line:
    """The part that could not be read, or else the question that it was missing from."""
    refused = [] if step.problem else read_link(step.view)[1]
    name = refused[0].field if refused else step.faulty
    named = [line for line in lines if line.name == name]
    if refused and refused[0].row is not None:
        return named[refused[0].row]
    asking = [line for line in lines if line.name == "ask"]
    return (named or asking or lines[:1])[-1]
