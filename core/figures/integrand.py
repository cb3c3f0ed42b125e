"""The leader's density, and the part of it in which every other row does worse."""

import numpy as np

from core.figures import style
from core.figures.plot import Axis, Curve, Span, figure, trace
from core.figures.row_axes import row_pens
from core.figures.row_marks import part_of, threshold_line
from core.figures.rows import row_curves, row_grids
from core.figures.style import Figure, Pen
from core.numbers.comparison import integrand_factors
from core.numbers.decision import Decision
from core.words.terms import rate_title

WRITTEN_FACTORS = 3


def product_name(decision: Decision) -> str:
    factor, rivals = "(1 − F)" if decision.view.lowest_is_best else "F", len(decision.rows) - 1
    return f"f × ∏{factor}" if rivals > WRITTEN_FACTORS else " × ".join(["f", *[factor] * rivals])


def integrand_figure(decision: Decision, span: Span) -> Figure:
    leader, view = decision.leader, decision.view
    # A narrow rival puts a cliff in the product, so the rivals' grids are used too.
    rivals = row_grids(decision.rates.take(list(row_pens(decision))), span, 25)
    x = np.union1d(row_grids(decision.rates.take([leader]), span, 121), rivals)
    density, rest = integrand_factors(decision.merits, leader, 1 - x if view.lowest_is_best else x)
    top = 1.12 * decision.spreads[leader].peak
    y, product = np.minimum([density, np.minimum(density, 1e300) * rest], 2 * top)
    peaks = np.where(y < top, [y, product], 0).argmax(axis=1)
    (own,) = row_curves(decision, [leader], x[None], y[None], peaks[:1])
    curves = [
        own._replace(label=view.say("f of {name}", name=own.label)),
        Curve("product", product_name(decision), x, product, Pen(style.INK, 1.5), int(peaks[1])),
    ]
    so_far = part_of(x, product, -np.inf, np.inf if view.threshold is None else view.threshold)
    axes = Axis(rate_title(view), span), Axis(view.say("density"), (0, top))
    shaded = trace("area", *so_far, fill=style.RANGE_FILL)
    return figure(*axes, curves, [shaded], [threshold_line(view)])
