"""The page's figures for Plotly itself, which does not move labels clear as the page does."""

import re
import textwrap
from collections.abc import Callable
from typing import TYPE_CHECKING

from core.figures import style
from core.figures.coin import coin_figure
from core.figures.plot import escaped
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


def one_rate(view: View) -> "Figure":
    figure = coin_figure(view)
    notes = figure["layout"]["annotations"]
    names = {note["name"]: note["text"] for note in notes if note.get("showarrow")}
    title = figure["layout"]["xaxis"]["title"]
    title["text"] = "<br>".join(textwrap.wrap(title["text"], _LEGEND_LINE))
    return _with_legend(figure, names)


def several_rates(view: View, draw: Callable[[Grids], style.Figure]) -> "Figure":
    decision = decide(view)
    if decision is None:
        raise ValueError("There is nothing to draw, since no row takes part.")
    figure = draw(Grids(decision))
    names = {"the other rows": view.say("The other rows")}
    for trace in figure["data"]:
        if row := re.fullmatch(r"row-(\d+)", trace["name"]):
            lines = textwrap.wrap(view.records[int(row[1]) - 1].name, _LEGEND_LINE)
            names[trace["name"]] = "<br>".join(map(escaped, lines))
    return _with_legend(figure, names)


def _with_legend(figure: style.Figure, names: dict[str, str]) -> "Figure":
    """In place of the curves' labels. `names` has the words for each trace that it lists."""
    # Only on request: the engine also runs where there is no Plotly.
    from plotly.graph_objects import Figure

    layout = figure["layout"]
    # Plotly does not wrap a caption either, so only the estimates' flags stay.
    notes = [note for note in layout["annotations"] if note["name"].endswith(MARKERS)]
    traces = [
        trace
        | {"name": names.get(trace["name"], trace["name"]), "showlegend": trace["name"] in names}
        for trace in figure["data"]
    ]
    drawn = Figure(traces, layout | {"annotations": notes, "showlegend": True, "legend": _LEGEND})
    drawn.update_layout(margin={"autoexpand": True})
    if wrapped := sum(name.count("<br>") for name in names.values()):
        drawn.update_layout(height=_HEIGHT + style.LINE * (len(names) + wrapped))
    drawn.update_xaxes(automargin=True, ticks="outside", autotickangles=[0, 90])
    return drawn.update_yaxes(automargin=True, ticklabelstandoff=4)
