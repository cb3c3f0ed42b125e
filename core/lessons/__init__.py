"""Lessons: lists of views, each with a prompt and perhaps a question."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from urllib.parse import parse_qsl, urlencode

from core.frames import Frames
from core.language import Language
from core.lessons.homework import HOMEWORK
from core.lessons.outlines import Outline, outline_of
from core.lessons.step import Lesson
from core.lessons.ten_questions import TEN_QUESTIONS
from core.lessons.tour import TOUR
from core.lessons.written import VIEW_NAMES, read_lesson
from core.state.link import read_link, write_link
from core.state.view import View

BUILT_IN = {"tour": TOUR, "homework": HOMEWORK, "questions": TEN_QUESTIONS}


def outline(view: View) -> Frames | None:
    """All that the page needs to run the view's lesson, and to check its answers."""
    return {"reads": ["lang", "lesson"], "shared": _outline(view)} if view.lesson else None


def opened(link: str) -> str:
    """A link that only names a step, with that step's view. assets/state/link.js does the same."""
    if "lesson=" not in link and "try=" not in link:
        return link
    view, _ = read_link(link)
    pairs = parse_qsl(link.replace("&amp;", "&"), keep_blank_values=True)
    if not view.lesson and 0 < (view.exercise or 0) <= len(TEN_QUESTIONS.steps):
        view = replace(view, lesson="questions", step=view.exercise or 1)
        pairs = [pair for pair in pairs if pair[0] not in {"try", "step", *VIEW_NAMES}]
        pairs += [("lesson", view.lesson), ("step", str(view.step))]
    if not (view.lesson and view.step) or any(name in VIEW_NAMES for name, _ in pairs):
        return link
    lesson = _lesson(view)
    if not lesson.steps:
        return link
    step = lesson.steps[min(view.step, len(lesson.steps)) - 1]._replace(varies=False)
    (only,) = outline_of(Lesson("", (step,)), view.say)["steps"]
    return f"{only['versions'][0]['opens']}&{urlencode(pairs, safe=':/,')}"


def without_view(link: str) -> str:
    """A running lesson's link as it is best handed out: `step=3` can then be added to it."""
    view, _ = read_link(link)
    if not (view.lesson and view.step):
        return link
    return urlencode([pair for pair in parse_qsl(link) if pair[0] not in VIEW_NAMES], safe=":/,")


def step_links(view: View) -> list[list[str]]:
    """For each step, the views of a lecture: as it opens, and as it is revealed."""
    firsts = (step["versions"][0] for step in _outline(view)["steps"])
    return [_in_language(view, (each["opens"], each["shows"])) for each in firsts]


def student_links(view: View) -> list[list[str]]:
    """For each step, the views that the student's page must have to need no engine."""
    links = []
    for step in _outline(view)["steps"]:
        # One answer serves all the views that differ only in what the page previews.
        needed: dict[str, str] = {}
        for version in step["versions"] + step["withdrawn"]:
            for query in (version["asks"], version["tells"]):
                alike = re.sub(r"(&(?:h|t|guess)=)[^&]*", r"\1", query)
                needed.setdefault(alike if version["is_previewed"] else query, query)
        links.append(_in_language(view, needed.values()))
    return links


def steps_with_frames(view: View) -> list[int]:
    """The places of those with a slider that the student's page cannot follow by itself."""
    firsts = (step["versions"][0] for step in _outline(view)["steps"])
    return [
        place
        for place, each in enumerate(firsts)
        if (each["sliders"] and not (each["is_previewed"] and each["sliders"] == ["h", "t"]))
        or "coins=" in each["asks"] + each["tells"]
    ]


def question_count(view: View) -> int:
    return sum(step["versions"][0]["question"] is not None for step in _outline(view)["steps"])


def lesson_title(view: View) -> str:
    return outline_of(_lesson(view)._replace(steps=()), view.say)["name"]


def lesson_problems(view: View) -> list[str]:
    found = _outline(view)
    return [*found["problems"], *filter(None, (step["problem"] for step in found["steps"]))]


def _in_language(view: View, queries: Iterable[str]) -> list[str]:
    views = (read_link(query)[0] for query in dict.fromkeys(queries))
    return [write_link(replace(each, language=view.language)) for each in views]


def _lesson(view: View) -> Lesson:
    if not view.lesson:
        return Lesson("", ())
    return BUILT_IN.get(view.lesson.strip().lower()) or read_lesson(view.lesson)


@lru_cache(maxsize=8)
def _outline_of(lesson: str, language: Language) -> Outline:
    """A whole class asks for the same one."""
    return outline_of(_lesson(View(lesson=lesson)), language)


def _outline(view: View) -> Outline:
    return _outline_of(view.lesson, view.language)
