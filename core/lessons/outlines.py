"""A lesson as the page gets it. It is the same for every student, so no ID is ever sent."""

from dataclasses import replace
from typing import TypedDict

from core.language import ENGLISH, Language, Message
from core.lessons.identity import StepIds, answer_key, lesson_keys, step_ids
from core.lessons.literals import why_unvaried
from core.lessons.question import Posed, Question
from core.lessons.questions import COMPUTED, TITLES, pose
from core.lessons.step import Lesson, Step, Text, filled
from core.lessons.student_views import StudentViews, student_views
from core.lessons.vary import versions
from core.numbers.coin import coin_of
from core.state.entry import InputError
from core.state.link import read_link, write_link
from core.state.records import labels
from core.state.view import View
from core.words.terms import beta_name

_READS = {
    "coin": ["tab", "prior", "h", "t", "mystery", "flips"],
    "lawyers": ["tab", "prior", "row", "method", "best"],
}
_LISTED_ROWS = 20


class Version(StudentViews):
    opens: str
    """The query of the view that a lecture opens it with."""
    shows: str
    """And of the view once it is revealed."""
    given: str
    """Its counts, in words."""
    data: list[str]
    """The counts of `opens` and `shows`, whatever their names, order, prior and method."""
    prompt: str
    note: str
    hint: str
    question: Question | None


class StepOutline(TypedDict):
    id: str
    ask: str
    key: str
    """What its answers are kept under."""
    first_key: str
    swapped: list[int]
    """The versions that answers under `first_key` are not to."""
    title: str
    """For a list of results, unless its prompt serves."""
    reads: list[str]
    """The parameters that its answer and its note depend on."""
    versions: list[Version]
    unvaried: str
    """Why it has one version, though it was meant to vary."""
    withdrawn: list[Version]
    """The others, without the words. Answers under `first_key` may be to them."""
    problem: str


class Outline(TypedDict):
    name: str
    keys: list[str]
    """What its answers are kept under. The first can serve as its id."""
    tries: int
    needs_id: bool
    missing: int
    steps: list[StepOutline]
    problems: list[str]


def outline_of(lesson: Lesson, say: Language) -> Outline:
    ids, kinds = step_ids(lesson), {step.ask for step in lesson.steps}
    steps = [_outlined(step, at + 1, ids[at], kinds, say) for at, step in enumerate(lesson.steps)]
    _keep_back(steps)
    return {
        "name": lesson.name if isinstance(lesson.name, str) else say(lesson.name),
        "keys": lesson_keys(lesson, ids),
        "tries": lesson.tries,
        "needs_id": any(step.varies for step in lesson.steps),
        "missing": lesson.missing,
        "steps": steps,
        "problems": [say(each) for each in lesson.problems],
    }


def _keep_back(steps: list[StepOutline]) -> None:
    """A student's figure is not uncovered if another step asks about its counts.

    A question that is worked out from the coin uncovers only its own answer anyway.
    """
    asked = [{each["data"][0] for each in it["versions"] if it["ask"] in TITLES} for it in steps]
    for at, step in enumerate(steps):
        elsewhere = set().union(*asked[:at], *asked[at + 1 :])
        for version in step["versions"]:
            if step["ask"] not in COMPUTED["coin"] and version["data"][1] in elsewhere:
                asks, tells = (read_link(it)[0] for it in (version["asks"], version["tells"]))
                version["tells"] = write_link(replace(tells, hidden=asks.hidden))


def _outlined(step: Step, number: int, ids: StepIds, kinds: set[str], say: Language) -> StepOutline:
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
    unvaried, withdrawn = why_unvaried(step, posed), []
    if unvaried and ids.first_key:
        withdrawn = [_version(Step("", ask=step.ask), each, kinds) for each in posed[1:]]
    if unvaried:
        step, posed = step._replace(varies=False), posed[:1]
    has_own_title = step.ask not in TITLES or (isinstance(step.prompt, str) and step.prompt)
    return {
        "id": ids.id,
        "ask": step.ask,
        "key": answer_key(ids.id, step, view),
        "first_key": ids.first_key,
        "swapped": [place for place, _ in step.swaps],
        "title": "" if has_own_title else say(TITLES[step.ask]),
        "reads": _READS[view.tab] + (["penalty"] if step.ask == "best" else []),
        "versions": [_version(step, each, kinds) for each in posed],
        "unvaried": say(unvaried) if unvaried else "",
        "withdrawn": withdrawn,
        "problem": say(problem) if cause else "",
    }


def _version(step: Step, posed: Posed, kinds: set[str]) -> Version:
    opens, shows = (write_link(replace(each, language=ENGLISH)) for each in posed[:2])
    return {
        **student_views(posed, step.ask, kinds),
        "opens": opens,
        "shows": shows,
        "given": _given(posed.opens),
        "data": [_data(posed.opens), _data(posed.shows)],
        "prompt": filled(step.prompt, posed.opens),
        "note": filled(step.note, posed.opens),
        "hint": filled(step.hint, posed.opens),
        "question": posed.question,
    }


def _data(view: View) -> str:
    """The coin's are spelt as a link's `pin` is."""
    if view.tab == "lawyers":
        return " ".join(sorted(f"{each.wins}/{each.trials}" for each in view.records))
    coin = coin_of(view).view
    return f"{coin.heads},{coin.tails}"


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
    if view.tab == "coin" or view.method == "bayes":
        parts.append(say("{beta} prior", beta=beta_name(view, *view.prior)))
    return " · ".join(parts)
