"""The versions of a step that students get. The page picks one by the student's ID.

Keys are printed from these, so they must not change. They use only whole numbers from PCG64's raw
stream, which NumPy promises to keep.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from core.lessons.question import Posed
from core.lessons.questions import pose
from core.lessons.step import Step
from core.state.entry import InputError
from core.state.limits import MAX_COUNT, MAX_SEED
from core.state.link import read_link
from core.state.records import Record
from core.state.view import View

_VERSIONS = {"coin": 16, "lawyers": 6}
"""An exported copy carries them all, and a table's answers are large."""
_TRIES_EACH = 4
_MOST_ROWS = 20
_FOREGONE = 0.03
"""Nearer than this to 0 or 1, a probability can be given with no work."""


def versions(step: Step, view: View) -> list[Posed]:
    """The first is the step as it was written."""
    found = [pose(step, view)]
    if not step.is_varied:
        return found
    if view.tab == "lawyers" and len(view.records) > _MOST_ROWS:
        raise InputError("Only a table of up to {most} rows can vary.", most=_MOST_ROWS)
    tried = {view}
    for other in _nearby(view):
        if other in tried:
            continue
        tried.add(other)
        try:
            posed = pose(step, other)
        except InputError:
            continue
        if _is_as_fair(posed, found[0]):
            found.append(posed)
        if len(found) == _VERSIONS[view.tab]:
            break
    for place, query in step.swaps:
        found[place] = pose(step, replace(view, records=read_link(query)[0].records))
    return found


def _nearby(view: View) -> Iterator[View]:
    stream = np.random.PCG64(1)

    def near(count: int) -> int:
        """From about two thirds of it to half as much again. None stays none."""
        low, high = max(1, 2 * count // 3 - 1), min(3 * count // 2 + 2, MAX_COUNT // 2)
        return count and low + int(stream.random_raw()) % (max(high - low, 0) + 1)

    for number in range(1, _TRIES_EACH * _VERSIONS[view.tab]):
        if view.tab == "lawyers":
            yield replace(view, records=tuple(_like(each, near) for each in view.records))
        elif view.mystery is not None:
            yield replace(view, mystery=(view.mystery + number) % (MAX_SEED + 1))
        else:
            heads = near(view.heads)
            tails = heads if view.heads == view.tails else near(view.tails)
            # The curve goes on leaning the same way, so that a prompt about its shape holds.
            if np.sign(heads - tails) == np.sign(view.heads - view.tails):
                yield replace(view, heads=heads, tails=tails)


def _like(record: Record, near: Callable[[int], int]) -> Record:
    """A record of another length at much the same rate, so that a close race stays close."""
    trials = near(record.trials)
    if record.wins in (0, record.trials):
        return Record(record.name, record.wins and trials, trials)
    trials = max(trials, 2)
    wins = record.wins * trials // record.trials + near(1) - 1
    return Record(record.name, min(max(wins, 1), trials - 1), trials)


def _is_as_fair(posed: Posed, first: Posed) -> bool:
    mine, written = posed.question, first.question
    if mine is None or written is None:
        return True
    if "choices" in mine:
        return len(mine["right"]) == len(written["right"])
    if mine.get("is_percent"):
        least = min(_FOREGONE, written["right"][0], 1 - written["right"][0])
        return least <= mine["right"][0] <= 1 - least
    return mine["within"] >= written["within"] / 2
