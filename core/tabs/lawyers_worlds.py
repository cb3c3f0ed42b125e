"""The worlds that have been drawn, as the page shows them and looks them up."""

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
from core.words.worlds import outcome, tallies, tally

_MANY_PRESSES = [*range(120), *(1000 * n + more for n in range(1, 11) for more in range(35))]
_FEW_PRESSES = [start + more for start in (0, 10, 1000, 1010) for more in range(4)]
"""The further worlds that presses of 1, 10 and 1,000 soon reach."""
READS = ["prior", "method", "best", "seed", "draws", "lang"]


class WorldContent(TypedDict):
    """The last world that was drawn. Its lists have a place for each of the link's rows."""

    number: int
    rates: list[float | None]
    first: list[int]
    tally: list[str]
    outcome: str
    spoken: str


def handles(view: View) -> list[str]:
    """A server is never asked for these. They spare an exported copy from starting Python."""
    if len(view.records) > len(style.ROW_PENS) or "simulation" in view.sections:
        return []
    # These take a second to make, so only the three lawyers have them.
    given = view.records, view.prior, view.edited_row, view.sections
    return ["worlds", "worlds-after-drag"] if given == (LAWYERS, UNIFORM, None, ()) else ["worlds"]


def world_content(decision: Decision, world: World) -> WorldContent:
    records, decimals = decision.view.records, rate_decimals(decision) + 1
    rates: list[float | None] = [None] * len(records)
    counts = [NO_NUMBER] * len(records)
    for row, rate in enumerate(rates_in(decision, world).tolist()):
        place = decision.rows[row]
        rates[place], counts[place] = round(rate, decimals), tally(decision, row, world)
    return {
        "number": world.number,
        "rates": rates,
        "first": [decision.rows[row] for row in world.first],
        "tally": counts,
        "outcome": outcome(decision, world),
        "spoken": tallies(decision, list(row_pens(decision)), world),
    }


def _by_number(view: View, further: list[int]) -> dict[str, WorldContent]:
    numbers = sorted({min(view.worlds + more, MAX_WORLDS) for more in further} - {0})
    if not (decision := decide(view)):
        return {}
    return {str(each.number): world_content(decision, each) for each in worlds(decision, numbers)}


def _frames(view: View) -> Frames | None:
    if "worlds" not in handles(view):
        return None
    return {"reads": [*READS, "row"], "shared": _by_number(view, _MANY_PRESSES)}


def _frames_after_drag(view: View) -> Frames | None:
    """By table, as its rows on a line each: those that the last row's sliders reach."""
    if "worlds-after-drag" not in handles(view):
        return None
    *others, last = view.records
    along = (each for name in sliders(view) for each in records_along(name, last).values())
    shared = {
        "\n".join(map(write_row, table)): _by_number(replace(view, records=table), _FEW_PRESSES)
        for table in dict.fromkeys((*others, each) for each in along)
    }
    return {"reads": READS, "shared": shared}


FRAMES: dict[str, FrameMaker] = {"worlds": _frames, "worlds-after-drag": _frames_after_drag}
