"""Whom to choose from a table, and how sure that is."""

from dataclasses import dataclass
from fractions import Fraction

from core.numbers.comparison import chance_best
from core.numbers.methods import can_describe, describe, expected_rate
from core.numbers.rates import Rates
from core.state.records import Record, labels
from core.state.view import View

_SAME_CHANCE = 1e-9
_CONTENDERS = 4


@dataclass(frozen=True)
class Decision:
    """Every list, and every index, is over the rows that the method can describe."""

    view: View
    rows: list[int]
    """Where each of them stands in the whole table."""
    records: list[Record]
    names: list[str]
    rates: Rates
    """The distributions of θ, the rate of the counted event."""
    merits: Rates
    """The distributions on which higher is better: of θ, or of 1 − θ under `best=lowest`."""
    expected: list[Fraction]
    ranking: list[int]
    """Best expected rate first. Among equals the longer record dominates, so it comes first."""
    chances: list[float]
    """Of being the best."""

    @property
    def leader(self) -> int:
        return self.ranking[0]

    @property
    def tied_leaders(self) -> list[int]:
        """The leader, and any row with the very same record."""
        counts = self.records[self.leader][1:]
        return [row for row in self.ranking if self.records[row][1:] == counts]

    @property
    def likeliest(self) -> list[int]:
        highest = max(self.chances)
        return [row for row in self.ranking if self.chances[row] > highest - _SAME_CHANCE]

    @property
    def contenders(self) -> list[int]:
        """The few rows that are likeliest best, in that order, always with the leader."""
        rows = sorted(self.ranking, key=lambda row: -round(self.chances[row], 9))[:_CONTENDERS]
        return rows if self.leader in rows else [*rows[:-1], self.leader]


def decide(view: View) -> Decision | None:
    """None if the method can describe no row at all."""
    rows = [row for row, record in enumerate(view.records) if can_describe(record, view.method)]
    if not rows:
        return None
    records = [view.records[row] for row in rows]
    all_names = labels(view.records)
    rates = describe(records, view.method, view.prior)
    merits = rates.mirrored() if view.lowest_is_best else rates
    expected = [expected_rate(record, view.method, view.prior) for record in records]
    ranking = sorted(
        range(len(rows)),
        key=lambda row: (
            expected[row] if view.lowest_is_best else -expected[row],
            -records[row].trials,
        ),
    )
    names = [all_names[row] for row in rows]
    chances = chance_best(merits).tolist()
    return Decision(view, rows, records, names, rates, merits, expected, ranking, chances)
