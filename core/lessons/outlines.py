"""A lesson as the page gets it. It is the same for every student, so no ID is ever sent."""

import json
import zlib
from collections import Counter
from dataclasses import replace
from typing import TypedDict

from core.language import ENGLISH, Language, Message
from core.lessons.question import Posed, Question
from core.lessons.questions import pose
from core.lessons.step import Lesson, Step, Text
from core.lessons.vary import versions
from core.numbers.coin import coin_of
from core.state.entry import InputError
from core.state.link import read_link, write_link
from core.state.prior import UNIFORM
from core.state.records import labels
from core.state.view import View
from core.words.terms import beta_name

_READS = {
    "coin": ["tab", "prior", "h", "t", "mystery", "flips"],
    "lawyers": ["tab", "prior", "row", "method", "best"],
}
_LISTED_ROWS = 20


class Version(TypedDict):
    opens: str
    """The query of the view that it opens with."""
    shows: str
    """And of the view once it is revealed."""
    given: str
    """Its counts, in words."""
    question: Question | None


class StepOutline(TypedDict):
    id: str
    """What an answer is kept under. It lasts when other steps are changed or moved."""
    prompt: str
    note: str
    reads: list[str]
    """The parameters that its answer and its note depend on."""
    versions: list[Version]
    problem: str


class Outline(TypedDict):
    name: str
    steps: list[StepOutline]
    problems: list[str]


def outline_of(lesson: Lesson, say: Language) -> Outline:
    seen: Counter[str] = Counter()
    steps = []
    for number, step in enumerate(lesson.steps, 1):
        # Rewording a prompt changes no computed question, but it may be all of a multiple choice.
        texts = (step.prompt, *step.choices) if step.choices else ()
        words = [each for each in texts if isinstance(each, str)]
        content = json.dumps([step.view, step.ask, step.row, step.right, step.varies, words])
        seen[content] += 1
        checksum = zlib.crc32(f"{content}{seen[content]}".encode())
        steps.append(_outlined(step, number, f"{checksum:x}", say))
    return {
        "name": _said(lesson.name, say),
        "steps": steps,
        "problems": [say(each) for each in lesson.problems],
    }


def _outlined(step: Step, number: int, name: str, say: Language) -> StepOutline:
    view, refused = read_link(step.view)
    if refused:
        # Numbers in a link are English whatever its language, so only the message is read again.
        refused = read_link(f"lang={say.code}&{step.view}")[1] or refused
    view = replace(view, language=say)
    cause: Text | None = step.problem or (refused[0].message if refused else None)
    # An answer to part of what was meant would be marked wrong, so a faulty step asks nothing.
    posed = [pose(Step(step.view), view)]
    try:
        posed = posed if cause else versions(step, view)
    except InputError as error:
        cause = error.message
    problem = Message("Step {number}: {problem}", number=number, problem=cause or "")
    return {
        "id": name,
        "prompt": _said(step.prompt, say),
        "note": _said(step.note, say),
        "reads": _READS[view.tab] + (["penalty"] if step.ask == "best" else []),
        "versions": [_version(each) for each in posed],
        "problem": say(problem) if cause else "",
    }


def _version(posed: Posed) -> Version:
    opens, shows = (write_link(replace(each, language=ENGLISH)) for each in posed[:2])
    return {
        "opens": opens,
        "shows": shows,
        "given": _given(posed.opens),
        "question": posed.question,
    }


def _given(view: View) -> str:
    say = view.say
    if view.tab == "coin":
        view = coin_of(view).view
        own = view.has_own_words
        names = [
            view.success_label or (say("Successes") if own else say("Heads")),
            view.failure_label or (say("Failures") if own else say("Tails")),
        ]
        counts = [say.number(view.heads), say.number(view.tails)]
    else:
        names = labels(view.records, say)
        counts = [f"{say.number(each.wins)}/{say.number(each.trials)}" for each in view.records]
    parts = [
        say("{name}: {count}", name=name, count=count)
        for name, count in zip(names[:_LISTED_ROWS], counts, strict=False)
    ]
    if len(names) > _LISTED_ROWS:
        parts.append("…")
    if view.prior != UNIFORM:
        parts.append(say("{beta} prior", beta=beta_name(view, *view.prior)))
    return " · ".join(parts)


def _said(text: Text, say: Language) -> str:
    return text if isinstance(text, str) else say(text)
