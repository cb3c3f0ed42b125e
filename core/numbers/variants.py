"""One table with many records in turn in one of its rows: all the stops of a slider at once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import TypeVar

from core.numbers.alternatives import chance_best_with_each
from core.numbers.decision import Decision, decide, gifts_of_prior, merits_of
from core.numbers.methods import takes_part
from core.numbers.spread import Spread
from core.state.records import Record, labels
from core.state.view import View

_T = TypeVar("_T")


@dataclass(frozen=True)
class _Pool:
    """The rows that hold still, followed by every record of the one that moves."""

    everyone: Decision
    fixed: int
    _gifts: dict[int, list[float]] = field(default_factory=dict)

    @cached_property
    def chances(self) -> list[list[float]]:
        return list(chance_best_with_each(self.everyone.merits, self.fixed).tolist())

    @cached_property
    def chances_without_prior(self) -> list[list[float]]:
        merits = merits_of(self.everyone.records, self.everyone.view, "confidence")
        return list(chance_best_with_each(merits, self.fixed).tolist())

    def gift(self, leader: int, rival: int) -> float:
        if leader >= self.fixed:
            # What the prior gives to one of a pair, it takes from the other.
            return -self.gift(rival, leader)
        if leader not in self._gifts:
            view, records = self.everyone.view, self.everyone.records
            self._gifts[leader] = gifts_of_prior(view, records[leader], records)
        return self._gifts[leader][rival]


@dataclass(frozen=True)
class _Variant(Decision):
    """It looks up in the pool whatever takes integration."""

    pool: _Pool
    members: list[int]
    """Each row's index there."""

    @cached_property
    def spreads(self) -> list[Spread]:
        return self._picked(self.pool.everyone.spreads)

    @cached_property
    def expected(self) -> list[Fraction]:
        return self._picked(self.pool.everyone.expected)

    @cached_property
    def scores(self) -> list[Fraction]:
        return self._picked(self.pool.everyone.scores)

    @cached_property
    def chances(self) -> list[float]:
        return self._own(self.pool.chances)

    @property
    def chances_without_prior(self) -> list[float]:
        return self._own(self.pool.chances_without_prior)

    def gifts(self) -> list[float]:
        leader = self.members[self.leader]
        return [self.pool.gift(leader, self.members[row]) for row in self.flattered]

    def _picked(self, of_everyone: list[_T]) -> list[_T]:
        return [of_everyone[member] for member in self.members]

    def _own(self, meetings: list[list[float]]) -> list[float]:
        fixed = self.pool.fixed
        meeting = meetings[max(self.members) - fixed]
        return [meeting[min(each, fixed)] for each in self.members]


def decide_each(
    view: View, place: int, records: Sequence[Record]
) -> Iterator[tuple[View, Decision | None]]:
    """The same as `decide` on each of those tables, but many times quicker."""
    rows = [at for at, it in enumerate(view.records) if at == place or takes_part(it, view.method)]
    fixed = [view.records[at] for at in rows if at != place]
    moving = [record for record in records if takes_part(record, view.method)]
    pool = _Pool(Decision(view, [], [*fixed, *moving], []), len(fixed))
    every_name, own = labels(view.records, view.say), rows.index(place)
    names = [every_name[at] for at in rows]
    places = {record: place for place, record in enumerate(moving, len(fixed))}
    for record in records:
        table = (*view.records[:place], record, *view.records[place + 1 :])
        moved = replace(view, records=table)
        if record not in places:
            yield moved, decide(moved)
            continue
        members = [*range(own), places[record], *range(own, len(fixed))]
        yield moved, _Variant(moved, rows, [table[at] for at in rows], names, pool, members)
