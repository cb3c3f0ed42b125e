"""How many heads the next flips will give."""

import numpy as np

from core.numbers.posterior import Array, Beta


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
