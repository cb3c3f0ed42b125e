"""Every mark that the coin's figure can have, unplaced and invisible.

A view's figure is these marks with some of them moved. So the page can bring out any of them
during a drag, by making the same moves.
"""

from typing import NamedTuple

import numpy as np

from core.figures import style
from core.figures.plot import Axis, curve_label, figure, label, pole, trace
from core.figures.style import MARKER_PENS, Figure, Mark, Pen
from core.state.view import View

FAINT = {"pinned": style.PINNED, "prior": style.PRIOR, "likelihood": style.LIKELIHOOD}
CAPTIONS = {"picture": style.GUESS, "truth": style.TRUTH, "drawn": style.TRUTH}
LANES = {"interval": style.INTERVAL, "range": style.RANGE, "pinned-interval": style.PINNED_INTERVAL}
_FLAGS = ("second-mode", "rule", "mean", "mode", "median")
"""The median is drawn last, so that it is the one line left where they all coincide."""


class Moves(NamedTuple):
    """By name, the marks that show, with what to change in each."""

    data: dict[str, Mark]
    shapes: dict[str, Mark]
    annotations: dict[str, Mark]


def unplaced(view: View) -> Figure:
    say, origin = view.say, np.zeros(1)

    def line(name: str, pen: Pen | None = None, fill: str | None = None) -> Mark:
        return trace(name, origin, origin, pen, fill)

    def box(name: str, pen: Pen, fill: str) -> Mark:
        return pole(name, 0, pen) | {"type": "rect", "fillcolor": fill}

    traces = [
        *(line(name, pen) for name, pen in FAINT.items()),
        {"type": "bar", "name": "coins", "marker": {"color": style.COINS}},
        line("shaded", fill=style.INK) | {"opacity": 0.35},
        line("rest", fill=style.INK) | {"opacity": 0.1},
        line("range", fill=style.RANGE_FILL),
        line("posterior", style.CURVE, style.CURVE_FILL),
        line("beam", style.GUESS),
        line("fulcrum", fill=style.INK) | {"fill": "toself"},
    ]
    flag_pens = {name: MARKER_PENS[name.removeprefix("second-")] for name in _FLAGS}
    below = {"yref": "paper", "ysizemode": "pixel", "yanchor": 0}
    shapes = [
        box("window", Pen(style.INK, 1), "rgba(28, 37, 48, 0.06)"),
        box("mode-window", Pen(MARKER_PENS["mode"].colour, 1, (3, 3)), "rgba(217, 45, 32, 0.08)"),
        # Plotly has no square, so its `label` tells the page to make it as high as it is wide.
        box("square", style.TRUTH._replace(width=1), "rgba(179, 90, 0, 0.14)")
        | {"label": {"text": "²"}},
        pole("guess", 0, style.GUESS),
        pole("truth", 0, style.TRUTH),
        pole("drawn", 0, style.TRUTH._replace(width=1.5)),
        pole("distance", 0, style.TRUTH._replace(width=5)) | {"y1": 0},
        *(pole(name, 0, pen) for name, pen in flag_pens.items()),
        *(pole(f"{name}-{n}", 0, pen) | below for name, pen in LANES.items() for n in (0, 1)),
    ]
    names = {"pinned": "", "prior": say("prior"), "likelihood": say("likelihood")}
    labels = [
        *(label(name, "", 0, 1, pen.colour) for name, pen in flag_pens.items()),
        *(label(f"{name}-label", "", 0, 0, pen.colour) for name, pen in (CAPTIONS | LANES).items()),
        curve_label("posterior", "", 0, 0, style.CURVE, len(FAINT)) | {"yref": "y"},
        *(
            curve_label(name, names[name], 0, 0, pen, n)
            for n, (name, pen) in enumerate(FAINT.items())
        ),
    ]
    # The game's curve tilts, and its window can hang where the numbers would be.
    y = Axis(say("density"), (0, 1), None if view.guess is None else {})
    return figure(Axis("", (0, 1)), y, (), traces, shapes, labels)


def moved(marks: list[Mark], moves: dict[str, Mark]) -> list[Mark]:
    return [
        mark | moves.get(mark["name"], {}) | {"visible": mark["name"] in moves} for mark in marks
    ]
