"""The plot's place in its frame, and round numbers for its axes."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core.figures import style
from core.figures.style import Figure, Mark
from core.numbers.posterior import Array
from core.state.request import Frame
from core.state.typed import plain

Span = tuple[float, float]
STEPS = (1, 2, 5)


class Ticks(NamedTuple):
    span: Span
    values: list[float]
    texts: list[str]


class Plot(NamedTuple):
    """A frame with its margins, which are whole pixels because Plotly rounds them."""

    frame: Frame
    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def within(cls, frame: Frame, top: float = 0.8, left: float = 3.9, lanes: float = 0) -> "Plot":
        """In multiples of the font size. `lanes` is room between the x axis and its title."""
        return cls(frame, *(round(ems * frame.font) for ems in (left, top, 1, 3.4 + lanes)))

    @property
    def width(self) -> float:
        return max(self.frame.width - self.left - self.right, 10)

    @property
    def height(self) -> float:
        return max(self.frame.height - self.top - self.bottom, 10)

    def up(self, ems: float) -> float:
        """A vertical distance, as a fraction of the plot's height."""
        return ems * self.frame.font / self.height

    def across(self, ems: float) -> float:
        return ems * self.frame.font / self.width

    def label(
        self, name: str, text: str, x: float, y: float, colour: str, anchor: str = "center"
    ) -> Mark:
        """Text at fractions of the plot's width and height."""
        return {
            "name": name, "text": text, "x": x, "y": y, "xref": "paper", "yref": "paper",
            "xanchor": anchor, "yanchor": "middle", "showarrow": False,
            "borderpad": 0, "borderwidth": 0, "font": {"color": colour, "size": self.frame.font},
        }  # fmt: skip

    def figure(
        self, data: list[Mark], x: Ticks, y: Ticks, titles: tuple[str, str], **marks: list[Mark]
    ) -> Figure:
        """Put traces, `shapes` and `annotations` on titled axes."""
        x_title = self.label(
            "x-title", titles[0], 0.5, self.up(0.9) - self.bottom / self.height, style.MUTED
        )
        y_title = self.label(
            "y-title", titles[1], self.across(0.7) - self.left / self.width, 0.5, style.MUTED
        )
        layout = {
            "font": {"family": style.FONT, "size": self.frame.font, "color": style.MUTED},
            "margin": {
                "l": self.left,
                "t": self.top,
                "r": self.right,
                "b": self.bottom,
                "autoexpand": False,
            },
            "paper_bgcolor": style.PAPER,
            "plot_bgcolor": style.PAPER,
            "showlegend": False,
            "xaxis": _axis(x) | {"showgrid": False, "showline": True, "linecolor": style.MUTED},
            "yaxis": _axis(y) | {"showgrid": True, "gridcolor": style.GRID},
            "shapes": marks.get("shapes", []),
            "annotations": [x_title, y_title | {"textangle": -90}, *marks.get("annotations", [])],
        }
        return {"data": data, "layout": layout}


def trace(name: str, x: Array, y: Array, line: Mark, **extra: object) -> Mark:
    return {
        "type": "scatter", "mode": "lines", "name": name, "x": _short(x), "y": _short(y),
        "line": line | {"simplify": False}, **extra,
    }  # fmt: skip


def round_up(value: float, ladder: Sequence[float]) -> float:
    """The smallest rung, times a power of ten, that is at least `value`."""
    power = math.floor(math.log10(value))
    rungs = (float(f"{rung}e{each}") for each in (power, power + 1) for rung in ladder)
    return next(rung for rung in rungs if rung >= value)


def round_ticks(span: Span, step: float, margin: float = 0) -> Ticks:
    """Multiples of `step`. Within `margin` of an end only 0 and 1 are short enough to fit."""
    low, high = span
    inset = margin * (high - low)
    multiples = range(math.ceil(low / step - 1e-6), math.floor(high / step + 1e-6) + 1)
    values = [float(f"{multiple * step:.12g}") for multiple in multiples]
    values = [x for x in values if x in (0, 1) or not margin or low + inset <= x <= high - inset]
    return Ticks(span, values, [plain(value).replace("-", "−") for value in values])


def ticks_across(span: Span, plot: Plot) -> Ticks:
    """As many round ticks as the plot's width has room for."""
    width = span[1] - span[0]
    label = plot.across(0.56 * (3 + max(0, math.ceil(-math.log10(width / 5)))))
    step = round_up(width * max(label * 1.15, 1 / 8), STEPS)
    return round_ticks(span, step, margin=max(label / 2 - plot.across(1), 0))


def compact(value: float) -> str:
    for size, suffix in ((1e6, "M"), (1e3, "k")):
        if value >= size:
            return plain(value / size) + suffix
    return plain(value)


def crowded_at_ends(low: Array | float, high: Array | float, points: int) -> Array:
    """A grid that is finest at its ends, where a density can be steep without limit."""
    fractions = (1 - np.cos(np.linspace(0, math.pi, points))) / 2
    return np.asarray(np.minimum(low + (high - low) * fractions, high))


def _short(values: Array) -> list[float]:
    """Rounded to a millionth of their range, which halves a figure's size on the wire."""
    extent = float(np.nanmax(values) - np.nanmin(values))
    return list(np.round(values, 6 - math.floor(math.log10(max(extent, 1e-12)))).tolist())


def _axis(ticks: Ticks) -> Mark:
    return {
        "type": "linear", "range": list(ticks.span), "fixedrange": True, "zeroline": False,
        "tickvals": ticks.values, "ticktext": ticks.texts, "tickangle": 0,
        "ticklabelstandoff": 3, "ticklabeloverflow": "allow",
    }  # fmt: skip
