"""The parts of an answer that "Next flips" adds, and the frames of every slider that moves them."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypedDict

from core.figures.plot import round_up
from core.figures.prediction import prediction_figure
from core.figures.style import Figure
from core.frames import Frames, Stop, share_along
from core.numbers.coin import Coin, coin_of
from core.numbers.prediction import counts_in, prediction_of
from core.state.limits import MAX_COUNT, MAX_NEXT_FLIPS
from core.state.view import EVENTS, View
from core.words.coin_next import outcome_text, prediction_texts

FIRST_FLIPS = 10
FLIP_STOPS = (
    *range(1, 20), *range(20, 50, 5), *range(50, 100, 10), 100, 150, 200, 250, 300, 400, 500, 750,
    MAX_NEXT_FLIPS,
)  # fmt: skip
_READS = [
    "h", "t", "prior", "mystery", "flips", "next", "count", "event", "hide", "lang", "success",
    "failure", "trials", "rows", "best",
]  # fmt: skip
_FEWEST_COUNTS, _MOST_STOPS = 30, 100
"""As the counts' sliders have them, in assets/coin/sliders.js."""


class Predicted(TypedDict):
    shapes: list[float]
    """Of the curve that it is for."""
    chosen: list[int]
    """The first and last count of the selected event."""


class NextParts(TypedDict):
    texts: dict[str, str]
    figures: dict[str, tuple[Figure, str]]
    predicted: Predicted


def next_parts(coin: Coin) -> NextParts:
    view, prediction = coin.view, prediction_of(coin)
    described = view.say("Bars of the probability of each count: {what}", what=outcome_text(view))
    return {
        "texts": prediction_texts(view, prediction),
        "figures": {"next": (prediction_figure(view, prediction), described)},
        "predicted": {"shapes": [coin.belief.a, coin.belief.b], "chosen": _chosen(view)},
    }


def next_frame(view: View) -> dict[str, Any]:
    """The page picks out the chosen bars again, so they need not be sent twice."""
    parts = next_parts(coin_of(view))
    for trace in parts["figures"]["next"][0]["data"][1:2]:
        trace.update(x=[], y=[])
    return dict(parts)


def next_thumbs(view: View) -> dict[str, float]:
    flips = view.next_flips or 1
    return {
        "next": share_along(FLIP_STOPS, flips),
        "count": share_along(range(flips + 1), view.count),
    }


def flips_frames(view: View) -> Frames:
    values = sorted({*FLIP_STOPS, view.next_flips or 1})
    return _frames("next", (_stop(m, next_frame(replace(view, next_flips=m))) for m in values))


def data_frames(view: View, name: str) -> Frames:
    """For the slider of "h" or "t", whose preview has no prediction of its own."""
    field, both = "heads" if name == "h" else "tails", max(view.heads, view.tails)
    longest = both if both < _MOST_STOPS else getattr(view, field)
    end = _FEWEST_COUNTS if longest < _FEWEST_COUNTS else int(round_up(longest + 1))
    end = min(end, MAX_COUNT)
    values = sorted({*range(0, end + 1, max(end // _MOST_STOPS, 1)), getattr(view, field)})
    stops = (_stop(count, next_frame(replace(view, **{field: count}))) for count in values)
    return _frames(name, stops) | {"goes_on": True}


def count_frames(view: View) -> Frames:
    counts = sorted({*range((view.next_flips or 0) + 1), view.count})
    frames = _selections(view, (replace(view, count=count) for count in counts))
    return _frames("count", map(_stop, counts, frames))


def event_frames(view: View) -> Frames:
    frames = _selections(view, (replace(view, event=event) for event in EVENTS))
    stops: list[Stop] = [
        {"value": place, "text": EVENTS[place], "frame": frame}
        for place, frame in enumerate(frames)
    ]
    return _frames("event", stops)


def _selections(view: View, others: Iterable[View]) -> list[dict[str, Any]]:
    """For views that differ only in which bars are chosen."""
    prediction = prediction_of(coin_of(view))
    return [
        {"texts": prediction_texts(each, prediction), "predicted": {"chosen": _chosen(each)}}
        for each in others
    ]


def _chosen(view: View) -> list[int]:
    counts = counts_in(view.event, view.selected_count, view.next_flips or 0)
    return [counts[0], counts[-1]]


def _stop(value: int, frame: dict[str, Any]) -> Stop:
    return {"value": value, "text": str(value), "frame": frame}


def _frames(parameter: str, stops: Iterable[Stop]) -> Frames:
    return {"reads": _READS, "parameter": parameter, "stops": list(stops), "whole": True}
