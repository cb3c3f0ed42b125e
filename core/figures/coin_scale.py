"""The coin figure's axes and curves. assets/coin-scale.js does the same during a drag."""

import numpy as np

from core.figures.axes import (
    Span,
    Ticks,
    compact,
    crowded_at_ends,
    round_ticks,
    round_up,
)
from core.numbers.posterior import Array, Beta

FULL_STEP = 0.2
NARROW_SD = 0.0065
"""Just below anything that counts up to 100 reach, under a uniform or Jeffreys prior."""
ZOOM_SDS = (4, 6)
"""How far a zoomed axis reaches on the steep side, and on the side of the tail and the labels."""
ZOOM_TICKS, ZOOM_STEPS, ZOOM_MARGIN = 3.9, (1, 2, 4, 5), 0.09
HEIGHTS, LOWEST_TOP, HEADROOM = (1.2, 2, 4, 6), 2, 1.02
PINNED_RATIO = 5
CURVE_SDS, CURVE_POINTS = 8, 241
RULES = {
    "fullStep": FULL_STEP, "narrowSd": NARROW_SD, "zoomSds": ZOOM_SDS,
    "zoomTicks": ZOOM_TICKS, "zoomSteps": ZOOM_STEPS, "zoomMargin": ZOOM_MARGIN,
    "heights": HEIGHTS, "lowestTop": LOWEST_TOP, "headroom": HEADROOM,
    "pinnedRatio": PINNED_RATIO, "curveSds": CURVE_SDS, "curvePoints": CURVE_POINTS,
}  # fmt: skip


def x_ticks(belief: Beta) -> Ticks:
    if belief.sd >= NARROW_SD:
        return round_ticks((0, 1), FULL_STEP)
    below, above = ZOOM_SDS if belief.a <= belief.b else ZOOM_SDS[::-1]
    low, high = max(0, belief.mean - below * belief.sd), min(1, belief.mean + above * belief.sd)
    return round_ticks((low, high), round_up((high - low) / ZOOM_TICKS, ZOOM_STEPS), ZOOM_MARGIN)


def y_ticks(belief: Beta, pinned: Beta | None) -> Ticks:
    """The top steps through a few round heights, so that a growing curve is seen to grow."""
    peak = _peak(belief)
    if pinned:
        # It gets room too, unless that would flatten the current curve.
        peak = max(peak, min(_peak(pinned), PINNED_RATIO * peak))
    top = round_up(max(peak * HEADROOM, LOWEST_TOP), HEIGHTS)
    values = [0, top / 2, top]
    return Ticks((0, top), values, [compact(value) for value in values])


def curve(belief: Beta, span: Span, top: float) -> tuple[Array, Array]:
    """Points across `span`, nearly all of them where the curve has some height."""
    reach = CURVE_SDS * belief.sd
    low, high = np.clip([belief.mean - reach, belief.mean + reach], *span)
    x = np.concatenate([span[:1], crowded_at_ends(low, high, CURVE_POINTS), span[1:]])
    return x, np.minimum(belief.density(x), 2 * top)


def _peak(belief: Beta) -> float:
    """The greatest height or, where the density is unbounded, its height close to that end."""
    if min(belief.a, belief.b) >= 1:
        return float(belief.density(next(iter(belief.modes), 0.5)))
    steep_at_zero = Beta(*sorted((belief.a, belief.b)))
    return float(steep_at_zero.density(steep_at_zero.mean / 10))
