"""The running area between each rival's CDF and the leader's: the evidence on second order."""

import numpy as np

from core.figures import style
from core.figures.plot import Axis, figure, trace
from core.figures.row_axes import rate_span, row_pens
from core.figures.rows import row_curves, row_grids
from core.figures.style import Figure
from core.numbers.decision import Decision
from core.numbers.dominance import running_area
from core.words.terms import rate_title


def running_area_figure(decision: Decision) -> Figure:
    view, span = decision.view, rate_span(decision)
    rivals = [row for row in row_pens(decision) if row != decision.leader]
    x = np.unique(row_grids(decision.rates.take([decision.leader, *rivals]), span, 41))
    areas = running_area(decision, rivals, 1 - x if view.lowest_is_best else x)
    grids = np.broadcast_to(x, areas.shape)
    curves = row_curves(decision, rivals, grids, areas, np.abs(areas).argmax(axis=1))
    low, high = min(float(areas.min()), 0), max(float(areas.max()), 0)
    height = high - low or 0.01
    up = Axis(view.say("running area"), (low - height / 8, high + height / 4))
    zero = trace("zero", np.array(span), np.zeros(2), style.Pen(style.MUTED, 1))
    return figure(Axis(rate_title(view), span), up, curves, [zero])
