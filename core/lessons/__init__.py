"""Lessons: lists of views, each with a prompt and perhaps a question."""

from dataclasses import replace
from urllib.parse import parse_qsl, urlencode

from core.frames import Frames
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
    """For each step, the views that the page must have to need no engine.

    It works out the coin for other counts by itself, except in the game.
    """
    links = []
    for step in _outline(view)["steps"]:
        first, _ = read_link(step["versions"][0]["opens"])
        is_previewed = first.tab == "coin" and first.guess is None and first.mystery is None
        queries = dict.fromkeys(
            query
            for version in step["versions"][: 1 if is_previewed else None]
            for query in (version["opens"], version["shows"])
        )
        views = (replace(read_link(query)[0], language=view.language) for query in queries)
        links.append([write_link(each) for each in views])
    return links


def question_count(view: View) -> int:
    return sum(step["versions"][0]["question"] is not None for step in _outline(view)["steps"])


def lesson_title(view: View) -> str:
    return outline_of(_lesson(view)._replace(steps=()), view.say)["name"]


def lesson_problems(view: View) -> list[str]:
    found = _outline(view)
    return [*found["problems"], *filter(None, (step["problem"] for step in found["steps"]))]


def _lesson(view: View) -> Lesson:
    if not view.lesson:
        return Lesson("", ())
    return BUILT_IN.get(view.lesson.strip().lower()) or read_lesson(view.lesson)


def _outline(view: View) -> Outline:
    return outline_of(_lesson(view), view.say)
