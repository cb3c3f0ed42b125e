"""An estimate's picture, at that estimate or at the guess, and the coins that the game has drawn.

assets/coin/picture.js makes the same moves during a drag.
"""

import math
from collections.abc import Callable

import numpy as np

from core.figures import style
from core.figures.coin_marks import Moves
from core.figures.coin_scale import FEW_COINS, PILES, guess_step
from core.figures.plot import Span
from core.figures.style import Mark
from core.numbers.coin import Coin
from core.numbers.game import Game, mode_of
from core.numbers.penalty import HIT, WINNERS
from core.numbers.posterior import Array
from core.words.coin_phrases import wording
from core.words.rounding import as_typed, both_sides, estimate, percent

LIFT = 0.11
"""The fulcrum's height, as a share of the curve's room."""
COLOURS = {name: pen.colour for name, pen in style.MARKER_PENS.items()} | {
    "guess": style.CURVE.colour
}
_ON_THE_BEAM = ("posterior", "beam", "coins", "range", "pinned", "prior", "likelihood")


def add_picture(
    moves: Moves, coin: Coin, span: Span, top: float, stretch: Callable[[float, float], Mark]
) -> tuple[float, str] | None:
    """Gives the place and the words of its caption. `stretch` is the curve between two points."""
    view, belief, phrase, say = coin.view, coin.belief, wording(coin.view), coin.view.say
    at: float | None
    if view.guess is not None:
        at, owner, kind = view.guess, "guess", WINNERS[view.penalty]
        digits = max(3, -int(as_typed(at).as_tuple().exponent))
        marker = phrase("guess", value=estimate(at, digits))
    elif coin.pictured:
        owner = kind = coin.pictured
        at = mode_of(belief) if owner == "mode" else coin.estimates[owner][0]
        marker = phrase(owner)
    else:
        return None
    if at is None:
        return 0.5, phrase("no-mode")

    tint = {"fillcolor": COLOURS[owner]}
    if kind == "mean":
        # No guess can come nearer than half of the slider's step.
        offset = belief.mean - at if abs(belief.mean - at) > 0.5001 * guess_step(span) else 0
        _balance(moves, at, math.tanh(offset / belief.sd), span, top)
        moves.data["fulcrum"] |= tint
        tips = "tips-right" if offset > 0 else "tips-left"
        return at, phrase(tips if offset else "level", marker=marker)
    if owner == "guess":
        moves.shapes["guess"] = {"x0": at, "x1": at}
    if kind == "mode":
        reach = HIT if owner == "guess" else min(HIT, belief.sd / 2)
        moves.shapes["window"] = {"x0": at - reach, "x1": at + reach}
        moves.data["shaded"] = stretch(at - reach, at + reach) | tint
        area = percent(belief.cdf(at + reach) - belief.cdf(at - reach))
        return at, phrase("window", marker=marker, area=area)
    moves.data.update(shaded=stretch(0, at) | tint, rest=stretch(at, 1) | tint)
    # A median can lie nearer to 1 than a float can say.
    share = 0.5 if owner == "median" else belief.cdf(at)
    left, right = map(say.number, both_sides(share, exact=at in (0, 1)))
    return at, f"{left} ← {marker} → {right}"


def add_outcome(moves: Moves, coin: Coin, game: Game, pile: Mark | None) -> None:
    """The pile of coins, and the last one's loss, or else the loss against a mystery's truth."""
    penalty, truth = coin.view.penalty, coin.truth
    mode = mode_of(coin.belief)
    if penalty == "miss" and game.is_locked and mode is not None:
        moves.shapes["mode-window"] = {"x0": mode - HIT, "x1": mode + HIT}
    if pile:
        truth, moves.data["coins"] = float(game.drawn[-1]), pile
        moves.shapes["drawn"] = {"x0": truth, "x1": truth}
    if truth is not None and penalty != "miss":
        gap = {"x0": min(truth, game.guess), "x1": max(truth, game.guess)}
        moves.shapes["distance"] = gap
        if penalty == "square" and len(game.drawn) <= FEW_COINS:
            moves.shapes["square"] = gap


def piled(drawn: Array, span: Span) -> Mark:
    low, high = span
    width, inside = (high - low) / PILES, drawn[(drawn >= low) & (drawn <= high)]
    piles = np.minimum(np.floor((inside - low) / width), PILES - 1).astype(int)
    counts = np.bincount(piles, minlength=PILES)
    return {
        "x": (low + width * (np.arange(PILES) + 0.5)).tolist(),
        "y": (counts / (len(drawn) * width)).tolist(),
        "customdata": counts.tolist(),
    }


def _balance(moves: Moves, at: float, lean: float, span: Span, top: float) -> None:
    """At a lean of 1 or −1, the beam's longer arm has moved by the fulcrum's height."""
    (low, high), height = span, LIFT * top
    moves.data["beam"] = {"x": [low, high], "y": [0, 0]}
    tilt = [at, -lean * height / max(at - low, high - at)]
    for name in moves.data.keys() & _ON_THE_BEAM:
        moves.data[name] |= {"meta": {"tilt": tilt}}
    foot = (high - low) / 50
    moves.data["fulcrum"] = {"x": [at - foot, at, at + foot], "y": [-height, 0, -height]}
