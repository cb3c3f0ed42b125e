"""The rows' overlapping densities."""

import numpy as np

from core.figures.plot import Axis
from core.figures.rows import Grids
from core.figures.style import Figure


def densities_figure(grids: Grids) -> Figure:
    top = grids.axes["top"]
    return grids.figure(
        Axis(grids.decision.view.say("density"), (0, top)),
        lambda rates, x: np.minimum(rates.density(x), 2 * top),
        lambda y: np.where(y < top, y, 0).argmax(axis=1),
    )
