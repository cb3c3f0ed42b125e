""" "Which is best?": coins drawn from the curve, and what each player loses on them."""

import math
from typing import NamedTuple

import numpy as np

from core.numbers import special
from core.numbers.coin import Coin
from core.numbers.penalty import HIT, WINNERS, best_guess, expected_penalty, penalties
from core.numbers.posterior import Array, Beta

_VISIBLE = 0.0005
"""A smaller difference in the chance of missing is lost in its three decimals."""


class Game(NamedTuple):
    """The losses are by player: you, and each of the `rivals`."""

    guess: float
    is_locked: bool
    """Whether the estimate that wins this penalty is on show."""
    drawn: Array
    long_run: dict[str, float]
    averages: dict[str, float]
    """Over the coins drawn or, before any are, against a mystery's revealed truth."""


def game_of(coin: Coin) -> Game | None:
    view, belief = coin.view, coin.belief
    if view.guess is None:
        return None
    is_locked = WINNERS[view.penalty] not in coin.hidden
    players = {"you": view.guess} | (rivals(belief, view.penalty) if is_locked else {})
    drawn = drawn_coins(belief, view.seed, view.coins)
    truths = drawn if view.coins or coin.truth is None else np.array([coin.truth])
    averages = {
        player: float(penalties(guess, truths, view.penalty).mean())
        for player, guess in players.items()
        if len(truths)
    }
    expected = long_run(belief, list(players.values()), view.penalty)
    return Game(view.guess, is_locked, drawn, dict(zip(players, expected, strict=True)), averages)


def rivals(belief: Beta, penalty: str) -> dict[str, float]:
    """The estimates and, where the mode's window is visibly not the best one, that window."""
    mode, others = mode_of(belief), {"median": belief.median, "mean": belief.mean}
    if mode is None:
        return others
    if penalty == "miss":
        best = best_guess(belief, penalty) or HIT  # Both ends of an even U are as good.
        at_mode, at_best = long_run(belief, [mode, best], penalty)
        others |= {"best": best} if at_mode - at_best > _VISIBLE else {}
    return {"mode": mode} | others


def mode_of(belief: Beta) -> float | None:
    """A U plays its steeper end, and a flat curve has none."""
    return belief.modes[0 if belief.a <= belief.b else -1] if belief.modes else None


def long_run(belief: Beta, guesses: list[float], penalty: str) -> list[float]:
    """With only as many digits as are worth sending to the page."""
    costs = expected_penalty(belief, np.array(guesses), penalty)
    return [float(f"{cost:.8g}") for cost in costs.tolist()]


def drawn_coins(belief: Beta, seed: int, count: int) -> Array:
    """Each is the quantile of a uniform number, so drawing more never changes the earlier ones.

    Links store the seed, and NumPy promises to keep PCG64's raw stream.
    """
    areas = ((np.random.PCG64(seed).random_raw(count) >> np.uint64(32)) + 0.5) / 2**32
    decimals = math.ceil(math.log10(5_000 / belief.sd))
    return np.round(special.betaincinv(belief.a, belief.b, areas), decimals)
