"""The density of the difference between two rows, shaded where it favours the leader."""

from typing import NamedTuple

import numpy as np

from core.figures import style
from core.figures.plot import Axis, Curve, figure, pole, trace
from core.figures.style import Figure, Pen
from core.numbers.decision import Decision
from core.numbers.difference import Difference
from core.words.columns import short_names
from core.words.results import headings
from core.words.rounding import percent

_BAR_HEIGHT = 0.05
_TALLEST = 4


class Contest(NamedTuple):
    """The leader and one rival, in the order that makes the leader's advantage positive."""

    first: int
    second: int
    gap: Difference


def difference_figure(decision: Decision, pair: Contest) -> Figure:
    gap, say, names = pair.gap, decision.view.say, short_names(decision)
    x = gap.x
    # A point mass less a narrow row is a spike, which may run off the top.
    evenly = np.interp(np.linspace(x[0], x[-1], 100), x, gap.density)
    usual = max(float(np.quantile(evenly, 0.9)), 1 / float(np.ptp(x)))
    top = 1.2 * min(float(gap.density.max()), _TALLEST * usual)
    y = np.minimum(gap.density, 2 * top)
    start, end = float(min(x[0], gap.low)), float(max(x[-1], gap.high))
    # Zero is brought into view unless that would squeeze the curve into a spike.
    if max(start, -end) < 3 * (end - start):
        start, end = min(start, -end / 15), max(end, -start / 15)
    seen = np.where(y < top, y, 0)
    under, point = [], int(seen.argmax())
    if x[-1] > 0:
        ahead = np.concatenate([[max(x[0], 0)], x[x > 0]])
        under.append(trace("positive", ahead, np.interp(ahead, x, y), fill=style.CURVE_FILL))
        point = int(np.where(x > 0, seen, -1).argmax())
    better = say("positive: {chance}", chance=percent(gap.chance_positive))
    bar = np.linspace(gap.low, gap.high, 21)
    level = headings(decision.view)["interval"]
    curves = [
        Curve("difference", better, x, y, style.CURVE, point),
        Curve("interval", level, bar, np.full_like(bar, top * _BAR_HEIGHT), Pen(style.INK, 4), 10),
    ]
    zero = [pole("zero", 0, Pen(style.MUTED, 1))] if start < 0 < end else []
    title = " − ".join(say.printed(names[row]) for row in (pair.first, pair.second))
    return figure(Axis(title, (start, end)), Axis(say("density"), (0, top)), curves, under, zero)
