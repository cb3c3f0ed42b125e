"""How many digits a number keeps. A `Language` prints the result; nothing reads that back."""

import math
from decimal import ROUND_HALF_UP, Decimal
from functools import cache

from core.language import Rounded

_MOST_DECIMALS = 12


def decimals_for(sd: float) -> int:
    """Three, or enough to show a fifth of a standard deviation."""
    return max(3, math.ceil(math.log10(5 / sd)))


def fixed(value: float, decimals: int) -> Decimal:
    """Round half up. Cutting off the far digits first restores a half that arithmetic blurred."""
    cut = Decimal(f"{value:.{min(decimals + 7, 15)}f}")
    return cut.quantize(_step(decimals), ROUND_HALF_UP) + 0


@cache
def _step(decimals: int) -> Decimal:
    return Decimal(10) ** -decimals


def as_typed(value: float) -> Decimal:
    """With no trailing zeros: for what a user gave, such as a prior or a level."""
    return Decimal(f"{value:.15g}")


def estimate(value: float, decimals: int = 3) -> Rounded:
    """A rate, with more digits where fewer would pass it off as 0 or 1."""
    if value in (0, 1):
        return Rounded(Decimal(int(value)))
    for places in range(min(decimals, _MOST_DECIMALS), _MOST_DECIMALS):
        if (rounded := fixed(value, places)) not in (0, 1):
            return Rounded(rounded)
    return bounded(value, _MOST_DECIMALS)


def bounded(value: float, decimals: int, whole: int = 1) -> Rounded:
    """For a column: what would wrongly round to 0 or to the whole becomes a bound."""
    size, sign = fixed(abs(value), decimals), -1 if value < 0 else 1
    if size not in (0, whole) or abs(value) == size:
        return Rounded(sign * size)
    is_above, step = bool(size) == (sign > 0), _step(decimals)
    return Rounded(sign * (whole - step if size else step), ">" if is_above else "<")


def percent(share: float, exact: bool = False) -> Rounded:
    """A computed 0 or 1 may be mere underflow, so it is given as such only when `exact`."""
    if exact and share in (0, 1):
        return Rounded(Decimal(int(100 * share)), is_percent=True)
    return bounded(100 * min(max(share, 1e-6), 1 - 1e-6), 1, whole=100)._replace(is_percent=True)


def both_sides(share: float, exact: bool = False) -> tuple[Rounded, Rounded]:
    """A share and the rest, as percentages that add up to 100 as printed."""
    rest = 1 - (share if exact else float(fixed(share, 3)))
    return percent(share, exact), percent(rest, exact)
