"""What a guess at θ is expected to cost, under each penalty for being wrong."""

import math

import numpy as np

from core.numbers.posterior import Array, Beta
from core.numbers.roots import find_roots

HIT = 0.01
"""Under "miss", a guess this near the truth costs nothing, and any other costs 1."""
WINNERS = {"miss": "mode", "distance": "median", "square": "mean"}


def penalties(guess: float, truths: Array, penalty: str) -> Array:
    """What the guess loses against each true value."""
    distances = np.abs(truths - guess)
    if penalty == "miss":
        # 0.31 − 0.30 is a hair over 0.01 in binary.
        return (distances > HIT + 1e-12).astype(float)
    return distances**2 if penalty == "square" else distances


def expected_penalty(belief: Beta, guesses: Array, penalty: str) -> Array:
    if penalty == "miss":
        # The two tails apart, since a chance of missing can be far below the precision of 1.
        above = Beta(belief.b, belief.a).areas(1 - HIT - guesses)
        return np.minimum(belief.areas(guesses - HIT) + above, 1)
    offset = guesses - belief.mean
    if penalty == "square":
        return offset**2 + belief.sd**2
    # By parts, E|θ − g| = (g − mean)(2F(g) − 1) + 2g(1 − g)f(g) / (a + b). The last term is a
    # multiple of the next Beta's density, which is finite at the ends.
    near = 2 * belief.sd**2 * Beta(belief.a + 1, belief.b + 1).density(guesses)
    return offset * (2 * belief.areas(guesses) - 1) + near


def best_guess(belief: Beta, penalty: str) -> float | None:
    """None if no one guess is best: under "miss", for a flat curve or an even U."""
    if penalty != "miss":
        return belief.mean if penalty == "square" else belief.median
    a, b = belief.a, belief.b
    if a == b:
        return 0.5 if a > 1 else None
    return _best_window(a, b) if a < b else 1 - _best_window(b, a)


def _best_window(a: float, b: float) -> float:
    """The centre of the window that holds the most, for a curve that leans towards 0."""
    if a <= 1:
        return HIT  # A window that hung over the end would be partly wasted.

    def log_height_ratio(guess: Array) -> Array:
        """Of the window's two edges, which are equally high at the best guess."""
        left, right = np.log1p(2 * HIT / (np.array([guess, 1 - guess]) - HIT))
        return np.asarray((a - 1) * left - (b - 1) * right)

    return float(find_roots(log_height_ratio, math.nextafter(HIT, 1), 0.5))
