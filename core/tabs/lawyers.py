"""The Lawyers tab: the verdict, the two plots, the table and the open sections."""

from typing import TypedDict

from core.figures.cdfs import cdfs_figure
from core.figures.densities import densities_figure
from core.figures.row_axes import row_pens
from core.figures.rows import empty_figure
from core.figures.style import Figure, css_stroke
from core.frames import FrameMaker
from core.numbers.decision import Decision, decide
from core.state.view import View
from core.tabs.content import Slots
from core.tabs.lawyers_csv import spreadsheet as spreadsheet
from core.tabs.lawyers_sections import add_sections
from core.tabs.lawyers_slides import SLIDES as SLIDES
from core.tabs.lawyers_slides import slide as slide
from core.tabs.lawyers_slides import slides_of
from core.tabs.lawyers_verdict import Table, verdict
from core.words import results
from core.words.terms import plot_titles

FRAMES: dict[str, FrameMaker] = {}


class NamedRow(TypedDict):
    """A row that is drawn in full."""

    place: int
    colour: str
    swatch: dict[str, str]


class TableContent(Slots, total=False):
    table: Table
    named: list[NamedRow]


def content(view: View) -> TableContent:
    decision = decide(view)
    said, titles = verdict(view, decision, {}), plot_titles(view)
    texts = {f"heading-{column}": text for column, text in results.headings(view).items()}
    texts |= {f"title-{name}": title for name, title in titles.items()}
    if view.question:
        texts["question"] = view.question
    filled: TableContent = {
        "texts": texts | said["texts"],
        "paragraphs": {},
        "grids": {},
        "formulas": {},
        "figures": {name: (_plot(view, decision, name), title) for name, title in titles.items()},
        "menus": {},
        "slides": slides_of(view, decision),
        "announcement": said["announcement"],
        "summary": f"{said['announcement']} {results.in_words(view, said['table']['rows'])}",
        "table": said["table"],
        "named": _named(decision) if decision else [],
    }
    add_sections(filled, view, decision)
    return filled


def _plot(view: View, decision: Decision | None, name: str) -> Figure:
    """On the page, the title above it names θ."""
    draw = densities_figure if name == "densities" else cdfs_figure
    figure = draw(decision) if decision else empty_figure(view)
    figure["layout"]["xaxis"]["title"]["text"] = ""
    figure["layout"]["margin"] |= {"b": 26, "t": 6}
    return figure


def _named(decision: Decision) -> list[NamedRow]:
    return [
        {"place": decision.rows[row], "colour": pen.colour, "swatch": css_stroke(pen)}
        for row, pen in row_pens(decision).items()
    ]
