"""The parts that every figure is made of. None depends on the size of the screen.

The page draws these same parts, and no other features of Plotly, in assets/drawing/.
"""

import html
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core.figures import style
from core.figures.style import Figure, Mark, Pen
from core.numbers.posterior import Array

Span = tuple[float, float]
STEPS = (1, 2, 5)
_PIXELS = {"x": 3000, "y": 2000}


class Axis(NamedTuple):
    title: str
    span: Span
    ticks: dict[float, str] | None = None
    """By default, whoever draws the figure picks as many round numbers as there is room for."""


class Curve(NamedTuple):
    """A line with a direct label."""

    name: str
    """Unique in its figure, and never a user's text."""
    label: str
    x: Array
    y: Array
    pen: Pen
    point: int
    """The index of the best point for the label. The page looks for clear space near it."""


def figure(
    x: Axis,
    y: Axis,
    curves: Sequence[Curve] = (),
    under: Sequence[Mark] = (),
    shapes: Sequence[Mark] = (),
    annotations: Sequence[Mark] = (),
) -> Figure:
    """Labelled curves on titled axes, over any traces in `under`."""
    lines = [trace(curve.name, curve.x, curve.y, curve.pen) for curve in curves]
    labels = [
        curve_label(name, text, float(xs[point]), float(ys[point]), pen, place)
        for place, (name, text, xs, ys, pen, point) in enumerate(curves)
    ]
    layout = {
        "font": {"family": style.FONT, "size": style.FONT_SIZE, "color": style.MUTED},
        "margin": {"l": 50, "t": 10, "r": 14, "b": 44},
        "paper_bgcolor": style.PAPER,
        "plot_bgcolor": style.PAPER,
        "showlegend": False,
        "xaxis": _axis(x) | {"showgrid": False, "showline": True, "linecolor": style.MUTED},
        "yaxis": _axis(y) | {"showgrid": True, "gridcolor": style.GRID},
        "shapes": list(shapes),
        "annotations": [*annotations, *labels],
    }
    return {"data": [*under, *lines], "layout": layout}


def trace(name: str, x: Array, y: Array, pen: Pen | None = None, fill: str | None = None) -> Mark:
    """A line, or the area between it and zero, or both. NaN makes a gap."""
    line = pen.line() if pen else {"width": 0}
    mark = {"type": "scatter", "mode": "lines", "name": name, "x": _short(x), "y": _short(y)}
    return mark | {"line": line} | ({"fill": "tozeroy", "fillcolor": fill} if fill else {})


def band(name: str, x: Array, low: Array, high: Array, fill: str) -> Mark:
    outline = np.concatenate([x, x[::-1]]), np.concatenate([high, low[::-1]])
    return trace(name, *outline, fill=fill) | {"fill": "toself"}


def pole(name: str, x: float, pen: Pen) -> Mark:
    """An upright line from the axis to the top of the plot."""
    mark = {"type": "line", "name": name, "line": pen.line(), "xref": "x", "x0": x, "x1": x}
    return mark | {"yref": "paper", "y0": 0, "y1": 1}


def label(name: str, text: str, x: float, y: int, colour: str, **others: object) -> Mark:
    """Text at `x` on the axis, along the foot (`y` is 0) or the top (1) of the plot."""
    place = {"x": x, "y": y, "yref": "paper", "yanchor": "bottom" if y else "top"}
    words = {"name": name, "text": escaped(text), "font": {"color": colour}, "showarrow": False}
    return words | place | others


def curve_label(name: str, text: str, x: float, y: float, pen: Pen, place: int = 0) -> Mark:
    """For the trace of the same name. Only Plotly itself uses the offsets that `place` sets."""
    return {
        "name": name, "text": escaped(text), "font": {"color": pen.colour}, "x": x, "y": y,
        "showarrow": True, "arrowhead": 0, "arrowwidth": 1, "arrowcolor": pen.colour,
        "ax": 50 if place % 2 else -50, "ay": style.LINE * (place // 2 - 1),
    }  # fmt: skip


def crowded_at_ends(low: Array | float, high: Array | float, points: int) -> Array:
    """A grid that is finest at its ends, where a density can be steep without limit."""
    fractions = (1 - np.cos(np.arange(points) * (math.pi / (points - 1)))) / 2
    return np.asarray(np.minimum(low + (high - low) * fractions, high))


def round_up(value: float, ladder: Sequence[float] = STEPS) -> float:
    """The smallest rung, times a power of ten, that is at least `value`."""
    power = math.floor(math.log10(value))
    rungs = (float(f"{rung}e{each}") for each in (power, power + 1) for rung in ladder)
    return next(rung for rung in rungs if rung >= value)


def escaped(text: str) -> str:
    """Plotly reads tags in text."""
    return html.escape(text, quote=False)


def to_the_pixel(drawing: Figure) -> Figure:
    """With no more digits than a screen can show, since the first curve waits for every byte."""
    layout = drawing["layout"]
    # Neither a mark of a few points, nor the faint rows with their gaps, is worth the time.
    lines = [
        it for it in drawing["data"] if "line" in it and it["x"][3:] and it["x"][-1] is not None
    ]
    for axis, pixels in _PIXELS.items():
        low, high = layout[f"{axis}axis"]["range"]
        decimals = math.ceil(math.log10(pixels / (high - low)))
        for line in lines:
            line[axis] = np.array(line[axis]).round(decimals).tolist()
        for note in (it for it in layout["annotations"] if it["showarrow"]):
            note[axis] = round(note[axis], decimals)
    return drawing


def _short(values: Array) -> list[float | None]:
    """Rounded to a millionth of their range, which halves a figure's size on the wire."""
    if math.isnan(extent := float(values.max() - values.min())):
        numbers = iter(_short(values[~np.isnan(values)]))
        return [None if is_gap else next(numbers) for is_gap in np.isnan(values).tolist()]
    return list(values.round(6 - math.floor(math.log10(max(extent, 1e-15)))).tolist())


def _axis(axis: Axis) -> Mark:
    given = axis.ticks
    ticks = {} if given is None else {"tickvals": [*given], "ticktext": [*given.values()]}
    span = [float(end) for end in axis.span]
    title = {"text": escaped(axis.title)}
    return {"title": title, "range": span, "fixedrange": True, "zeroline": False} | ticks
