"""The leader's density, and the part of it in which every other row does worse."""

import numpy as np

from core.figures import style
from core.figures.plot import Axis, Curve, figure, trace
from core.figures.row_axes import rate_span, row_pens
from core.figures.rows import row_curves, row_grids
from core.figures.style import Figure, Pen
from core.numbers.comparison import integrand_factors
from core.numbers.decision import Decision
from core.words.integral import product_name
from core.words.terms import rate_title


def integrand_figure(decision: Decision) -> Figure:
    leader, view, span = decision.leader, decision.view, rate_span(decision)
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
    shaded = trace("area", x, product, fill=style.RANGE_FILL)
    return figure(
        Axis(rate_title(view), span), Axis(view.say("density"), (0, top)), curves, [shaded]
    )
