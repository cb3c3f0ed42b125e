"""The rows' cumulative distribution functions, on the densities' x range."""

from core.figures.axes import round_ticks
from core.figures.rows import probable_span, row_lines, rows_figure
from core.figures.style import Figure
from core.numbers.decision import Decision
from core.state.request import Frame


def cdfs_figure(decision: Decision, frame: Frame) -> Figure:
    lines = row_lines(decision, probable_span(decision.rates), lambda rates, x: rates.cdf(x))
    prominence = 4 * lines.y * (1 - lines.y)
    return rows_figure(decision, frame, lines, prominence, (round_ticks((0, 1.02), 0.5), "CDF"))
