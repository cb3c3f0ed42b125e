"""Worlds: in each, every row has drawn one true rate. The simulation sees the same ones."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, repeat
from typing import NamedTuple

import numpy as np

from core.numbers.decision import Decision
from core.numbers.posterior import Array
from core.state.limits import MAX_ROW_DRAWS
from core.state.view import View

_FIRST_BATCH, _BATCHES, _LATER_BATCH = (20, 1_000), 70, 500
_Z = 1.959964


class World(NamedTuple):
    number: int
    """From 1."""
    drawn: Array
    """Each row's merit, on the rates' own scale."""
    first: list[int]
    """More than one row only where they land on the same point mass."""
    tally: list[int]
    """How often each row has come first so far. Rows that tie take turns."""


def allowed_draws(view: View) -> int:
    return min(view.draws, MAX_ROW_DRAWS // len(view.records))


def batches(decision: Decision, count: int) -> Iterator[Array]:
    """The first `count` worlds, a column each, in batches that keep memory small.

    The batches' sizes decide which numbers a seed gives, so they must never change.
    """
    # Unlike Generator, RandomState promises the same draws in every version of NumPy.
    random = np.random.RandomState(np.random.PCG64(decision.view.seed))
    draws = allowed_draws(decision.view)
    ends = np.unique(np.geomspace(np.clip(draws / 100, *_FIRST_BATCH), draws, _BATCHES).round())
    for size in chain(np.diff(ends, prepend=0).astype(int).tolist(), repeat(_LATER_BATCH)):
        if count <= 0:
            return
        yield decision.merits.draw_on_scale(random, size)[:, :count]
        count -= size


def worlds(decision: Decision, numbers: Sequence[int]) -> list[World]:
    """Those with these numbers, which ascend from 1 or more."""
    wanted, found, before = set(numbers), [], 0
    tally = np.zeros((len(decision.rows), 1), dtype=int)
    for drawn in batches(decision, numbers[-1]):
        on_top, so_far = drawn == drawn.max(axis=0), before + np.arange(drawn.shape[1])
        counted = on_top & (on_top.cumsum(axis=0) == 1 + so_far % on_top.sum(axis=0))
        tally = tally[:, -1:] + counted.cumsum(axis=1)
        for number in sorted(wanted.intersection(range(before + 1, before + len(so_far) + 1))):
            at = number - before - 1
            first = np.flatnonzero(on_top[:, at]).tolist()
            found.append(World(number, drawn[:, at], first, tally[:, at].tolist()))
        before += len(so_far)
    return found


def rates_in(decision: Decision, world: World) -> Array:
    merits = decision.merits.from_scale(world.drawn)
    return 1 - merits if decision.view.lowest_is_best else merits


def margin(count: int, worlds: int) -> float:
    """How far chance may have moved a share: to the further end of Wilson's 95% interval."""
    share, pull = count / worlds, _Z**2 / worlds
    half = math.sqrt(pull * share * (1 - share) + pull**2 / 4)
    return (half + pull * abs(share - 0.5)) / (1 + pull)
