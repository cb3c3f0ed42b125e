"""What answers are kept under. Browsers and course sites hold these, so none may change."""

import json
import zlib
from collections import Counter
from typing import NamedTuple

from core.lessons.step import Lesson, Step
from core.state.view import View


class StepIds(NamedTuple):
    id: str
    """Its own, or else a checksum. With the student's ID, it picks the version."""
    first_key: str
    """Answers from before there were tries are under this, unless the question has changed."""


def step_ids(lesson: Lesson) -> list[StepIds]:
    seen: Counter[str] = Counter()
    found = []
    for step in lesson.steps:
        # Rewording a prompt changes no computed question, but it may be all of a multiple choice.
        texts = (step.prompt, *step.choices) if step.choices else ()
        words = [each for each in texts if isinstance(each, str)]
        content = json.dumps([step.view, step.ask, step.row, step.right, step.varies, words])
        seen[content] += 1
        checksum = _checksum(f"{content}{seen[content]}")
        name = step.id or checksum
        found.append(StepIds(name, name if step.choices or name == checksum else ""))
    return found


def answer_key(name: str, step: Step, view: View) -> str:
    """It outlasts new words, a new margin and a mended right answer, but not new counts."""
    if view.tab == "coin":
        data: object = [view.heads, view.tails, view.mystery, view.flips]
    else:
        data = [[each[1:] for each in view.records], view.method, view.best]
    interval = view.level or 95, view.interval
    asked = {
        "low": interval,
        "high": interval,
        "area": view.shaded,
        "best": view.penalty,
        "quantile": step.area,
        "next": (view.next_flips, view.selected_count, view.event),
        "chance": step.row,
    }
    prior = [float(each) for each in view.prior]
    return _checksum(json.dumps([name, step.ask, step.is_varied, asked.get(step.ask), data, prior]))


def lesson_keys(lesson: Lesson, ids: list[StepIds]) -> list[str]:
    """A lesson with no id is known by its name and by its steps, so either can be changed."""
    if lesson.id:
        return [lesson.id]
    by_steps = _checksum(" ".join(each.id for each in ids))
    return (
        [_fnv(lesson.name), by_steps]
        if lesson.name and isinstance(lesson.name, str)
        else [by_steps]
    )


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):x}"


def _fnv(text: str) -> str:
    """As in assets/lessons/versions.js, which finds by it the answers kept under a name."""
    found = 0x811C9DC5
    for byte in text.encode(errors="replace"):
        found = (found ^ byte) * 0x01000193 % 2**32
    return f"{found:x}"
