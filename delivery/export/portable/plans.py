"""Which views a copy carries ready made."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import NamedTuple

from core.frames import reading_all_but
from core.language import language, language_codes
from core.lessons import BUILT_IN, opened, step_links, steps_with_frames, student_links
from core.state.link import on_tab, read_link, write_link
from core.state.parameters import PARAMETERS
from core.state.view import OTHER_TAB, TABS, View
from core.tabs import coin, lawyers

_STEPS_A_PACK = 6
"""Few enough that a phone which opens a late step soon has it."""
_STEPS_WITH_SLIDERS = 12
"""More would make a long lesson slow to save."""


class Answers(NamedTuple):
    """Some views' answers, for one pack."""

    links: tuple[str, ...]
    wanted_at: tuple[str, ...]
    """The page fetches it when it comes to any of these."""
    outline: str = ""
    """The link of a lesson whose outline goes in too."""


class Sliders(NamedTuple):
    """A view whose frames are packed, as far as no other view's will do."""

    link: str


Plan = Answers | Sliders


def plans_for(home: str) -> tuple[list[Plan], list[Plan]]:
    """Those that must go in, and then those that should, the likeliest first."""
    start = read_link(opened(home))[0]
    view = replace(start, lesson="", step=View.step, exercise=None)
    tabs = [view, on_tab(view, OTHER_TAB[view.tab])]
    seen: set[tuple[object, ...]] = set()
    first, *own = _unseen(_with_nearby(tabs), seen)
    # The presets lead back to these.
    usual = _unseen(_with_nearby(View(tab=tab, language=view.language) for tab in TABS), seen)
    translated = [
        _unseen((replace(each, language=language(code)) for each in tabs), seen)
        for code in language_codes()
    ]
    own_steps = step_links(start)
    needed: list[Plan] = [Sliders(first), Answers(tuple(own), (first, *own))]
    needed += _in_runs(own_steps) + _in_runs(student_links(start))
    last: list[Plan] = []
    for name in (each for each in BUILT_IN if each != start.lesson):
        lesson = View(language=view.language, lesson=name, step=0)
        steps, link = step_links(lesson), write_link(lesson)
        students = student_links(lesson) if name == "homework" else []
        needed.append(Answers(_flat(steps + students), (link,), outline=link))
        last += map(Sliders, _flat(steps) if name == "tour" else ())
    likely: list[Plan] = [*map(Sliders, _flat(own_steps[:_STEPS_WITH_SLIDERS]))]
    likely += map(Sliders, own)
    for links in (usual, *translated):
        likely += [Answers(links, links), *map(Sliders, links)]
    return needed, likely + last


def plans_for_students(home: str) -> tuple[list[Plan], list[Plan]]:
    """The same, for a copy that has only the student's page."""
    view = read_link(home)[0]
    steps = student_links(view)
    with_frames = [steps[place][0] for place in steps_with_frames(view)]
    return _in_runs(steps), [*map(Sliders, with_frames[:_STEPS_WITH_SLIDERS])]


def other_tabs(view: View) -> tuple[str, ...]:
    """The closed tab's link, unless its answer is large."""
    other = on_tab(view, OTHER_TAB[view.tab])
    return (_link_to(other),) if other.tab == "coin" or other.records == View.records else ()


def only(link: str, names: Collection[str]) -> str:
    return "&".join(pair for pair in link.split("&") if pair.partition("=")[0] in names)


def values_of(view: View, names: Iterable[str]) -> tuple[object, ...]:
    return tuple(view.records if name == "row" else PARAMETERS[name].write(view) for name in names)


def _with_nearby(views: Iterable[View]) -> list[View]:
    tabs = {"coin": coin, "lawyers": lawyers}
    return [each for view in views for each in (view, *tabs[view.tab].nearby(view))]


def _unseen(views: Iterable[View], seen: set[tuple[object, ...]]) -> tuple[str, ...]:
    """Views that differ only on the tab that is not open have one answer."""
    links = []
    for view in views:
        if (shown := values_of(view, reading_all_but(view.tab))) not in seen:
            seen.add(shown)
            links.append(_link_to(view))
    return tuple(links)


def _link_to(view: View) -> str:
    return only(write_link(view), reading_all_but(view.tab))


def _in_runs(steps: list[list[str]]) -> list[Plan]:
    runs = (_flat(steps[at : at + _STEPS_A_PACK]) for at in range(0, len(steps), _STEPS_A_PACK))
    return [Answers(run, run) for run in runs]


def _flat(steps: Iterable[list[str]]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(link for step in steps for link in step))
