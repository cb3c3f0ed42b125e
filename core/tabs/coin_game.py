"""What the page looks up to play "Which is best?" with no request."""

import math
from typing import TypedDict

from core.figures.coin import span_of
from core.figures.coin_scale import guess_step, tidied, x_span
from core.frames import Frames
from core.numbers.coin import Coin, coin_of
from core.numbers.game import drawn_coins, long_run, rivals
from core.state.entry import plain
from core.state.limits import MAX_COINS
from core.state.view import PENALTIES, View
from core.words.coin_game import why

_CURVE = ["h", "t", "prior", "mystery", "flips"]


class Rivals(TypedDict):
    """The estimates on one curve. The tables are by penalty."""

    shapes: list[float]
    places: dict[str, dict[str, float]]
    longRun: dict[str, dict[str, float]]
    why: dict[str, str]


class Guess(TypedDict):
    value: float
    longRun: dict[str, float]


def rivals_of(coin: Coin) -> Rivals:
    belief, places = coin.belief, {each: rivals(coin.belief, each) for each in PENALTIES}
    return {
        "shapes": [belief.a, belief.b],
        "places": places,
        "longRun": {
            penalty: dict(zip(found, long_run(belief, [*found.values()], penalty), strict=True))
            for penalty, found in places.items()
        },
        "why": {penalty: why(coin, penalty) for penalty in PENALTIES},
    }


def guesses_of(coin: Coin, values: list[float]) -> list[Guess]:
    losses = {penalty: long_run(coin.belief, values, penalty) for penalty in PENALTIES}
    return [
        {"value": value, "longRun": {penalty: losses[penalty][place] for penalty in PENALTIES}}
        for place, value in enumerate(values)
    ]


def guess_frames(view: View) -> Frames:
    """Every guess on this axis, and on the closer one that it returns to with the guess."""
    coin, reachable = coin_of(view), {view.guess or 0.0}
    for span in {span_of(coin), x_span(coin.belief, zoom=True)}:
        step = guess_step(span)
        multiples = range(math.ceil(span[0] / step - 0.001), math.floor(span[1] / step + 0.001) + 1)
        reachable |= {tidied(multiple * step) for multiple in multiples}
    return {
        "reads": [*_CURVE, "truth", "lang"],
        "parameter": "guess",
        "stops": [
            {"value": each["value"], "text": plain(each["value"]), "frame": {"guess": each}}
            for each in guesses_of(coin, sorted(reachable))
        ],
        "shared": rivals_of(coin),
        "whole": True,
    }


def coin_frames(view: View) -> Frames:
    """All the coins that can be drawn, in order."""
    drawn = drawn_coins(coin_of(view).belief, view.seed, MAX_COINS)
    return {"reads": [*_CURVE, "seed"], "shared": drawn.tolist()}
