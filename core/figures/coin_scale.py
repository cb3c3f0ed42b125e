"""The coin figure's axes and curves. assets/coin/scale.js does the same during a drag."""

import math
from collections.abc import Sequence

import numpy as np

from core.figures.plot import STEPS, Span, crowded_at_ends, round_up
from core.numbers.posterior import Array, Beta

NARROW_SD = 0.0065
"""Just below anything that counts up to 100 reach, under a uniform or Jeffreys prior."""
ZOOM_SDS = (4, 6)
"""How far a zoomed axis reaches on the steep side, and on the side of the tail and the labels."""
HEIGHTS, LOWEST_TOP, HEADROOM = (1.2, 2, 4, 6, 8), 2, 1.02
GAME_HEIGHTS = (1, 1.15, 1.3, 1.5, 1.75, 2, 2.3, 2.6, 3, 3.5, 4, 4.6, 5.3, 6, 7, 8, 9)
"""The game's curve is a handle, so it nearly fills the plot."""
FAINT_RATIO = 5
GUESS_STEPS, PILES = 250, 64
FEW_COINS, MANY_COINS = 5, 300
"""Up to the first, the last coin shows its square. From the second, the piles are to scale."""
CURVE_SDS, CURVE_POINTS = 8, 161
RULES: dict[str, float | Sequence[float]] = {
    "narrowSd": NARROW_SD, "zoomSds": ZOOM_SDS, "steps": STEPS, "heights": HEIGHTS,
    "gameHeights": GAME_HEIGHTS, "lowestTop": LOWEST_TOP, "headroom": HEADROOM,
    "faintRatio": FAINT_RATIO, "guessSteps": GUESS_STEPS, "piles": PILES,
    "fewCoins": FEW_COINS, "manyCoins": MANY_COINS,
    "curveSds": CURVE_SDS, "curvePoints": CURVE_POINTS,
}  # fmt: skip


def x_span(belief: Beta, zoom: bool, holding: Sequence[float] = ()) -> Span:
    """From 0 to 1, unless a zoom is asked for or the curve would be a mere spike."""
    if not zoom and belief.sd >= NARROW_SD:
        return 0.0, 1.0
    below, above = ZOOM_SDS if belief.a <= belief.b else ZOOM_SDS[::-1]
    ends = belief.mean - below * belief.sd, belief.mean + above * belief.sd
    fitted = _rounded_out(*ends, belief.sd / 2)
    low, high = min(fitted[0], *holding, 1), max(fitted[1], *holding, 0)
    return fitted if (low, high) == fitted else _rounded_out(low, high, (high - low) / 20)


def guess_step(span: Span) -> float:
    return round_up((span[1] - span[0]) / GUESS_STEPS)


def y_top(belief: Beta, faint: Sequence[Beta], span: Span, is_game: bool, pile: float) -> float:
    """It steps through a few round heights, so that a growing curve is seen to grow."""
    peak = _peak(belief)
    # Those that are in view get room too, unless that would flatten the posterior.
    others = [_peak(each) for each in faint if span[0] <= each.mean <= span[1]]
    peak = min(max([peak, *others]), FAINT_RATIO * peak)
    if is_game:
        return round_up(max(peak, pile) * HEADROOM, GAME_HEIGHTS)
    return round_up(max(peak * HEADROOM, LOWEST_TOP), HEIGHTS)


def curve(belief: Beta, span: Span, top: float) -> tuple[Array, Array]:
    """Points across `span`, nearly all of them where the curve has some height."""
    # A shape far below 1 has a small deviation, but as long a tail as any.
    reach = CURVE_SDS * max(belief.sd, 0.5 / (belief.a + belief.b))
    low, high = np.clip([belief.mean - reach, belief.mean + reach], *span)
    x = np.concatenate([span[:1], crowded_at_ends(low, high, CURVE_POINTS), span[1:]])
    return x, np.minimum(belief.density(x), 2 * top)


def tidied(multiple: float) -> float:
    """0.3 for 3 × 0.1."""
    return float(f"{multiple:.14g}")


def _rounded_out(low: float, high: float, least_step: float) -> Span:
    step = round_up(least_step)
    low, high = math.floor(low / step) * step, math.ceil(high / step) * step
    return max(tidied(low), 0.0), min(tidied(high), 1.0)


def _peak(belief: Beta) -> float:
    """The greatest height or, where the density is unbounded, its height close to that end."""
    if min(belief.a, belief.b) >= 1:
        return float(belief.density(next(iter(belief.modes), 0.5)))
    steep_at_zero = Beta(*sorted((belief.a, belief.b)))
    near = max(steep_at_zero.mean / 10, 0.05 / max(belief.a + belief.b, 1))
    return float(steep_at_zero.density(near))
