"""What the figures of a table's rows share: the x range, the grids and the pens."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from core.figures import style
from core.figures.axes import Plot, Span, Ticks, crowded_at_ends, ticks_across, trace
from core.figures.labels import Curve, curve_labels
from core.figures.style import Figure, Mark
from core.numbers.decision import Decision
from core.numbers.posterior import Array
from core.numbers.rates import BetaRates, Rates
from core.state.request import Frame
from core.words.phrases import terms

_POINTS, _FAINT_POINTS = 161, 33


class RowLines(NamedTuple):
    """The highlighted rows, and the faint rest, as arrays with a line for each."""

    x: Array
    y: Array
    faint_x: Array
    faint_y: Array


def probable_span(rates: Rates) -> Span:
    """Where the probability is, carried on to 0 or 1 if it comes close."""
    lows, highs = rates.span(0.002)
    low, high = float(lows.min()), float(highs.max())
    pad = (high - low) / 25
    low, high = low - pad, high + pad
    return (max(low, 0), min(high, 1)) if isinstance(rates, BetaRates) else (low, high)


def row_grids(rates: Rates, span: Span, points: int, tail: float = 1e-5) -> Array:
    """A grid for each row across `span`, with nearly all its points where that row has area."""
    lows, highs = (bound.clip(*span)[:, None] for bound in rates.span(tail))
    ends = np.ones_like(lows)
    return np.hstack([ends * span[0], crowded_at_ends(lows, highs, points), ends * span[1]])


def row_lines(decision: Decision, span: Span, height: Callable[[Rates, Array], Array]) -> RowLines:
    bold = list(style.row_pens(decision))
    rates = decision.rates.take(bold)
    x = row_grids(rates, span, _POINTS)
    faint_x = faint_y = np.empty((0, 0))
    if rest := [row for row in range(len(decision.rows)) if row not in bold]:
        others = decision.rates.take(rest)
        faint_x = row_grids(others, span, _FAINT_POINTS, tail=5e-4)
        faint_y = height(others, faint_x)
    return RowLines(x, height(rates, x), faint_x, faint_y)


def rows_figure(
    decision: Decision,
    frame: Frame,
    lines: RowLines,
    prominence: Array,
    y_axis: tuple[Ticks, str],
) -> Figure:
    plot = Plot.within(frame)
    x = ticks_across((float(lines.x[0, 0]), float(lines.x[0, -1])), plot)
    curves = [
        Curve(decision.names[row], lines.x[line], lines.y[line], pen, prominence[line])
        for line, (row, pen) in enumerate(style.row_pens(decision).items())
    ]
    under = []
    if lines.faint_x.size:
        # One trace with gaps: Plotly takes about a millisecond for each trace.
        gaps = np.full((len(lines.faint_x), 1), np.nan)
        joined = (np.hstack([each, gaps]).ravel() for each in (lines.faint_x, lines.faint_y))
        under.append(trace("the other rows", next(joined), next(joined), style.FAINT.line(frame)))
    titles = (f"θ, the {terms(decision.view).rate}", y_axis[1])
    return labelled_figure(plot, curves, (x, y_axis[0]), titles, under)


def labelled_figure(
    plot: Plot,
    curves: list[Curve],
    axes: tuple[Ticks, Ticks],
    titles: tuple[str, str],
    under: list[Mark],
) -> Figure:
    """Directly labelled curves, over any traces in `under`."""
    data = [trace(curve.name, curve.x, curve.y, curve.pen.line(plot.frame)) for curve in curves]
    labels = curve_labels(curves, plot, axes[0].span, axes[1].span)
    return plot.figure(under + data, *axes, titles, annotations=labels)


def empty_figure(frame: Frame) -> Figure:
    plot = Plot.within(frame)
    note = plot.label("note", "nothing to draw", 0.5, 0.5, style.MUTED)
    blank = Ticks((0, 1), [], [])
    return plot.figure([], blank, blank, ("", ""), annotations=[note])
