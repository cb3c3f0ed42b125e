"""The ranges of the plots of rows. They are round, so that most edits leave them still."""

import math
from statistics import median
from typing import TypedDict

from core.figures import style
from core.figures.plot import Span, round_up
from core.numbers.decision import Decision
from core.state.view import View

_LEADERS_AMONG_MANY = 3
_VERY_WIDE = 8
"""Times the typical row's width."""
_NARROWEST = 1 / 400
"""Of the plot's width, for a row to show a shape."""
_LEAST_STEPS = 100
_TOPS = (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8)


class Axes(TypedDict):
    span: Span
    top: float
    """Of the densities."""
    step: float
    """Of the threshold."""


def axes_of(decision: Decision | None) -> Axes:
    if decision is None:
        return {"span": (0, 1), "top": 5, "step": 0.01}
    low, high = span = rate_span(decision)
    step = round_step((high - low) / _LEAST_STEPS)
    return {"span": span, "top": density_top(decision, span), "step": step}


def first_target(view: View, span: Span) -> float:
    """A round rate just short of all the rows' together, so it says nothing of any one of them."""
    low, high = max(span[0], 0), min(span[1], 1)
    trials, step = sum(each.trials for each in view.records), round_step((high - low) / 6)
    pooled = sum(each.wins for each in view.records) / trials if trials else 0.5
    rate = (math.ceil if view.lowest_is_best else math.floor)(pooled / step) * step
    return round(min(max(rate, low + step), high - step), 14)


def selected_place(view: View) -> int | None:
    """Of the row whose sliders are open, from 0. A long table's last row is out of sight."""
    if view.edited_row is None:
        return 0 if len(view.records) > len(style.ROW_PENS) else len(view.records) - 1
    return view.edited_row - 1 if view.edited_row else None


def row_pens(decision: Decision) -> dict[int, style.Pen]:
    """The rows that are named and drawn in full: all of a few, or the leaders and the selected."""
    if len(decision.view.records) <= len(style.ROW_PENS):
        return {row: style.ROW_PENS[place] for row, place in enumerate(decision.rows)}
    if decision.shows_verdict:
        likeliest = sorted(decision.ranking, key=lambda row: -round(decision.chances[row], 9))
        rows = sorted({*decision.ranking[:_LEADERS_AMONG_MANY], *likeliest[:_LEADERS_AMONG_MANY]})
    else:
        narrowest = sorted(range(len(decision.rows)), key=lambda row: decision.spreads[row].sd)
        rows = sorted(narrowest[:_LEADERS_AMONG_MANY])
    if (place := selected_place(decision.view)) in decision.rows:
        rows = list(dict.fromkeys([*rows, decision.rows.index(place)]))
    return dict(sorted(zip(rows, style.ROW_PENS, strict=False)))


def rate_span(decision: Decision) -> Span:
    """Where the probability is.

    A very wide row would squeeze the others into spikes. So it may run off the plot if it covers
    the typical row or is flattered, unless it leads.
    """
    flattered = set(decision.flattered if decision.shows_verdict else ())
    leader = decision.leader if decision.shows_verdict else None
    spans = [(each.start, each.end) for each in decision.spreads]
    judged = [span for row, span in enumerate(spans) if row not in flattered]
    start, end = sorted(judged, key=lambda span: span[1] - span[0])[(len(judged) - 1) // 2]
    shown = [
        (low, high)
        for row, (low, high) in enumerate(spans)
        if row == leader
        or high - low <= _VERY_WIDE * (end - start)
        or (row not in flattered and (low > end or high < start))
    ]
    low, high = min(span[0] for span in shown), max(span[1] for span in shown)
    pad = (high - low) / (100 if len(shown) == len(spans) else 5)
    step = round_step((high - low) / 6)
    low, high = (
        round(outwards(end / step) * step, 15)
        for outwards, end in ((math.floor, low - pad), (math.ceil, high + pad))
    )
    return (low, high) if decision.view.method == "normal" else (max(low, 0), min(high, 1))


def density_top(decision: Decision, span: Span) -> float:
    """A row too narrow to show a shape may run off the top, or it would flatten all the others."""
    pens, spreads = row_pens(decision), decision.spreads
    named = [spreads[row] for row in pens]
    shaped = [each for each in named if each.sd > (span[1] - span[0]) * _NARROWEST]
    peak = max(each.peak for each in shaped or named)
    if faint := [each.peak for row, each in enumerate(spreads) if row not in pens]:
        peak = min(max(median(faint), peak), 3 * peak)
    return round_up(1.02 * peak, _TOPS)


def round_step(most: float) -> float:
    """The largest of 1, 2 and 5 times a power of ten that is no more than this."""
    power = math.floor(math.log10(most) + 1e-9)
    return next(step for n in (5, 2, 1) if (step := float(f"{n}e{power}")) <= most * (1 + 1e-8))
