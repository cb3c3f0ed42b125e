"""The page's figures with a legend, for those who cannot move labels clear as the page does."""

import textwrap
from collections.abc import Callable
from typing import TYPE_CHECKING

from core.figures import style
from core.figures.coin import coin_figure
from core.figures.coin_marks import LANES
from core.figures.plot import escaped, pole
from core.figures.pull import pull_figure
from core.figures.row_axes import row_pens
from core.figures.rows import Grids
from core.numbers.coin import coin_of
from core.numbers.decision import Decision, decide
from core.state.view import MARKERS, View
from core.tabs.coin_next import next_parts
from core.words.results import headings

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
_HEIGHT, _CHARACTER = 400, 9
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


def several_rates(
    view: View, draw: Callable[[Grids], style.Figure] = Grids.densities
) -> style.Figure:
    decision = _decided(view)
    figure = draw(Grids(decision))
    names = {"the other rows": view.say("The other rows")}
    for trace in figure["data"]:
        if trace["name"].startswith("row-"):
            names[trace["name"]] = _whole_name(view, trace["name"], _LEGEND_LINE)
    if view.level:
        bars = [
            (f"interval-{row}", pen.colour, decision.spreads[row].low, decision.spreads[row].high)
            for row, pen in row_pens(decision).items()
        ]
        # One of no length stands for them all in the legend.
        bars.append(("interval", style.MUTED, bars[0][2], bars[0][2]))
        names["interval"] = headings(view)["interval"]
        for place, (name, colour, low, high) in enumerate(bars):
            bar = pole(name, low, style.Pen(colour, style.INTERVAL.width)) | {"x1": high}
            figure["layout"]["shapes"].append(bar | _along_the_foot(place))
    return _with_legend(figure, names)


def next_trials(view: View) -> style.Figure:
    parts = next_parts(coin_of(view))
    texts, (figure, _) = parts["texts"], parts["figures"]["next"]
    names = {"chosen": _wrapped(escaped(f"{texts['next-event']} {texts['next-chance']}"))}
    for note in figure["layout"]["annotations"]:
        names["at-mode"] = note["text"].lstrip("— ")
    figure["layout"]["margin"]["r"] = style.LINE
    width = max(min(14, 400 / (view.next_flips or 1)), 3)
    # The page draws only the tops of these bars.
    for trace in (each for each in figure["data"] if each.pop("meta", None)):
        cap = {"symbol": "line-ew", "size": width, "line": {"width": 2, **trace["marker"]}}
        trace |= {"type": "scatter", "mode": "markers", "marker": cap}
    figure["layout"]["xaxis"]["title"]["text"] = _wrapped(
        figure["layout"]["xaxis"]["title"]["text"]
    )
    return _with_legend(figure, names)


def pull(view: View) -> "Figure":
    """Its labels stand on lines of their own, so it needs no legend."""
    from plotly.graph_objects import Figure

    figure = Figure(pull_figure(_decided(view)))
    layout = figure.layout
    # Plotly makes room for an axis's labels, so the names become those.
    rows = [it.name.removesuffix("-name") for it in layout.annotations if it.xref == "paper"]
    names = [_whole_name(view, row, _LEGEND_LINE // 2) for row in reversed(rows)]
    layout.annotations = [it for it in layout.annotations if it.xref == "x"]
    # At any width, the numbers beside the outermost dots fit the margins.
    room = _CHARACTER * (1 + max(len(it.text) for it in layout.annotations))
    layout.yaxis.update(ticktext=names, ticks="outside", ticklen=room, tickcolor=style.PAPER)
    rates = [rate for trace in figure.data for rate in trace.x]
    layout.xaxis.range = (min(rates), max(rates)) if min(rates) < max(rates) else layout.xaxis.range
    layout.xaxis.title.text = _wrapped(layout.xaxis.title.text)
    layout.margin.update(l=room, r=room + _CHARACTER, b=4 * style.LINE)
    layout.height = style.LINE * (5 + len(names) * (2 + max(it.count("<br>") for it in names)))
    return figure.update_traces(cliponaxis=False).update_yaxes(automargin=True)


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
            if mark.get("visible", True)
        ]

    layout = figure["layout"]
    # Plotly does not wrap a caption either, so only the estimates' flags stay.
    notes = [note for note in layout["annotations"] if note["name"].endswith(MARKERS)]
    layout = layout | {"annotations": notes, "shapes": listed(layout["shapes"])}
    return {"data": listed(figure["data"]), "layout": layout}


def _decided(view: View) -> Decision:
    decision = decide(view)
    if decision is None:
        raise ValueError("There is nothing to draw, since no row takes part.")
    return decision


def _along_the_foot(place: int) -> style.Mark:
    height = _BAR_SPACING * (place + 1)
    return {"ysizemode": "pixel", "yanchor": 0, "y0": height, "y1": height}


def _whole_name(view: View, row: str, width: int) -> str:
    name = view.records[int(row.removeprefix("row-")) - 1].name
    return "<br>".join(map(escaped, textwrap.wrap(name, width)))


def _wrapped(text: str) -> str:
    return "<br>".join(textwrap.wrap(text, _LEGEND_LINE))
