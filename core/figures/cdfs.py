"""The rows' cumulative distribution functions, on the densities' x range."""

import numpy as np

from core.figures.plot import Axis
from core.figures.rows import Grids
from core.figures.style import Figure
from core.words.rounding import as_typed


def cdfs_figure(grids: Grids) -> Figure:
    say = grids.decision.view.say
    ticks = {value: say.number(as_typed(value)) for value in (0, 0.5, 1)}
    return grids.figure(
        Axis(say("CDF"), (0, 1.02), ticks),
        lambda rates, x: rates.cdf(x),
        # Each label has a height of its own, since the curves often run close together.
        lambda y: np.abs(y - np.linspace(0.15, 0.5 + len(y) / 20, len(y))[:, None]).argmin(axis=1),
    )
