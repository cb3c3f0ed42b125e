"""Which views a copy carries ready made."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from core.frames import reading_all_but
from core.language import language, language_codes
from core.lessons import BUILT_IN, opened, step_links
from core.state.link import on_tab, read_link, write_link
from core.state.parameters import PARAMETERS
from core.state.view import TABS, View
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
    frames: tuple[str, ...] = ()
    """Those that go with each answer that has them."""


class Sliders(NamedTuple):
    """A view whose frames are packed, as far as no other view's will do."""

    link: str


def plans_for(home: str) -> tuple[list[Answers | Sliders], list[Answers | Sliders]]:
    """Those that must go in, and then those that should, the likeliest first."""
    start = read_link(opened(home))[0]
    view = replace(start, lesson="", step=View.step, exercise=None)
    tabs = [view, *(on_tab(view, tab) for tab in TABS if tab != view.tab)]
    seen: set[tuple[object, ...]] = set()
    first, *own = _unseen(_with_nearby(tabs), seen)
    # The presets lead back to these.
    usual = _unseen(_with_nearby(View(tab=tab, language=view.language) for tab in TABS), seen)
    translated = [
        _unseen((replace(each, language=language(code)) for each in tabs), seen)
        for code in language_codes()
    ]
    own_steps = step_links(start)
    needed: list[Answers | Sliders] = [Sliders(first), Answers(tuple(own), (first, *own))]
    for at in range(0, len(own_steps), _STEPS_A_PACK):
        run = own_steps[at : at + _STEPS_A_PACK]
        needed.append(Answers(_as_written(run), _flat(run)))
    last: list[Answers | Sliders] = []
    for name in (each for each in BUILT_IN if each != start.lesson):
        lesson = View(language=view.language, lesson=name, step=0)
        steps, link = step_links(lesson), write_link(lesson)
        needed.append(Answers(_as_written(steps), (link,), outline=link))
        last += map(Sliders, _as_written(steps) if name == "tour" else ())
        # The page takes any game for any other, and would fetch these for each.
        last += (each._replace(wanted_at=(link,)) for each in _varied(steps))
    likely: list[Answers | Sliders] = [*_varied(own_steps)]
    likely += map(Sliders, _as_written(own_steps[:_STEPS_WITH_SLIDERS]))
    likely += map(Sliders, own)
    for links in (usual, *translated):
        likely += [Answers(links, links), *map(Sliders, links)]
    return needed, likely + last


def values_of(view: View, names: Iterable[str]) -> tuple[object, ...]:
    return tuple(view.records if name == "row" else PARAMETERS[name].write(view) for name in names)


def _with_nearby(views: Iterable[View]) -> list[View]:
    nearby = {"coin": coin.nearby, "lawyers": lawyers.nearby}
    return [each for view in views for each in (view, *nearby[view.tab](view))]


def _unseen(views: Iterable[View], seen: set[tuple[object, ...]]) -> tuple[str, ...]:
    """Views that differ only on the tab that is not open have one answer."""
    links = []
    for view in views:
        if (shown := values_of(view, reading_all_but(view.tab))) not in seen:
            seen.add(shown)
            links.append(write_link(view))
    return tuple(links)


def _as_written(steps: list[list[str]]) -> tuple[str, ...]:
    """Each step's first version, as it opens and as it is revealed."""
    return _flat(step[:2] for step in steps)


def _varied(steps: list[list[str]]) -> list[Answers]:
    """Other students' versions of each step. A question may be answered by dragging the guess."""
    return [Answers(tuple(step[2:]), tuple(step[2:]), frames=("guess",)) for step in steps]


def _flat(steps: Iterable[list[str]]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(link for step in steps for link in step))
