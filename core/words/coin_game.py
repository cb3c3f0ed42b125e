"""What "Which is best?" says. assets/coin/score.js keeps the same score during a drag."""

import math
from typing import TypedDict

import numpy as np

from core.numbers.coin import Coin
from core.numbers.game import Game, long_run, rivals
from core.numbers.penalty import HIT, penalties
from core.words.coin import rate
from core.words.coin_phrases import wording
from core.words.rounding import bounded, estimate, fixed

LONGEST_BAR = 0.75
SMALLEST_DECIMAL = 1e-4
HARDLY_EVER = 0.001


class Standing(TypedDict):
    """One player's row of the scoreboard."""

    losses: list[str]
    """So far, and in the long run."""
    leads: list[bool]
    bar: float
    """Its excess over the least loss. Only yours can reach 1, where it is cut off."""


def scoreboard(coin: Coin, game: Game) -> dict[str, Standing]:
    columns = [
        {player: loss_text(loss, coin, is_exact) for player, loss in losses.items()}
        for losses, is_exact in ((game.averages, True), (game.long_run, False))
    ]
    excesses = [_excesses(losses, coin.view.penalty) for losses in (game.averages, game.long_run)]
    bars = excesses[0] or excesses[1]
    # The estimates set the scale: beside a wild guess they would look alike.
    longest = max((bars[player] for player in bars if player != "you"), default=0)
    return {
        player: {
            "losses": [texts.get(player, "") for texts in columns],
            "leads": [len(each) > 1 and each[player] == 0 for each in excesses],
            "bar": min(LONGEST_BAR * bars[player] / longest, 1)
            if longest
            else float(bars[player] > 0),
        }
        for player in game.long_run
    }


def _excesses(losses: dict[str, float], penalty: str) -> dict[str, float]:
    """Over the least. Rounding noise is none, and all who hardly ever miss are level."""
    least = max(min(losses.values(), default=0), HARDLY_EVER if penalty == "miss" else 0)
    return {name: loss - least if loss > least * (1 + 1e-9) else 0 for name, loss in losses.items()}


def game_texts(coin: Coin, game: Game, board: dict[str, Standing]) -> dict[str, str]:
    view, phrase = coin.view, wording(coin.view)
    leaders = [row["leads"] for row in board.values() if row["leads"][0]]
    average, expected = board["you"]["losses"]
    scored = phrase("average-of", count=view.coins) if view.coins else phrase("true-value")
    return {
        "rule": phrase(f"{view.penalty}-rule"),
        "advice": why(coin, view.penalty) if game.is_locked else phrase("task"),
        "scored": scored if average else "",
        "luck": phrase("luck") if leaders and not any(leads[1] for leads in leaders) else "",
        "your-long-run": phrase("your-long-run", loss=expected),
        "your-average": phrase("your-average", loss=average) if view.coins else "",
    }


def outcome_texts(coin: Coin, game: Game | None) -> dict[str, str]:
    """The captions of a mystery's truth and of the last coin drawn, with what they cost."""
    view, phrase = coin.view, wording(coin.view)

    def scored(key: str, truth: float, guess: float) -> str:
        (loss,) = penalties(guess, np.array([truth]), view.penalty).tolist()
        lost = loss_text(loss, coin, is_exact=True)
        return phrase(key, value=rate(truth, coin.belief), loss=lost)

    texts = {}
    if coin.truth is not None:
        unscored = phrase("truth", value=rate(coin.truth, coin.belief))
        texts["truth"] = scored("truth-scored", coin.truth, game.guess) if game else unscored
    if game and view.coins:
        texts["drawn"] = scored("drawn", game.drawn[-1], game.guess)
    return texts


def loss_text(loss: float, coin: Coin, is_exact: bool = False) -> str:
    """Three digits. A computed chance of missing is never passed off as 0 or 1.

    The curve's width decides on an exponent, so all the losses in one table are written alike.
    """
    say, penalty, sd = coin.view.say, coin.view.penalty, coin.belief.sd
    if loss in (0, 1) and is_exact:
        return say.number(int(loss))
    if penalty == "miss":
        return say.number(bounded(min(max(loss, 1e-6), 1 - 1e-6), 3))
    power = math.floor(math.log10(loss * 1.0005))
    if power >= 0 or (sd**2 if penalty == "square" else sd) >= SMALLEST_DECIMAL:
        return say.number(estimate(loss, 2 - power))
    return f"{say.number(fixed(loss / 10**power, 2))}e−{-power}"


def why(coin: Coin, penalty: str) -> str:
    """Who wins this penalty, and the reason."""
    belief, say = coin.belief, coin.view.say
    if belief.a == belief.b > 1:
        return say("A tie: the curve is symmetric, so the estimates coincide.")
    if belief.a == belief.b and penalty != "miss":
        return say("A tie: the curve is symmetric, so the median and the mean coincide.")
    if penalty == "distance":
        return say("The median wins: any step from it moves you away from most of the area.")
    if penalty == "square":
        return say("The mean wins: big errors cost most, and the curve balances there.")
    places = rivals(belief, penalty)
    if "mode" not in places:
        return say("The curve is flat, so every whole window catches the same area.")
    losses = dict(zip(places, long_run(belief, [*places.values()], penalty), strict=True))
    if max(losses.values()) < HARDLY_EVER:
        return say("The curve is narrower than the window, so every estimate wins.")
    if "best" not in places and losses["mode"] >= min(losses["median"], losses["mean"]):
        return say("Almost a tie: another estimate’s window catches as much area as the mode’s.")
    if "best" not in places:
        return say("The mode wins: of the three windows, the one at the peak catches most.")
    best, end = rate(places["best"], belief), round(places["mode"])
    if abs(places["mode"] - end) < HIT:
        return say(
            "The mode’s window hangs over {end}, where it catches nothing. "
            "Slide it inside: {best} is best.",
            end=end,
            best=best,
        )
    return say("The window is wide for this peak, so {best}, beside the mode, is best.", best=best)
