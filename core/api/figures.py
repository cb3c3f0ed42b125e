"""The page's figures with a legend, for those who cannot move labels clear as the page does."""

import re
import textwrap
from collections.abc import Callable
from typing import TYPE_CHECKING

from core.figures import style
from core.figures.coin import coin_figure
from core.figures.coin_marks import LANES
from core.figures.plot import escaped, pole
from core.figures.row_axes import row_pens
from core.figures.rows import Grids
from core.numbers.decision import decide
from core.state.view import MARKERS, View

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

_LEGEND = {
    "orientation": "h",
    "x": 0,
    "yref": "container",
    "y": 0,
    "yanchor": "bottom",
    "maxheight": 1,
}
_LEGEND_LINE = 30
"""In characters, so that a name fits a phone."""
_HEIGHT = 400
_BAR_SPACING = 7
"""In pixels, between the intervals that lie along the foot of the plot."""


def one_rate(view: View) -> style.Figure:
    figure = coin_figure(view)
    layout = figure["layout"]
    texts = {note["name"]: note["text"] for note in layout["annotations"]}
    names = {note["name"]: note["text"] for note in layout["annotations"] if note.get("showarrow")}
    layout["xaxis"]["title"] = {"text": _wrapped(layout["xaxis"]["title"]["text"])}
    layout["margin"]["b"] = 0
    for place, lane in enumerate(name for name in LANES if f"{name}-label" in texts):
        for shape in layout["shapes"]:
            if shape["name"].rpartition("-")[0] == lane:
                shape |= _along_the_foot(place)
        names[f"{lane}-0"] = _wrapped(texts[f"{lane}-label"])
    return _with_legend(figure, names)


def several_rates(view: View, draw: Callable[[Grids], style.Figure]) -> style.Figure:
    decision = decide(view)
    if decision is None:
        raise ValueError("There is nothing to draw, since no row takes part.")
    figure = draw(Grids(decision))
    names = {"the other rows": view.say("The other rows")}
    for trace in figure["data"]:
        if number := re.fullmatch(r"row-(\d+)", trace["name"]):
            lines = textwrap.wrap(view.records[int(number[1]) - 1].name, _LEGEND_LINE)
            names[trace["name"]] = "<br>".join(map(escaped, lines))
    for place, (row, pen) in enumerate(row_pens(decision).items() if view.level else ()):
        spread = decision.spreads[row]
        bar = pole(f"interval-{place}", spread.low, style.Pen(pen.colour, style.INTERVAL.width))
        figure["layout"]["shapes"].append(bar | _along_the_foot(place) | {"x1": spread.high})
    return _with_legend(figure, names)


def for_plotly(figure: style.Figure) -> "Figure":
    # Slow to import, and the numbers do not need it.
    from plotly.graph_objects import Figure

    drawn = Figure(figure["data"], figure["layout"] | {"showlegend": True, "legend": _LEGEND})
    drawn.update_layout(margin={"autoexpand": True})
    names = [mark["name"] for mark in in_legend(figure)]
    if wrapped := sum(name.count("<br>") for name in names):
        drawn.update_layout(height=_HEIGHT + style.LINE * (len(names) + wrapped + 1))
    drawn.update_xaxes(automargin=True, ticks="outside", autotickangles=[0, 90])
    return drawn.update_yaxes(automargin=True, ticklabelstandoff=4)


def in_legend(figure: style.Figure) -> list[style.Mark]:
    return [mark for mark in (*figure["data"], *figure["layout"]["shapes"]) if mark["showlegend"]]


def _with_legend(figure: style.Figure, names: dict[str, str]) -> style.Figure:
    """In place of the labels. `names` has the words for each mark that it lists."""

    def listed(marks: list[style.Mark]) -> list[style.Mark]:
        return [
            mark
            | {"name": names.get(mark["name"], mark["name"]), "showlegend": mark["name"] in names}
            for mark in marks
        ]

    layout = figure["layout"]
    # Plotly does not wrap a caption either, so only the estimates' flags stay.
    notes = [note for note in layout["annotations"] if note["name"].endswith(MARKERS)]
    layout = layout | {"annotations": notes, "shapes": listed(layout["shapes"])}
    return {"data": listed(figure["data"]), "layout": layout}


def _along_the_foot(place: int) -> style.Mark:
    height = _BAR_SPACING * (place + 1)
    return {"ysizemode": "pixel", "yanchor": 0, "y0": height, "y1": height}


def _wrapped(text: str) -> str:
    return "<br>".join(textwrap.wrap(text, _LEGEND_LINE))
