"""The two plots with every mark, for the page and for a slide alike."""

from typing import NamedTuple, TypedDict

import numpy as np

from core.figures.plot import curve_label, trace
from core.figures.row_axes import Axes, axes_of, row_pens, selected_place
from core.figures.row_marks import add_threshold, add_world, row_name
from core.figures.rows import Grids, empty_figure, for_the_page
from core.figures.style import ROW_PENS, Figure, Pen, css_stroke
from core.numbers.decision import Decision
from core.numbers.worlds import worlds
from core.state.records import write_row
from core.state.view import View
from core.tabs.lawyers_worlds import WorldContent, world_content
from core.words.columns import short_labels


class NamedRow(TypedDict):
    """A row that is drawn in full, or will be once a drag gives it some trials."""

    place: int
    text: str
    """Its `row` parameter."""
    label: str
    colour: str
    swatch: dict[str, str]


class Plots(NamedTuple):
    figures: dict[str, Figure]
    axes: Axes
    named: list[NamedRow]
    world: WorldContent | None


def plots(view: View, decision: Decision | None) -> Plots:
    figures, pens, world = [empty_figure(view), empty_figure(view)], {}, None
    if grids := decision and Grids(decision):
        figures = [grids.densities(), grids.cdfs()]
        pens = {grids.decision.rows[row]: pen for row, pen in row_pens(grids.decision).items()}
    names = [*map(view.say.printed, short_labels(view))]
    if (place := selected_place(view)) is not None and place not in pens and not view.unread:
        pens[place] = pen = ROW_PENS[place if len(view.records) <= len(ROW_PENS) else len(pens)]
        for figure in figures:
            _add_unseen(figure, place, names[place], pen)
    if decision and view.worlds:
        world = world_content(decision, *worlds(decision, [view.worlds]))
    densities, cdfs = figures
    add_threshold(densities, cdfs, view)
    add_world(densities, world["rates"] if world else [], world["first"] if world else [])
    named: list[NamedRow] = [
        {
            "place": place,
            "text": write_row(view.records[place]),
            "label": names[place],
            "colour": pen.colour,
            "swatch": css_stroke(pen),
        }
        for place, pen in sorted(pens.items())
    ]
    axes = grids.axes if grids else axes_of(None)
    return Plots({"densities": densities, "cdfs": cdfs}, axes, named, world)


def blank_plot() -> Figure:
    """With a line for each pen, for the page to draw a link's rows before it has their answer."""
    figure = for_the_page(empty_figure(View()))
    for place, pen in enumerate(ROW_PENS):
        _add_unseen(figure, place, "", pen)
    return figure


def _add_unseen(figure: Figure, place: int, label: str, pen: Pen) -> None:
    name, unseen = row_name(place), {"visible": False}
    figure["data"].append(trace(name, np.zeros(1), np.zeros(1), pen) | unseen)
    figure["layout"]["annotations"].append(curve_label(name, label, 0, 0.5, pen) | unseen)
