"""What the figures of a table's rows share: the grids, the lines and their labels."""

from collections.abc import Callable

import numpy as np

from core.figures import style
from core.figures.plot import Axis, Curve, Span, crowded_at_ends, figure, to_the_pixel, trace
from core.figures.row_axes import axes_of, row_pens
from core.figures.row_marks import row_name
from core.figures.style import Figure
from core.numbers.decision import Decision
from core.numbers.posterior import Array
from core.numbers.rates import Rates
from core.state.view import View
from core.words.columns import short_names
from core.words.terms import rate_title

_POINTS, _ALL_FAINT_POINTS = 61, 3300
_MOST_FAINT = 100
"""More faint lines than this only fill in the same grey."""


def row_grids(rates: Rates, span: Span, points: int, tail: float = 1e-5) -> Array:
    """A grid for each row across `span`, with nearly all its points where that row has area."""
    lows, highs = (bound.clip(*span)[:, None] for bound in rates.span(tail))
    # A straight line from a tall, narrow row's tail to the edge of the plot would show as a wedge.
    near, far = (highs - lows) / 4, 3 * (highs - lows)
    inside = crowded_at_ends(lows, highs, points)
    parts = [
        lows - np.inf,
        lows - far,
        lows - near,
        inside,
        highs + near,
        highs + far,
        highs + np.inf,
    ]
    return np.concatenate(parts, axis=1).clip(*span)


def row_curves(decision: Decision, rows: list[int], x: Array, y: Array, at: Array) -> list[Curve]:
    """Each in its own pen. `at` has the index of each line's best point for a label."""
    names, pens, say = short_names(decision), row_pens(decision), decision.view.say
    return [
        Curve(row_name(decision.rows[row]), say.printed(names[row]), xs, ys, pens[row], int(n))
        for row, xs, ys, n in zip(rows, x, y, at, strict=True)
    ]


class Grids:
    """Where the rows' curves are worked out. The densities and the CDFs share them."""

    def __init__(self, decision: Decision) -> None:
        self.decision, self.axes = decision, axes_of(decision)
        self.span = self.axes["span"]
        self.named = list(row_pens(decision))
        rest = [row for row in range(len(decision.rows)) if row not in self.named]
        rates = decision.rates.take(self.named) if rest else decision.rates
        self._full = rates, row_grids(rates, self.span, _POINTS if rest else 2 * _POINTS - 1)
        self._faint = None
        if rest:
            picked = np.linspace(0, len(rest) - 1, min(len(rest), _MOST_FAINT)).round().astype(int)
            others = decision.rates.take([rest[at] for at in picked])
            points = min(_ALL_FAINT_POINTS // len(picked), _POINTS)
            self._faint = others, row_grids(others, self.span, points, tail=1e-4)

    def figure(
        self,
        up: Axis,
        height: Callable[[Rates, Array], Array],
        label_points: Callable[[Array], Array],
    ) -> Figure:
        under = []
        if self._faint:
            gaps = np.full((len(self._faint[1]), 1), np.nan)
            x, y = (np.hstack([it, gaps]).ravel() for it in (self._faint[1], height(*self._faint)))
            under.append(trace("the other rows", x, y, style.FAINT))
        x, y = self._full[1], height(*self._full)
        curves = row_curves(self.decision, self.named, x, y, label_points(y))
        return figure(Axis(rate_title(self.decision.view), self.span), up, curves, under)


def for_the_page(figure: Figure) -> Figure:
    """There the title above it names θ."""
    figure["layout"]["xaxis"]["title"]["text"] = ""
    figure["layout"]["margin"] = {"l": 50, "r": 16, "t": 6, "b": 30, "autoexpand": False}
    return to_the_pixel(figure)


def empty_figure(view: View) -> Figure:
    """Bare axes, which keep the page's shape while no row can be drawn."""
    return figure(Axis(rate_title(view), (0, 1)), Axis("", (0, 1)))
