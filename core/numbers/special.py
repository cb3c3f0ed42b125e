"""Every special function that `core` uses.

Only the incomplete Beta function and its inverse come from SciPy. In a browser, which has no
SciPy, assets/numbers/special.js supplies those two.
"""

import math
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray
from scipy import special

Array = NDArray[np.float64]

BELOW_ONE = math.nextafter(1, 0)
ABOVE_ZERO = 1e-300
_ULP_OF_1000 = math.ulp(1000)
_erfc = np.vectorize(math.erfc, otypes=[float])


def betainc(a: Array | float, b: Array | float, x: Array | float) -> Array:
    """The area of Beta(a, b) to the left of x, which may lie outside 0 to 1."""
    return np.asarray(special.betainc(a, b, np.clip(x, 0.0, 1.0)))


def betaincinv(a: Array | float, b: Array | float, area: Array | float) -> Array:
    """The point with `area` to its left. It is 0 or 1 only if the area is, however near it lies.

    Ask for no area below 1e-15 if b < 1 < a: SciPy can answer NaN there.
    """
    # SciPy 1.17 and 1.18 can be far out when a shape is exactly 1000, but not one ulp away.
    a, b = a - (a == 1000) * _ULP_OF_1000, b - (b == 1000) * _ULP_OF_1000
    return np.where(area % 1, np.clip(special.betaincinv(a, b, area), ABOVE_ZERO, BELOW_ONE), area)


def log_beta_density(
    a: Array | float,
    b: Array | float,
    x: Array | float,
    rest: Array | None = None,
    peak: Array | None = None,
) -> Array:
    """For x from 0 to 1. `rest` is 1 − x, from a caller who knows it better than x can say.

    Measured from the mean: the plain formula subtracts terms of size 1e10 at the largest counts,
    and keeps only five digits.
    """
    mean, mean_rest = a / (a + b), b / (a + b)
    x_rest = 1 - x if rest is None else rest
    offset = np.where(a > b, mean_rest - x_rest, x - mean)
    at_mean = np.log((peak_in_log_odds(a, b) if peak is None else peak) / (mean * mean_rest))
    left, right = _log_power(x, mean, offset, a - 1), _log_power(x_rest, mean_rest, -offset, b - 1)
    return np.asarray(at_mean + left + right)


def peak_in_log_odds(a: Array | float, b: Array | float) -> Array:
    """pᵃ (1 − p)ᵇ / B(a, b) at p = a / (a + b), with the huge terms cancelled by hand."""
    correction = np.asarray(_stirling_correction(a, b), dtype=float)
    return np.asarray(np.sqrt(a * b / (math.tau * (a + b))) * np.exp(correction))


def normal_cdf(z: Array) -> Array:
    return np.asarray(_erfc(-z / math.sqrt(2)) / 2)


def normal_quantile(area: float) -> float:
    return NormalDist().inv_cdf(area)


def logit(x: Array) -> Array:
    with np.errstate(divide="ignore"):  # The ends are infinite.
        return np.asarray(np.log(x) - np.log1p(-x))


def expit(z: Array | float) -> Array:
    return np.asarray(np.exp(-np.logaddexp(0, -z)))


def _log_power(x: Array | float, base: Array | float, offset: Array, power: Array | float) -> Array:
    """ln (x / base)^power, where offset = x − base, and 0⁰ = 1."""
    with np.errstate(divide="ignore", invalid="ignore"):
        ratio = np.where(x < base / 2, np.log(x / base), np.log1p(offset / base))
        return np.where(power == 0, 0.0, power * ratio)


def _stirling_error(x: float) -> float:
    """ln Γ(x) less Stirling's approximation to it."""
    if x < 40:
        return math.lgamma(x) - (x - 0.5) * math.log(x) + x - math.log(math.tau) / 2
    return (1 / 12 - (1 / 360 - 1 / (1260 * x * x)) / (x * x)) / x


_stirling_correction = np.frompyfunc(
    lambda a, b: _stirling_error(a + b) - _stirling_error(a) - _stirling_error(b), 2, 1
)
