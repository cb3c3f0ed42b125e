"""The coin tab."""

from dataclasses import replace
from functools import partial

from core.figures.coin import movable_figure
from core.figures.coin_scale import guess_step, tidied, x_span
from core.frames import FrameMaker
from core.language import Message
from core.numbers.coin import coin_of
from core.numbers.game import game_of
from core.numbers.penalty import WINNERS
from core.state.view import MARKERS, View
from core.tabs.coin_downloads import slide as slide
from core.tabs.coin_downloads import spreadsheet as spreadsheet
from core.tabs.coin_game import Guess, Rivals, coin_frames, guess_frames, guesses_of, rivals_of
from core.tabs.coin_preview import CoinFacts, facts_of, prior_frames
from core.tabs.content import Slots
from core.words.coin import estimate_texts, prior_name, readouts
from core.words.coin_game import Standing, game_texts, scoreboard
from core.words.coin_labels import control_labels
from core.words.coin_phrases import wording

SLIDES = {"coin": Message("Posterior")}
FRAMES: dict[str, FrameMaker] = {
    "guess": guess_frames,
    "coins": coin_frames,
    "prior-a": partial(prior_frames, shape="a"),
    "prior-b": partial(prior_frames, shape="b"),
}


class CoinContent(Slots, total=False):
    preview: CoinFacts
    rivals: Rivals
    guess: Guess
    scoreboard: dict[str, Standing]


def content(view: View) -> CoinContent:
    coin = coin_of(view)
    game, texts = game_of(coin), readouts(coin)
    figure, below = movable_figure(coin, game)
    opening = wording(view)(
        "summary", counts=texts["counts"], prior=prior_name(view), posterior=texts["posterior"]
    )
    estimates = estimate_texts(coin, texts)
    found = [*estimates.values(), *below.values()]
    summary = "; ".join([opening, *found]) + "."
    shown: CoinContent = {
        "texts": texts | control_labels(view),
        "figures": {"coin": (figure, summary)},
        "summary": summary,
        "announcement": "; ".join([texts["counts"], *found]),
        "preview": facts_of(coin),
        "slides": {name: view.say(title) for name, title in SLIDES.items()},
        "handles": ["prior-a", "prior-b"],
    }
    if coin.pictured:
        shown["announcement"] = f"{texts['counts']}; {below['picture']}. {texts['note']}"
    if game:
        shown["scoreboard"] = scoreboard(view, game)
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
        shown["handles"] += ["guess", "coins"]
    return shown


def nearby(view: View) -> list[View]:
    """The tab without its game, and the game on these counts and on 1 and 20."""
    plain = replace(view, tab="coin", guess=None, coins=0)
    clearest = replace(plain, heads=1, tails=20, mystery=None, flips=0, truth=False)
    return [plain, _game_on(plain), _game_on(clearest)]


def _game_on(view: View) -> View:
    belief = coin_of(view).belief
    step = guess_step(x_span(belief, zoom=True))
    return replace(view, guess=tidied(round(belief.mean / step) * step), hidden=MARKERS)
