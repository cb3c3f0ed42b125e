"""One way to read a table: what each of its columns is."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from core.language import Message, Value
from core.paste.cells import MISSING, NO, YES
from core.paste.columns import Column
from core.state.entry import InputError, quoted, read_count

COUNTING = ("successes", "failures", "trials", "outcome", "frequency")
MAX_OUTCOMES = 20


@dataclass
class Reading:
    roles: dict[Column, str]
    """Of every column, in order."""
    counted: str = ""
    """The outcome that is a success."""

    def having(self, *roles: str) -> list[Column]:
        return [each for role in roles for each, its in self.roles.items() if its == role]

    @cached_property
    def outcome(self) -> Column | None:
        return next(iter(self.having("outcome")), None)

    @cached_property
    def names(self) -> list[str]:
        columns = self.having("name")
        outer = columns if self.having("frequency") else columns[:-1]
        parts = [each.filled_down if each in outer else each.cells for each in columns]
        if len(parts) < 2:
            return parts[0] if parts else [""] * len(next(iter(self.roles)).cells)
        return [" ".join(filter(None, each)) for each in zip(*parts, strict=True)]

    @cached_property
    def cells(self) -> list[tuple[str, ...]]:
        """For each line, those that `count` reads."""
        return list(zip(*(each.cells for each in self.having(*COUNTING)), strict=True))

    def is_complete(self) -> bool:
        """False while a count has yet to be chosen. Roles that cannot go together are refused."""
        uses = [len(self.having(role)) for role in COUNTING]
        if max(uses[2:]) > 1:
            raise InputError("Only one column can be the trials, the outcome or the frequency.")
        if any(uses[:3]) and any(uses[3:]):
            raise InputError("An outcome or a frequency does not go with other counts.")
        if self.outcome and len(self.outcome.values) > MAX_OUTCOMES:
            raise InputError("There are too many outcomes. Use up to {most}.", most=MAX_OUTCOMES)
        return uses[:3].count(0) < 2 or bool(self.outcome)

    def count(self, cells: tuple[str, ...], row: Value = "") -> tuple[int, int]:
        """What is counted, and the trials. `row` names the line in a refusal."""
        sums: Counter[str] = Counter()
        for column, cell in zip(self.having(*COUNTING), cells, strict=True):
            if cell.lower() in MISSING:
                raise InputError("{row} is missing a count.", row=row)
            if column is not self.outcome:
                sums[self.roles[column]] += read_count(cell, Message("{row}: the count", row=row))
        if self.outcome:
            size, found, counted = sums.get("frequency", 1), cells[0].lower(), self.counted.lower()
            if found == "total" or (self.outcome.is_flag and found not in YES | NO):
                raise InputError("{row}: {text} is not an outcome.", row=row, text=quoted(cells[0]))
            is_alike = self.outcome.is_flag and (found in YES) == (counted in YES)
            return size * (is_alike or found == counted), size
        both, part = sums["successes"] + sums["failures"], max(sums["successes"], sums["failures"])
        whole = sums.get("trials", both)
        values: dict[str, Value] = {"row": row, "part": part, "both": both, "whole": whole}
        if part > whole:
            raise InputError("{row}: the count, {part}, is more than the total, {whole}.", **values)
        if len(sums) == 3 and both != whole:
            raise InputError("{row}: its counts add up to {both}, not to {whole}.", **values)
        return sums.get("successes", whole - sums["failures"]), whole
