"""The rows' densities and CDFs, and the grids and lines that other figures of rows share."""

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
from core.words.rounding import as_typed
from core.words.terms import rate_title

_POINTS, _ALL_FAINT_POINTS = 61, 3300
_MOST_FAINT = 100
"""More faint lines than this only fill in the same grey."""


def row_grids(rates: Rates, span: Span, points: int, tail: float = 1e-5) -> Array:
    """A grid for each row across `span`, with nearly all its points where that row has area."""
    lows, highs = (bound.clip(*span)[:, None] for bound in rates.span(tail))
    # A straight line from a tall, narrow row's tail to the edge of the plot would show as a wedge.
    beyond = np.hstack([(highs - lows) * [1 / 4, 3], lows + np.inf])
    parts = lows - beyond[:, ::-1], crowded_at_ends(lows, highs, points), highs + beyond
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

    def densities(self) -> Figure:
        top = self.axes["top"]
        return self._figure(
            Axis(self.decision.view.say("density"), (0, top)),
            lambda rates, x: np.minimum(rates.density(x), 2 * top),
            lambda y: np.where(y < top, y, 0).argmax(axis=1),
        )

    def cdfs(self) -> Figure:
        # Each label has a height of its own, since the curves often run close together.
        say, rows = self.decision.view.say, len(self.named)
        levels = np.linspace(0.15, 0.5 + rows / 20, rows)[:, None]
        return self._figure(
            Axis(say("CDF"), (0, 1.02), {it: say.number(as_typed(it)) for it in (0, 0.5, 1)}),
            lambda rates, x: rates.cdf(x),
            lambda y: np.abs(y - levels).argmin(axis=1),
        )

    def _figure(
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
