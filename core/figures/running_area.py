"""The running area between each rival's CDF and the leader's: the evidence on second order."""

import numpy as np

from core.figures import style
from core.figures.axes import STEPS, Plot, round_ticks, round_up, ticks_across, trace
from core.figures.labels import Curve, text_ems
from core.figures.rows import empty_figure, labelled_figure, probable_span, row_grids
from core.figures.style import Figure
from core.numbers.decision import Decision
from core.numbers.dominance import running_area
from core.state.request import Frame
from core.words.phrases import terms


def running_area_figure(decision: Decision, frame: Frame) -> Figure:
    pens = style.row_pens(decision)
    rivals = [row for row in pens if row != decision.leader]
    if not rivals:
        return empty_figure(frame)
    shown = decision.merits.take(list(pens))
    span = probable_span(shown)
    x = np.unique(row_grids(shown, span, 61))
    areas = running_area(decision, rivals, x)

    low, high = min(float(areas.min()), 0), max(float(areas.max()), 0)
    height = high - low or 0.01
    y = round_ticks((low - height / 8, high + height / 4), round_up(height / 3.5, STEPS))
    plot = Plot.within(frame, left=1.9 + max(map(text_ems, y.texts)))
    curves = [
        Curve(decision.names[rival], x, area, pens[rival], np.abs(area) / height)
        for rival, area in zip(rivals, areas, strict=True)
    ]
    zero = trace("zero", np.array(span), np.zeros(2), style.Pen(style.MUTED, 1).line(frame))
    view = decision.view
    title = "1 − θ, the success rate" if view.lowest_is_best else f"θ, the {terms(view).rate}"
    return labelled_figure(
        plot, curves, (ticks_across(span, plot), y), (title, "running area"), [zero]
    )
