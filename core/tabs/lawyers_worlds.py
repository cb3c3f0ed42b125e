"""The worlds that have been drawn, as the page shows them and looks them up."""

from typing import TypedDict

from core.figures import style
from core.figures.row_axes import row_pens
from core.frames import Frames
from core.numbers.decision import Decision, decide
from core.numbers.worlds import World, rates_in, worlds
from core.state.limits import MAX_WORLDS
from core.state.view import View
from core.words.columns import NO_NUMBER, rate_decimals
from core.words.worlds import outcome, tallies, tally

_FEW_WORLDS, _MORE_WORLDS = 120, 35
"""How far single worlds and tens are looked up: at first, and after each further thousand."""


class WorldContent(TypedDict):
    """The last world that was drawn. Its lists have a place for each of the link's rows."""

    number: int
    rates: list[float | None]
    first: list[int]
    tally: list[str]
    outcome: str
    spoken: str


def has_world_frames(view: View) -> bool:
    return len(view.records) <= len(style.ROW_PENS) and "simulation" not in view.sections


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


def world_frames(view: View) -> Frames | None:
    """The worlds that a run of presses reaches, so that an exported copy need not start Python."""
    if not has_world_frames(view) or not (decision := decide(view)):
        return None
    further = [
        1000 * n + more for n in range(11) for more in range(_MORE_WORLDS if n else _FEW_WORLDS)
    ]
    numbers = sorted({min(view.worlds + more, MAX_WORLDS) for more in further} - {0})
    return {
        "reads": ["row", "prior", "method", "best", "seed", "draws", "lang"],
        "shared": {
            str(each.number): world_content(decision, each) for each in worlds(decision, numbers)
        },
    }
