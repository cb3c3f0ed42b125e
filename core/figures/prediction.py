"""The bars of the next flips, with marks for what the mode alone would predict."""

import math
from decimal import Decimal

import numpy as np

from core.figures import style
from core.figures.coin_scale import tidied
from core.figures.plot import Axis, figure, label, round_up
from core.figures.style import Figure, Mark
from core.language import Rounded
from core.numbers.posterior import Array
from core.numbers.prediction import Prediction, counts_in
from core.state.view import View
from core.words.coin_next import outcome_text

_TOPS = (1, 1.5, 2, 3, 4, 5, 6, 8)
_MOST_ABOVE = 3
"""The mode's marks get room up to this many times the highest bar, which they would flatten."""
_EVERY_TICK = 10


def prediction_figure(view: View, prediction: Prediction | None) -> Figure:
    """With no prediction, its empty axes."""
    say, flips = view.say, view.next_flips or 0
    bars, notes, top = [], [], 100.0
    if prediction:
        chances, _, at_mode = prediction
        highest, marked = 100 * chances.max(), 0 if at_mode is None else 100 * at_mode.max()
        top = min(round_up(max(highest, min(marked, _MOST_ABOVE * highest)), _TOPS), 100)
        every = _bars("bars", chances, top, style.COINS)
        chosen = counts_in(view.event, view.selected_count, flips)
        start, stop = (max(end - every["x"][0], 0) for end in (chosen.start, chosen.stop))
        points = {axis: every[axis][start:stop] for axis in "xy"}
        bars = [every, every | points | {"name": "chosen", "marker": {"color": style.CURVE.colour}}]
        if at_mode is not None:
            red, name = style.MARKER_PENS["mode"].colour, say("— if θ were exactly the mode")
            bars.append(_bars("at-mode", at_mode, top, red) | {"meta": {"caps": True}})
            text = f"{name} ↑" if tidied(marked) > top else name
            notes.append(
                label("at-mode-label", text, 1, 1, red, xref="paper", xanchor="right", yshift=4)
            )

    step = 1 if flips <= _EVERY_TICK else int(round_up(flips / 5))
    across = {float(count): say.number(count) for count in range(0, flips + 1, step)}
    up = {
        level: say.number(Rounded(Decimal(f"{level:g}"), is_percent=True))
        for level in (0, top / 2, top)
    }
    x, y = Axis(outcome_text(view), (-0.5, flips + 0.5), across), Axis("", (0, top), up)
    drawn = figure(x, y, (), bars, (), notes)
    # The slider that selects a bar lines up with this axis.
    drawn["layout"]["margin"] |= {"l": 46, "t": style.LINE + 8, "r": 8, "autoexpand": False}
    drawn["layout"]["barmode"] = "overlay"
    return drawn


def _bars(name: str, chances: Array, top: float, colour: str) -> Mark:
    """In percent. Of many bars, the tails that are too low to see are left out."""
    heights = np.round(100 * chances, 3 - math.floor(math.log10(top)))
    seen = np.flatnonzero(heights) if len(heights) > 100 else (0, len(heights) - 1)
    counts = range(seen[0], seen[-1] + 1)
    points = {"x": list(counts), "y": heights[counts.start : counts.stop].tolist()}
    return {"type": "bar", "name": name, **points, "marker": {"color": colour}}
