"""The Lawyers tab: the verdict, the two plots, the table and the open sections."""

from dataclasses import replace
from typing import TypedDict

from core.figures.cdfs import cdfs_figure
from core.figures.densities import densities_figure
from core.figures.row_axes import Axes, row_pens, selected_place
from core.figures.rows import Grids, empty_figure, for_the_page
from core.figures.style import ROW_PENS, Mark, css_stroke
from core.frames import FrameMaker
from core.numbers.decision import Decision, decide
from core.numbers.worlds import worlds
from core.state.records import write_row
from core.state.view import View
from core.tabs import lawyers_frames, lawyers_worlds
from core.tabs.content import Slots
from core.tabs.lawyers_csv import spreadsheet as spreadsheet
from core.tabs.lawyers_sections import add_sections
from core.tabs.lawyers_slides import SLIDES as SLIDES
from core.tabs.lawyers_slides import slide as slide
from core.tabs.lawyers_slides import slides_of
from core.tabs.lawyers_verdict import Table, verdict
from core.tabs.lawyers_worlds import WorldContent, world_content
from core.words import integral, results
from core.words.columns import short_labels
from core.words.terms import plot_titles

FRAMES: dict[str, FrameMaker] = lawyers_frames.FRAMES | lawyers_worlds.FRAMES
_PLOTS = {"densities": densities_figure, "cdfs": cdfs_figure}
_NEARBY_ROWS = 4


class NamedRow(TypedDict):
    """A row that is drawn in full, or will be once a drag gives it some trials."""

    place: int
    text: str
    """Its `row` parameter."""
    label: str
    line: Mark
    swatch: dict[str, str]


class TableContent(Slots, total=False):
    table: Table
    axes: Axes
    named: list[NamedRow]
    shapes: list[float]
    """The prior's, from which the page redraws a dragged row's curves."""
    world: WorldContent
    gathered: list[tuple[float, str]]
    """What the Integral section says at each stop of the threshold."""


def content(view: View) -> TableContent:
    decision = decide(view)
    said, titles = verdict(view, decision, {}), plot_titles(view)
    parts = {
        "heading": results.headings(view),
        "title": titles,
        "slider": results.slider_names(view),
    }
    texts = {f"{kind}-{name}": text for kind in parts for name, text in parts[kind].items()}
    grids = decision and Grids(decision)
    figures = {
        name: (for_the_page(draw(grids) if grids else empty_figure(view)), titles[name])
        for name, draw in _PLOTS.items()
    }
    filled: TableContent = {
        "texts": texts | said["texts"] | ({"question": view.question} if view.question else {}),
        "paragraphs": {},
        "grids": {},
        "formulas": {},
        "figures": figures,
        "menus": {},
        "slides": slides_of(view, decision),
        "handles": [*lawyers_frames.sliders(view), *lawyers_worlds.handles(view)],
        "announcement": said["announcement"],
        "summary": f"{said['announcement']} {results.in_words(view, said['table']['rows'])}",
        "table": said["table"],
        "axes": said["axes"],
        "named": _named(view, decision),
        "shapes": [*view.prior],
    }
    add_sections(filled, view, decision)
    if decision and view.worlds:
        filled["world"] = world_content(decision, *worlds(decision, [view.worlds]))
    if decision and "integral" in figures:
        rates = _thresholds(view, said["axes"])
        filled["gathered"] = list(zip(rates, integral.gathered(decision, rates), strict=True))
    return filled


def nearby(view: View) -> list[View]:
    """The views that a press or two reach, and that an exported copy has ready."""
    rows = range(1, len(view.records)) if len(view.records) <= _NEARBY_ROWS else ()
    return [
        *(replace(view, edited_row=number) for number in rows),
        *([replace(view, hidden=())] if view.verdict_is_hidden else []),
        replace(view, sections=("integral",)),
    ]


def _named(view: View, decision: Decision | None) -> list[NamedRow]:
    pens = {decision.rows[row]: pen for row, pen in row_pens(decision).items()} if decision else {}
    if (place := selected_place(view)) is not None and place not in pens and not view.unread:
        pens[place] = ROW_PENS[place if len(view.records) <= len(ROW_PENS) else len(pens)]
    names = short_labels(view)
    return [
        {
            "place": place,
            "text": write_row(view.records[place]),
            "label": view.say.printed(names[place]),
            "line": pen.line(),
            "swatch": css_stroke(pen),
        }
        for place, pen in sorted(pens.items())
    ]


def _thresholds(view: View, axes: Axes) -> list[float]:
    (low, high), step = axes["span"], axes["step"]
    stops = range(round(max(low, 0) / step), round(min(high, 1) / step) + 1)
    given = [] if view.threshold is None else [view.threshold]
    return sorted({*(round(stop * step, 14) for stop in stops), *given})
