"""How numbers are printed. assets/digits.js does the same during a drag."""

import math
from decimal import ROUND_HALF_UP, Decimal

_MOST_DECIMALS = 9


def decimals_for(sd: float) -> int:
    """Three, or enough to show a fifth of a standard deviation."""
    return max(3, math.ceil(math.log10(5 / sd)))


def fixed(value: float, decimals: int) -> str:
    """Round half up. Cutting to 13 digits first restores a half that arithmetic blurred."""
    rounded = Decimal(f"{value:.12e}").quantize(Decimal(10) ** -decimals, ROUND_HALF_UP)
    return f"{rounded + 0:f}".replace("-", "−")


def estimate(value: float, decimals: int = 3) -> str:
    """A rate, with more digits where fewer would pass it off as 0 or 1."""
    if value in (0, 1):
        return str(int(value))
    for places in range(min(decimals, _MOST_DECIMALS), _MOST_DECIMALS + 1):
        text = fixed(value, places)
        if text.rstrip("0") not in ("0.", "1."):
            return text
    return "<0.000000001" if value < 0.5 else ">0.999999999"


def percent(share: float, exact: bool = False) -> str:
    """A computed 0 or 1 may be mere underflow, so it is printed as such only when `exact`."""
    if exact and share in (0, 1):
        return f"{share:.0%}"
    text = fixed(100 * share, 1)
    return {"0.0": "<0.1%", "100.0": ">99.9%"}.get(text, f"{text}%")
