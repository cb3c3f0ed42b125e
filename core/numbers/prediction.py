"""How many heads the next flips will give."""

from typing import NamedTuple

import numpy as np

from core.numbers.coin import Coin
from core.numbers.posterior import Array, Beta

TELLING = ("curve", "mode", "mean", "next")
"""While any of these is hidden, so is the prediction, which would give it away."""


class Prediction(NamedTuple):
    chances: Array
    mode: float | None
    at_mode: Array | None
    """The chances if θ were exactly the mode. None if there is no single one."""


def prediction_of(coin: Coin) -> Prediction | None:
    """None while it is kept back."""
    flips, modes = coin.view.next_flips or 0, coin.belief.modes
    if set(TELLING) & set(coin.view.hidden):
        return None
    chances = beta_binomial(coin.belief, flips)
    if len(modes) != 1:
        return Prediction(chances, None, None)
    return Prediction(chances, modes[0], binomial(modes[0], flips))


def beta_binomial(belief: Beta, flips: int) -> Array:
    """The probability of each count of heads from 0 to `flips`, averaged over the whole curve."""
    heads = np.arange(flips)
    return _from_odds((belief.a + heads) / (belief.b + heads[::-1]))


def binomial(rate: float, flips: int) -> Array:
    """The same, if θ were known to be `rate`."""
    if rate in (0, 1):
        return np.asarray(np.arange(flips + 1) == rate * flips, dtype=float)
    return _from_odds(np.full(flips, rate / (1 - rate)))


def chance_of(event: str, count: int, chances: Array) -> float:
    """Of "exactly", "atmost" or "atleast" `count`. Each tail is summed, so a tiny one is right."""
    counts = counts_in(event, count, len(chances) - 1)
    if len(counts) == len(chances):
        return 1.0
    return min(float(chances[counts.start : counts.stop].sum()), 1.0)


def counts_in(event: str, count: int, flips: int) -> range:
    return range(0 if event == "atmost" else count, (flips if event == "atleast" else count) + 1)


def _from_odds(odds: Array) -> Array:
    """Each probability is the one before, times its odds and the ratio of binomial coefficients.

    Unlike a ratio of Beta functions, this loses no digits at a billion flips.
    """
    heads = np.arange(len(odds))
    logs = np.cumsum(np.append(0.0, np.log(odds * (len(odds) - heads) / (heads + 1))))
    weights = np.exp(logs - logs.max())
    return np.asarray(weights / weights.sum())
