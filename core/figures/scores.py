"""What each method would score in one world, wherever the simulated row's own draw had landed."""

import numpy as np

from core.figures import style
from core.figures.convergence import METHODS
from core.figures.plot import Axis, Curve, figure, pole
from core.figures.row_axes import rate_span, row_pens
from core.figures.row_marks import dots
from core.figures.rows import row_grids
from core.figures.style import Figure, Pen
from core.numbers.comparison import integrand_factors
from core.numbers.decision import Decision
from core.numbers.simulation import Scorer
from core.numbers.worlds import World, rates_in
from core.words.columns import short_names
from core.words.rounding import as_typed


def scores_figure(decision: Decision, row: int, world: World) -> Figure:
    """The indicator is a step at the best rival's draw. The conditional score is its average."""
    view, say, rates = decision.view, decision.view.say, rates_in(decision, world)
    own, rivals, pens = float(rates[row]), np.delete(rates, row), row_pens(decision)
    step = float(rivals.min() if view.lowest_is_best else rivals.max())
    low, high = rate_span(decision)
    span = min(low, own, step), max(high, own, step)
    x = np.unique(row_grids(decision.rates.take(list(pens)), span, 25))
    _, chances = integrand_factors(decision.merits, row, 1 - x if view.lowest_is_best else x)
    scores = Scorer(decision, row)(world.drawn[:, None])
    corners = np.array([span[0], step, step, span[1]])
    levels = np.array([1.0, 1, 0, 0] if view.lowest_is_best else [0.0, 0, 1, 1])
    middle = int(np.abs(chances - 0.25).argmin())
    curves = [
        Curve("indicator", say("Indicator"), corners, levels, METHODS["indicator"][0], 2),
        Curve("conditional", say("Conditional"), x, chances, METHODS["conditional"][0], middle),
    ]
    pen = pens.get(row, Pen(style.INK))
    across = Axis(say("the rate that {name} draws", name=short_names(decision)[row]), span)
    up = Axis(say("score"), (0, 1.08), {it: say.number(as_typed(it)) for it in (0, 0.5, 1)})
    drawing = figure(across, up, curves, shapes=[pole("draw", own, pen._replace(width=1.25))])
    drawing["data"].append(dots("scores", [own, own], scores[:, 0].tolist(), pen.colour))
    return drawing
