"""Which views a copy carries ready made."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from core.frames import reading_all_but
from core.language import language, language_codes
from core.lessons import BUILT_IN, opened, step_links
from core.state.link import read_link, write_link
from core.state.parameters import PARAMETERS
from core.state.view import TABS, View


class Plan(NamedTuple):
    """What goes in one pack."""

    links: tuple[str, ...]
    wanted_at: tuple[str, ...]
    """The page fetches it when it comes to any of these."""
    with_sliders: bool = False
    outline: str = ""
    """The link of a lesson whose outline goes in too."""


def plans_for(home: str) -> tuple[list[Plan], list[Plan]]:
    """Those that must go in, and then those that should, the likeliest first."""
    start = read_link(opened(home))[0]
    view = replace(start, lesson="", step=View.step, exercise=None)
    own = [view, *(replace(view, tab=tab) for tab in TABS if tab != view.tab)]
    # The presets lead back to these.
    usual = [View(tab=tab, language=view.language) for tab in TABS]
    lessons = {name: replace(usual[0], lesson=name, step=0) for name in BUILT_IN}
    steps = {name: step_links(each) for name, each in lessons.items() if name != start.lesson}
    own_steps = step_links(start)
    views = [
        *(each for first in own for each in (first, *_nearby(first))),
        *(read_link(link)[0] for link in _as_written(own_steps)),
        *(each for first in usual for each in (first, *_nearby(first))),
        *(replace(each, language=language(code)) for code in language_codes() for each in own),
        *(read_link(link)[0] for link in _as_written(steps.get("tour", []))),
    ]
    links = [(write_link(each),) for each in _distinct(views)]
    first, *sliders = [Plan(each, each, with_sliders=True) for each in links]
    needed = [first, *([Plan(_as_written(own_steps), _flat(own_steps))] if own_steps else [])]
    for name, each in steps.items():
        link = write_link(lessons[name])
        needed.append(Plan(_as_written(each), (link,), outline=link))
    others = [plan for each in steps.values() for plan in _varied(each)]
    return needed, [*_varied(own_steps), *sliders, *others]


def _varied(steps: list[list[str]]) -> list[Plan]:
    """Other students' versions of each step, which are fetched one step ahead."""
    return [
        Plan(tuple(step[2:]), _flat([step[2:], before[2:]]))
        for before, step in zip([[], *steps], steps, strict=False)
        if step[2:]
    ]


def _nearby(view: View) -> list[View]:
    game = [replace(view, guess=0.5)] if view.tab == "coin" else []
    return [replace(view, hidden=()), *game]


def _flat(steps: list[list[str]]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(link for step in steps for link in step))


def _as_written(steps: list[list[str]]) -> tuple[str, ...]:
    """Each step's first version, as it opens and as it is revealed."""
    return _flat([step[:2] for step in steps])


def _distinct(views: list[View]) -> Iterator[View]:
    """Views that differ only on the tab that is not open have one answer."""
    seen = set()
    for view in views:
        names = [name for name in reading_all_but(view.tab) if name != "row"]
        rows = view.records if view.tab == "lawyers" else ()
        shown = (rows, *(PARAMETERS[name].write(view) for name in names))
        if shown not in seen:
            seen.add(shown)
            yield view
