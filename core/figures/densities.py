"""The rows' overlapping densities."""

import numpy as np

from core.figures.plot import Axis
from core.figures.row_axes import density_top, rate_span
from core.figures.rows import rows_figure
from core.figures.style import Figure
from core.numbers.decision import Decision


def densities_figure(decision: Decision) -> Figure:
    top = density_top(decision, rate_span(decision))
    return rows_figure(
        decision,
        Axis(decision.view.say("density"), (0, top)),
        lambda rates, x: np.minimum(rates.density(x), 2 * top),
        lambda y: np.where(y < top, y, 0).argmax(axis=1),
    )
