"""Which row of a table leads, and how sure that is. docs/verdict.md gives the rule."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal

from core.numbers.alternatives import chance_best_with_each
from core.numbers.comparison import chance_best
from core.numbers.methods import describe, expected_rate, takes_part
from core.numbers.rates import Rates
from core.numbers.spread import Spread, level_of, spreads
from core.state.prior import JEFFREYS, UNIFORM
from core.state.records import Record, labels
from core.state.view import View

Obstacle = Literal["unread", "left out", "lone", "no success"]
Assurance = Literal["sure", "clear", "unsure"]

_SAME_CHANCE = 1e-9
_MUCH_FROM_PRIOR = 0.1
_HALF = Fraction(1, 2)
_CLEAR, _SURE = 0.8, 0.95


@dataclass(frozen=True)
class Decision:
    """Every list, and every index, is over the rows that take part."""

    view: View
    rows: list[int]
    """Where each of them stands in the whole table."""
    records: list[Record]
    names: list[str]

    @cached_property
    def rates(self) -> Rates:
        """The distributions of θ, the rate of the counted event."""
        return describe(self.records, self.view.method, self.view.prior)

    @cached_property
    def merits(self) -> Rates:
        """The distributions on which higher is better: of θ, or of 1 − θ under `best=lowest`."""
        return self.rates.mirrored() if self.view.lowest_is_best else self.rates

    @cached_property
    def spreads(self) -> list[Spread]:
        return spreads(self.rates, level_of(self.view))

    @cached_property
    def expected(self) -> list[Fraction]:
        return [expected_rate(each, self.view.method, self.view.prior) for each in self.records]

    @cached_property
    def expected_merits(self) -> list[Fraction]:
        return [1 - rate for rate in self.expected] if self.view.lowest_is_best else self.expected

    @cached_property
    def scores(self) -> list[Fraction]:
        """What ranks the rows. A pull towards ½ that nobody asked for never counts for one."""
        if self.has_own_prior:
            return self.expected_merits
        return [
            min(Fraction(self.successes(each), each.trials), expected)
            for each, expected in zip(self.records, self.expected_merits, strict=True)
        ]

    def successes(self, record: Record) -> int:
        return record.losses if self.view.lowest_is_best else record.wins

    @property
    def has_own_prior(self) -> bool:
        return self.view.method == "bayes" and self.view.prior not in (UNIFORM, JEFFREYS)

    @cached_property
    def ranking(self) -> list[int]:
        return self.ranked_by(self.scores)

    def ranked_by(self, merits: list[Fraction]) -> list[int]:
        """Best first. Among equals the longer record is the safer, so it comes first."""
        # Fractions are slow to compare, so they only settle what the floats leave equal.
        keys = [(float(m), m, each.trials) for m, each in zip(merits, self.records, strict=True)]
        return sorted(range(len(keys)), key=keys.__getitem__, reverse=True)

    @cached_property
    def leader(self) -> int:
        return self.ranking[0]

    @cached_property
    def tied_leaders(self) -> list[int]:
        """The leader, and any row with the very same record."""
        counts = self.records[self.leader][1:]
        return [row for row in self.ranking if self.records[row][1:] == counts]

    @cached_property
    def obstacle(self) -> Obstacle | None:
        """Why there is no verdict."""
        if self.view.unread:
            return "unread"
        if self.view.method == "normal" and any(
            each.trials and not takes_part(each, "normal") for each in self.view.records
        ):
            return "left out"
        if len(self.rows) == 1:
            return "lone"
        has_success = self.has_own_prior or any(map(self.successes, self.records))
        return None if has_success else "no success"

    @property
    def has_verdict(self) -> bool:
        return self.obstacle is None

    @cached_property
    def shows_verdict(self) -> bool:
        return self.has_verdict and not self.view.verdict_is_hidden

    @cached_property
    def chances(self) -> list[float]:
        """Of being the best."""
        return list(chance_best(self.merits).tolist())

    @cached_property
    def chances_without_prior(self) -> list[float]:
        """Those of the confidence distribution."""
        if self.view.method == "confidence":
            return self.chances
        return list(chance_best(merits_of(self.records, self.view, "confidence")).tolist())

    @property
    def assurance(self) -> Assurance:
        """How sure we may sound: the lower of the leader's chances with and without the prior."""
        if assurance_of(self.chances[self.leader]) == "unsure":
            return "unsure"
        return assurance_of(min(self.chances[self.leader], self.chances_without_prior[self.leader]))

    @cached_property
    def likelier(self) -> list[int]:
        """The rows that are likelier than the leader to be best, the likeliest first."""
        least = self.chances[self.leader] + _SAME_CHANCE
        return self.by_chance([row for row in self.ranking if self.chances[row] > least])

    @property
    def likeliest(self) -> list[int]:
        highest = max(self.chances)
        return [row for row in self.ranking if self.chances[row] > highest - _SAME_CHANCE]

    @cached_property
    def flattered(self) -> list[int]:
        """The rows whose expected rate beats the leader's only through the pull towards ½."""
        merits = self.expected_merits
        if self.scores[self.leader] == merits[self.leader] >= _HALF:
            return []
        return [row for row in self.ranking if merits[row] > merits[self.leader]]

    @cached_property
    def pulled_back(self) -> list[int]:
        """The rows whose share beats or equals the leader's, and that only the pull puts behind."""
        own, merits = self.records[self.leader], self.expected_merits
        return [
            row
            for row, each in enumerate(self.records)
            if (lead := self.successes(each) * own.trials - self.successes(own) * each.trials) > 0
            or (lead == 0 and merits[row] < merits[self.leader])
        ]

    @cached_property
    def unjudged(self) -> list[int]:
        """The flattered rows to which the prior gives much, each against the leader alone."""
        if not self.flattered or self.view.method != "bayes":
            return []
        gifts = zip(self.flattered, self.gifts(), strict=True)
        return self.by_chance([row for row, gift in gifts if gift > _MUCH_FROM_PRIOR])

    def without_unjudged(self) -> "Decision":
        rest = sorted(set(range(len(self.rows))) - set(self.unjudged))
        rows, names = [self.rows[row] for row in rest], [self.names[row] for row in rest]
        return Decision(self.view, rows, [self.records[row] for row in rest], names)

    def row_numbered(self, number: int | None) -> int | None:
        """The index of the table's row with this number from 1, if it takes part."""
        return self.rows.index(number - 1) if number and number - 1 in self.rows else None

    def gifts(self) -> list[float]:
        """Of the prior, to each flattered row."""
        rivals = [self.records[row] for row in self.flattered]
        return gifts_of_prior(self.view, self.records[self.leader], rivals)

    def by_chance(self, rows: list[int]) -> list[int]:
        return sorted(rows, key=lambda row: (-round(self.chances[row], 9), row))


def merits_of(records: Sequence[Record], view: View, method: str) -> Rates:
    rates = describe(records, method, view.prior)
    return rates.mirrored() if view.lowest_is_best else rates


def gifts_of_prior(view: View, leader: Record, rivals: Sequence[Record]) -> list[float]:
    """What the prior adds to each rival's chance of beating the leader, one against one."""
    with_prior, without = (
        chance_best_with_each(merits_of([leader, *rivals], view, method), 1)[:, 1]
        for method in ("bayes", "confidence")
    )
    return [float(gift) for gift in with_prior - without]


def assurance_of(chance: float) -> Assurance:
    return "sure" if chance >= _SURE else "clear" if chance >= _CLEAR else "unsure"


def decide(view: View) -> Decision | None:
    """None if no row can take part."""
    rows = [place for place, it in enumerate(view.records) if takes_part(it, view.method)]
    if not rows:
        return None
    names = labels(view.records, view.say)
    return Decision(view, rows, [view.records[at] for at in rows], [names[at] for at in rows])
