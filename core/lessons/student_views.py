"""What the student's page shows of a step: its view, with the one handle that it needs."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any, TypedDict

from core.figures.coin_scale import x_span
from core.language import ENGLISH
from core.lessons.question import Posed, Question
from core.numbers.coin import coin_of
from core.numbers.decision import decide
from core.numbers.penalty import WINNERS
from core.numbers.worlds import worlds
from core.state.limits import MAX_WORLDS
from core.state.link import write_link
from core.state.view import MARKERS, View
from core.tabs import lawyers_frames
from core.tabs.lawyers_worlds import world_content
from core.words.rounding import decimals_for, fixed

_PARTNERS = {"a": "b", "b": "a", "low": "high", "high": "low"}
_MOST_DRAWS = 50_000


class StudentViews(TypedDict):
    asks: str
    """The query of the view while the question is open."""
    tells: str
    """And once its answer is out."""
    sliders: list[str]
    """The coin's "h" and "t", or the names of frames. A guess in the view has its handle too."""
    tallies: list[list[str]]
    """How often each row has come first, after each thousand worlds that the student can draw."""
    is_previewed: bool
    """Whether the page can draw these views for other counts by itself."""


def student_views(posed: Posed, ask: str, kinds: Collection[str]) -> StudentViews:
    """`kinds` are all that the lesson asks. An answer's picture must not give another away."""
    asks, tells, question = posed
    sliders = []
    if question is None or not question["text"]:
        sliders = _sliders_of(asks)
    elif asks.tab == "lawyers":
        closed: dict[str, Any] = {"sections": (), "worlds": 0, "threshold": None, "edited_row": 0}
        asks, tells = replace(asks, **closed), replace(tells, **closed)
    elif question.get("is_percent") is False or "points" in question:
        asks, tells = _with_guess(asks, tells, question, ask)
    else:
        asks = replace(asks, guess=None, coins=0, next_flips=None)
    if question and question["text"] and asks.tab == "coin" and ask != "next":
        own = WINNERS[asks.penalty] if ask == "best" else ask
        others = tuple(each for each in MARKERS if each != own)
        tells = replace(tells, hidden=others, next_flips=None)
        tells = asks if _PARTNERS.get(ask) in kinds else tells
    return {
        "asks": write_link(replace(asks, language=ENGLISH)),
        "tells": write_link(replace(tells, language=ENGLISH)),
        "sliders": sliders,
        "tallies": _tallies(asks) if ask == "chance" or "worlds" in asks.sections else [],
        "is_previewed": _is_previewed(asks) and _is_previewed(tells),
    }


def _sliders_of(view: View) -> list[str]:
    if view.tab == "lawyers":
        # As in the explorer, another section takes their place.
        is_busy = not view.edited_row and (view.worlds or view.threshold is not None)
        return [] if is_busy or {*view.sections} - {"record"} else lawyers_frames.sliders(view)
    if view.next_flips and view.guess is None:
        return ["next", "count"]
    return [
        *(("h", "t") if view.mystery is None else ()),
        *(("prior-a", "prior-b") if view.prior_is_open else ()),
    ]


def _tallies(view: View) -> list[list[str]]:
    if not (table := decide(view)):
        return []
    most = min(MAX_WORLDS, max(_MOST_DRAWS // len(table.rows), 1000))
    drawn = worlds(table, range(1000, most + 1, 1000))
    return [world_content(table, each)["tally"] for each in drawn]


def _with_guess(asks: View, tells: View, question: Question, ask: str) -> tuple[View, View]:
    """The guess starts well away from the answer, and nothing else on the axis marks it."""
    belief, avoided = coin_of(asks).belief, question.get("points") or question["right"]
    (low, high), places = x_span(belief, zoom=True), decimals_for(belief.sd)
    starts = [min(max(belief.mean + away * belief.sd, low), high) for away in (1.25, -1.25, 2.5)]
    start = max(starts, key=lambda x: min(belief.sd / 2, *(abs(x - each) for each in avoided)))
    is_in_game = asks.guess is not None and ask in (*MARKERS, "best")
    common: dict[str, Any] = {
        "guess": float(fixed(start, places)),
        "penalty": asks.penalty if is_in_game else "distance",
        "coins": 0,
        "next_flips": None,
    }
    asks = replace(asks, **common, hidden=MARKERS, level=None, range_from=None, range_to=None)
    return asks, replace(tells, guess=None, coins=0) if "points" in question else replace(
        tells, **common
    )


def _is_previewed(view: View) -> bool:
    return view.tab == "coin" and view.mystery is None and not (view.next_flips or view.coins)
