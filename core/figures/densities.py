"""The rows' overlapping densities."""

import numpy as np

from core.figures.axes import STEPS, Ticks, compact, round_ticks, round_up
from core.figures.rows import probable_span, row_lines, rows_figure
from core.figures.style import Figure, row_pens
from core.numbers.decision import Decision
from core.state.request import Frame


def densities_figure(decision: Decision, frame: Frame) -> Figure:
    lines = row_lines(decision, probable_span(decision.rates), lambda rates, x: rates.density(x))
    # A density that is unbounded at 0 or 1 is given the height it has a little way in.
    bold = decision.rates.take(list(row_pens(decision)))
    unbounded = np.isinf(bold.density(np.array([0.0, 1.0])).max(axis=1, keepdims=True))
    near_end = unbounded & (np.minimum(lines.x, 1 - lines.x) < bold.sd[:, None] / 10)
    peaks = np.where(near_end, 0, lines.y).max(axis=1)

    top = 1.06 * float(peaks.max())
    ticks = round_ticks((0, top), round_up(top / 4.5, STEPS))
    ticks = Ticks(ticks.span, ticks.values, [compact(value) for value in ticks.values])
    lines = lines._replace(
        y=np.minimum(lines.y, 2 * top), faint_y=np.minimum(lines.faint_y, 2 * top)
    )
    prominence = np.where(near_end, 0, lines.y / peaks[:, None])
    return rows_figure(decision, frame, lines, prominence, (ticks, "density"))
