"""The coin tab."""

from dataclasses import replace
from functools import partial

from core.figures.coin import movable_figure
from core.figures.coin_scale import guess_step, tidied, x_span
from core.figures.plot import to_the_pixel
from core.frames import FrameMaker
from core.language import Message
from core.numbers.coin import coin_of
from core.numbers.game import game_of
from core.numbers.penalty import WINNERS
from core.state.limits import MAX_SEED
from core.state.view import MARKERS, View
from core.tabs.coin_downloads import slide as slide
from core.tabs.coin_downloads import spreadsheet as spreadsheet
from core.tabs.coin_game import Guess, Rivals, coin_frames, guess_frames, guesses_of, rivals_of
from core.tabs.coin_next import (
    FIRST_FLIPS,
    Predicted,
    count_frames,
    data_frames,
    event_frames,
    flips_frames,
    next_parts,
    next_thumbs,
)
from core.tabs.coin_preview import CoinFacts, facts_of, prior_frames, prior_thumbs
from core.tabs.content import Slots
from core.words.coin import estimate_texts, prior_texts, readouts, update_text
from core.words.coin_game import Standing, game_texts, scoreboard
from core.words.coin_labels import control_labels

SLIDES = {"coin": Message("Posterior"), "next": Message("Prediction")}
FRAMES: dict[str, FrameMaker] = {
    "guess": guess_frames,
    "coins": coin_frames,
    "prior-a": partial(prior_frames, shape="a"),
    "prior-b": partial(prior_frames, shape="b"),
    "next": flips_frames,
    "count": count_frames,
    "event": event_frames,
    "next-h": partial(data_frames, name="h"),
    "next-t": partial(data_frames, name="t"),
}


class CoinContent(Slots, total=False):
    preview: CoinFacts
    rivals: Rivals
    guess: Guess
    predicted: Predicted
    scoreboard: dict[str, Standing]


def content(view: View) -> CoinContent:
    coin = coin_of(view)
    game, texts = game_of(coin), readouts(coin)
    figure, below = movable_figure(coin, game)
    estimates = estimate_texts(coin, texts)
    found = [*estimates.values(), *filter(None, [texts["sd"]]), *below.values()]
    summary = "; ".join([update_text(view, texts), *found]) + "."
    shown: CoinContent = {
        "texts": texts | prior_texts(view) | control_labels(view),
        "figures": {"coin": (to_the_pixel(figure), summary)},
        "summary": summary,
        "announcement": "; ".join([texts["counts"], *found]),
        "preview": facts_of(coin),
        "slides": {"coin": view.say(SLIDES["coin"])},
        "thumbs": prior_thumbs(view) | next_thumbs(view),
    }
    if coin.pictured:
        shown["announcement"] = f"{texts['counts']}; {below['picture']}. {texts['note']}"
    if game:
        shown["scoreboard"] = scoreboard(coin, game)
        said = game_texts(coin, game, shown["scoreboard"])
        parts = [f"{below[name]}." for name in ("truth", "drawn") if name in below]
        if parts:
            parts += [said["your-average"], said["luck"]]
        elif game.is_locked:
            parts = [said["advice"], f"{estimates[WINNERS[view.penalty]]}."]
        else:
            parts = [said["rule"], said["your-long-run"]]
        shown["announcement"] = " ".join(filter(None, parts))
        shown["texts"] |= said
        shown["rivals"], (shown["guess"],) = rivals_of(coin), guesses_of(coin, [game.guess])
    if view.is_predicting:
        parts_of_next = next_parts(coin)
        said = parts_of_next["texts"]
        shown["texts"] |= said
        shown["figures"] |= parts_of_next["figures"]
        shown["predicted"] = parts_of_next["predicted"]
        shown["announcement"] = f"{said['next-event']} {said['next-chance']}. {said['next-note']}"
        shown["summary"] += f" {shown['announcement']}"
        shown["slides"] = {name: view.say(SLIDES[name]) for name in ("next", "coin")}
    return shown


def handles(view: View) -> list[str]:
    names = ["prior-a", "prior-b"]
    if view.guess is not None and not view.hides_curve:
        names += ["guess", "coins"]
    if view.is_predicting:
        names += ["next", "count", "event", *(["next-h", "next-t"] if view.mystery is None else [])]
    return names


def nearby(view: View) -> list[View]:
    """What one press reaches from the tab's first screen, and the game's first few rounds.

    The open prior, the ready counts and the pictures need no answer of their own.
    """
    plain = replace(view, tab="coin", guess=None, coins=0, next_flips=None)
    known = replace(plain, mystery=None, flips=0, truth=False)
    games = [
        (plain, 1),
        (plain, 2),
        *(
            (replace(known, heads=1, tails=20, prior=View.prior, prior_before=view.prior), n)
            for n in (2, 3)
        ),
    ]
    return [
        plain,
        replace(plain, next_flips=FIRST_FLIPS),
        replace(known, mystery=0),
        *(_game_on(replace(each, seed=(view.seed + n) % (MAX_SEED + 1))) for each, n in games),
    ]


def _game_on(view: View) -> View:
    belief = coin_of(view).belief
    step = guess_step(x_span(belief, zoom=True))
    return replace(view, guess=tidied(round(belief.mean / step) * step), hidden=MARKERS)
