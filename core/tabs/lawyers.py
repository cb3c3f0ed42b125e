"""The Lawyers tab: the verdict, the two plots, the table and the open sections."""

from dataclasses import replace
from typing import Any, cast

from core.figures.row_axes import Axes, first_target
from core.figures.rows import for_the_page
from core.frames import FrameMaker
from core.numbers.decision import decide
from core.state.prior import JEFFREYS, UNIFORM
from core.state.view import DIRECTIONS, SORTS, View
from core.tabs.content import Slots
from core.tabs.lawyers_csv import spreadsheet as spreadsheet
from core.tabs.lawyers_plots import NamedRow, plots
from core.tabs.lawyers_slides import SLIDES as SLIDES
from core.tabs.lawyers_slides import slide as slide
from core.tabs.lawyers_slides import slides_of
from core.tabs.lawyers_verdict import Table, verdict
from core.tabs.lawyers_worlds import WorldContent
from core.tabs.sections import SECTIONS, chosen, section_content
from core.tabs.sections import handles as handles
from core.words import results
from core.words.terms import is_own, plot_titles

FRAMES: dict[str, FrameMaker] = {
    name: make for it in SECTIONS.values() for name, make in it.frames.items()
}
_NEARBY_ROWS, _MOST_READY_ROWS = 4, 50
"""A longer table's other views would make a copy large and slow to save. They wait for Python."""


class TableContent(Slots, total=False):
    table: Table
    axes: Axes
    named: list[NamedRow]
    shapes: list[float]
    """The prior's, from which the page redraws a dragged row's curves."""
    world: WorldContent
    is_own: bool
    """Whether it is any table but the three lawyers."""
    target: float
    """A round rate for the threshold to start at."""


def content(view: View) -> TableContent:
    decision = decide(view)
    said, drawn, titles = verdict(view, decision, {}), plots(view, decision), plot_titles(view)
    parts = {
        "heading": results.headings(view),
        "title": titles,
        "slider": results.slider_names(view),
    }
    texts = {f"{kind}-{name}": text for kind in parts for name, text in parts[kind].items()}
    filled: TableContent = {
        "texts": texts | said["texts"] | ({"question": view.question} if view.question else {}),
        "paragraphs": {},
        "grids": {},
        "formulas": {},
        "figures": {name: (for_the_page(it), titles[name]) for name, it in drawn.figures.items()},
        "menus": {},
        "slides": slides_of(view, decision),
        "announcement": said["announcement"],
        "summary": f"{said['announcement']} {results.in_words(view, said['table']['rows'])}",
        "table": said["table"],
        "axes": drawn.axes,
        "named": drawn.named,
        "shapes": [*view.prior],
        "is_own": is_own(view),
        "target": first_target(view, drawn.axes["span"]),
    }
    if drawn.world:
        filled["world"] = drawn.world
    whole = cast(dict[str, Any], filled)
    for name in view.sections:
        for key, slots in section_content(name, view, decision).items():
            whole[key] = whole[key] | slots if key in whole else slots
    return filled


def nearby(view: View) -> list[View]:
    """The views that one press reaches, and that an exported copy has ready."""
    if len(view.records) > _MOST_READY_ROWS:
        return []
    rows = range(1, len(view.records)) if len(view.records) <= _NEARBY_ROWS else ()
    own = [replace(view, best=best) for best in DIRECTIONS]
    own += [replace(view, prior=prior) for prior in (UNIFORM, JEFFREYS)]
    return [
        *(replace(view, edited_row=number) for number in rows),
        *([replace(view, hidden=())] if view.verdict_is_hidden else []),
        *(chosen(name, view) for name in SECTIONS),
        *(replace(view, sort=sort) for sort in SORTS if sort != "interval"),
        *(own if is_own(view) else []),
    ]
