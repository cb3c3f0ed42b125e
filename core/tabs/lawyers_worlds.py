"""The worlds that have been drawn, as the page shows them and looks them up."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

from core.figures import style
from core.figures.row_axes import row_pens
from core.frames import FrameMaker, Frames
from core.numbers.decision import Decision, decide
from core.numbers.worlds import World, rates_in, worlds
from core.state.limits import MAX_WORLDS
from core.state.prior import UNIFORM
from core.state.records import LAWYERS, write_row
from core.state.view import View
from core.tabs.lawyers_frames import records_along, sliders
from core.words.columns import NO_NUMBER, rate_decimals
from core.words.worlds import give_or_take, outcome, tallies, tally

_MANY_PRESSES = [
    *range(62),
    *(1000 * n + more for n in range(1, 11) for more in (0, 1, 2, 3, 10, 11)),
]
_FEW_PRESSES = [1, 2, 3, 10, 11, 1000, 1001, 1011]
"""The worlds that presses of 1, 10 and 1,000 soon reach."""
_SEEDS = (1, 2, 3, 4, 5, 6)
"""A copy's rounds take turns among these. After a drag it has only the last two."""
_READS = ["prior", "method", "best", "draws", "lang"]
READS = [*_READS, "seed"]
"""All but the table that goes into making these frames."""


class WorldContent(TypedDict):
    """The last world that was drawn. Its lists have a place for each of the link's rows."""

    seed: int
    number: int
    rates: list[float | None]
    first: list[int]
    tally: list[str]
    margins: list[str]
    outcome: str
    spoken: str


def handles(view: View) -> list[str]:
    """A server is never asked for these. They spare an exported copy from starting Python."""
    if len(view.records) > len(style.ROW_PENS):
        return []
    # These take a second to make, so only the three lawyers have them.
    given = view.records, view.prior, view.edited_row
    return ["worlds", "worlds-after-drag"] if given == (LAWYERS, UNIFORM, None) else ["worlds"]


def world_content(decision: Decision, world: World) -> WorldContent:
    records, decimals = decision.view.records, rate_decimals(decision) + 1
    rates: list[float | None] = [None] * len(records)
    counts, margins = [NO_NUMBER] * len(records), [""] * len(records)
    for row, rate in enumerate(rates_in(decision, world).tolist()):
        place = decision.rows[row]
        rates[place], counts[place] = round(rate, decimals), tally(decision, row, world)
        margins[place] = give_or_take(decision, row, world)
    return {
        "seed": decision.view.seed,
        "number": world.number,
        "rates": rates,
        "first": [decision.rows[row] for row in world.first],
        "tally": counts,
        "margins": margins,
        "outcome": outcome(decision, world),
        "spoken": tallies(decision, list(row_pens(decision)), world),
    }


def _by_seed(view: View, seeds: Sequence[int], numbers: list[int]) -> dict[str, object]:
    """And then by number."""
    wanted = sorted({min(number, MAX_WORLDS) for number in numbers} - {0})
    return {
        str(seed): {str(it.number): world_content(decision, it) for it in worlds(decision, wanted)}
        for seed in seeds
        if (decision := decide(replace(view, seed=seed)))
    }


def _frames(view: View) -> Frames:
    return {
        "reads": [*_READS, "row"],
        "shared": _by_seed(view, sorted({*_SEEDS, view.seed}), _MANY_PRESSES),
    }


def _frames_after_drag(view: View) -> Frames:
    """By table, as its rows on a line each: those that the last row's sliders reach."""
    *others, last = view.records
    along = (each for name in sliders(view) for each in records_along(name, last).values())
    shared = {
        "\n".join(map(write_row, table)): _by_seed(
            replace(view, records=table), _SEEDS[-2:], _FEW_PRESSES
        )
        for table in dict.fromkeys((*others, each) for each in along)
    }
    return {"reads": _READS, "shared": shared}


FRAMES: dict[str, FrameMaker] = {"worlds": _frames, "worlds-after-drag": _frames_after_drag}
