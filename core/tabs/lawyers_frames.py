"""What the page looks up while a record is dragged."""

import math
from functools import partial

from core.figures import style
from core.figures.row_axes import axes_of, selected_place
from core.frames import FrameMaker, Frames, Stop, reading_all_but
from core.numbers.variants import decide_each
from core.state.limits import MAX_COUNT
from core.state.records import Record, write_row
from core.state.view import View
from core.tabs.lawyers_verdict import verdict
from core.words.results import Printed

SLIDERS = ("won", "lost", "length")
_MOST_ROWS = 30
"""Past this, only the curve follows the thumb, and the numbers wait for it to be let go."""
_MOST_STEPS, _SINGLE_STEPS = 50, 4
_ENDS = [rung * 10**power for power in range(1, 10) for rung in (1, 2, 5)]


def sliders(view: View) -> list[str]:
    """The names of those that have frames in this view."""
    if (place := selected_place(view)) is None or view.unread or len(view.records) > _MOST_ROWS:
        return []
    return [name for name in SLIDERS if name != "length" or view.records[place].trials]


def _slider_values(now: int, least: int, most: int) -> list[int]:
    """Even steps, and single ones near the thumb. assets/lawyers/counts.js mirrors the range."""
    end = next(end for end in _ENDS if end > 1.5 * now)
    even = range(0, end + 1, max(end // _MOST_STEPS, 1))
    near = range(now - _SINGLE_STEPS, now + _SINGLE_STEPS + 1)
    return sorted({min(max(value, least), most) for value in (*even, *near)})


def records_along(name: str, record: Record) -> dict[int, Record]:
    """By the slider's value. A length counts in the shortest record that has the same rate."""
    who, wins, losses = record.name, record.wins, record.losses
    if name == "won":
        return {n: Record(who, n, n + losses) for n in _slider_values(wins, 0, MAX_COUNT - losses)}
    if name == "lost":
        return {n: Record(who, wins, wins + n) for n in _slider_values(losses, 0, MAX_COUNT - wins)}
    times = math.gcd(wins, losses)
    wins, trials = wins // times, record.trials // times
    values = _slider_values(times, 1, MAX_COUNT // trials)
    return {n: Record(who, n * wins, n * trials) for n in values}


def _record_frames(name: str, view: View) -> Frames:
    place = selected_place(view) or 0
    records = records_along(name, view.records[place])
    decided = decide_each(view, place, list(records.values()))
    printed: Printed = {}
    stops: list[Stop] = [
        {
            "value": value,
            "text": write_row(record),
            "frame": {**verdict(*each, printed), "axes": axes_of(each[1])},
        }
        for (value, record), each in zip(records.items(), decided, strict=True)
    ]
    return {
        "reads": reading_all_but("lawyers", ["at", "worlds", "seed", "open"]),
        "parameter": "row",
        "place": place,
        "stops": stops,
        # The choice of rows to name among many does not follow a drag.
        "whole": len(view.records) <= len(style.ROW_PENS),
        "goes_on": True,
    }


FRAMES: dict[str, FrameMaker] = {name: partial(_record_frames, name) for name in SLIDERS}
