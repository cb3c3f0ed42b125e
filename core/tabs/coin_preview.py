"""What the page needs to redraw the coin for other counts, or for another stop of the prior."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

from core.figures.coin_labels import SPACING, Lane, pinned_lane
from core.figures.coin_picture import COLOURS, LIFT
from core.figures.coin_scale import RULES
from core.figures.plot import Span
from core.frames import Frames, Stop, reading_all_but, share_along
from core.numbers.coin import Coin, markers
from core.numbers.penalty import HIT, WINNERS
from core.numbers.posterior import posterior
from core.state.prior import write_prior
from core.state.view import View
from core.tabs.coin_next import next_frame
from core.words.coin import prior_name, prior_texts
from core.words.coin_game import HARDLY_EVER, LONGEST_BAR, SMALLEST_DECIMAL
from core.words.coin_phrases import wording

PAGE_ONLY = ("openprior", "locked", "backto", "backprior", "backhide")
"""They are part of the view, but change no answer."""
SHAPE_STOPS = (
    0.01,
    0.02,
    0.05,
    0.1,
    0.2,
    *(half / 2 for half in range(1, 20)),
    *range(10, 30),
    *range(30, 101, 5),
)


_SCORE = {"longestBar": LONGEST_BAR, "smallestDecimal": SMALLEST_DECIMAL, "hardlyEver": HARDLY_EVER}


class PriorFacts(TypedDict):
    prior: list[float]
    priorName: str
    markers: list[str]


class CoinFacts(PriorFacts):
    counts: list[int]
    pinned: list[float] | None
    pinnedLane: Lane | None
    level: float | None
    interval: str
    shaded: Span | None
    zoom: bool
    sd: bool
    truth: float | None
    question: str
    rules: dict[str, float | Sequence[float]]
    winners: dict[str, str]
    colours: dict[str, str]
    phrases: dict[str, str]
    given: dict[str, str]


def facts_of(coin: Coin) -> CoinFacts:
    view, phrase = coin.view, wording(coin.view)
    pinned = posterior(*view.pin, view.pin_prior) if view.pin else None
    return {
        **_prior_facts(view),
        "counts": [view.heads, view.tails],
        "pinned": [pinned.a, pinned.b] if pinned else None,
        "pinnedLane": pinned_lane(view),
        "level": view.level,
        "interval": view.interval,
        "shaded": view.shaded,
        "zoom": view.zoom,
        "sd": view.sd,
        "truth": coin.truth,
        "question": view.question,
        "rules": {**RULES, **SPACING, "lift": LIFT, "hit": HIT, **_SCORE},
        "winners": WINNERS,
        "colours": COLOURS,
        "phrases": phrase.templates(),
        "given": phrase.given,
    }


def prior_thumbs(view: View) -> dict[str, float]:
    return {
        f"prior-{name}": share_along(SHAPE_STOPS, it) for name, it in view.prior._asdict().items()
    }


def prior_frames(view: View, shape: str) -> Frames:
    """The slider of the prior's "a" or "b"."""
    stops: list[Stop] = []
    for value in sorted({*SHAPE_STOPS, getattr(view.prior, shape)}):
        prior = view.prior._replace(**{shape: value})
        there = replace(view, prior=prior)
        frame = next_frame(there) if view.is_predicting else {"texts": {}}
        frame |= {"preview": _prior_facts(there), "texts": frame["texts"] | prior_texts(there)}
        stops.append({"value": value, "text": write_prior(prior), "frame": frame})
    previewed = () if view.is_predicting else ("h", "t", "hide")
    reads = reading_all_but("coin", (*previewed, "show", "penalty", "coins", "seed", *PAGE_ONLY))
    return {"reads": reads, "parameter": "prior", "stops": stops, "whole": True}


def _prior_facts(view: View) -> PriorFacts:
    return {"prior": [*view.prior], "priorName": prior_name(view), "markers": markers(view)}
