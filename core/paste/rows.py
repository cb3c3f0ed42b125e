"""From a reading to records: which lines are used, and what each of them counts."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from core.language import Message
from core.paste.cells import MISSING, RATE, TOTAL, numbers_in, recognised
from core.paste.grid import Grid, ends_alike
from core.paste.lines import Line
from core.paste.reading import COUNTING, Reading
from core.state.entry import InputError, quoted
from core.state.limits import MAX_ROWS
from core.state.records import Record, check_row_count, read_record

_STATISTIC_OR_YEAR = re.compile(r"(?:= *\S+|\b(?:19|20(?!00))\d\d\W?) *$")


@dataclass(eq=False)
class Row:
    """One line of the text, or all those that are added up under one name."""

    name: str
    lines: list[int]
    part: int = 0
    whole: int = 0


class Rows:
    """Lines go by their numbers."""

    def __init__(self, grid: Grid, reading: Reading, ticks: dict[str, bool]) -> None:
        self.grid, self.reading, self.ticks = grid, reading, ticks
        self.unticked = {n for n, _, _ in grid.rows if ticks and ticks.get(f"{n}") is False}
        self.misfits: set[int] = set()
        self.faulty: int | None = None
        self.doubtful: Row | None = None
        """It equals the sum of all the others."""

    def records(self, is_merged: bool) -> list[Record]:
        if not is_merged and len(self.grid.rows) > 2 * MAX_ROWS:
            check_row_count(len(self.grid.rows))
        rows, damaged = self._gather(is_merged)
        if not self.reading.outcome or self.reading.having("frequency"):
            self._find_sums(rows)
        for line, name, cells in damaged[:1]:
            self.faulty, where = line.number, _place(line.number, name)
            if len(line.cells) <= len(self.grid.headings):
                self.reading.count(cells, where)
            raise InputError(
                "{row} has {cells} cells, not {width}. Put quotes around anything that is split.",
                row=where, cells=len(line.cells), width=len(self.grid.headings),
            )  # fmt: skip
        check_row_count(len(used := self._ticked(rows)))
        return [
            read_record(row.name, f"{row.part}", f"{row.whole}", _place(row.lines[0], row.name))
            for row in used
        ]

    def _gather(self, is_merged: bool) -> tuple[list[Row], list[tuple[Line, str, tuple[str, ...]]]]:
        """The rows that fit the reading, and the ticked lines that look like damaged ones."""

        @cache
        def count(cells: tuple[str, ...], width: int) -> tuple[int, int] | None:
            with suppress(InputError):
                return None if self._is_uneven(width) else self.reading.count(cells)
            return None

        rows: dict[tuple[object, bool], Row] = {}
        damaged, names = [], self.reading.names
        for line, name, cells in zip(self.grid.rows, names, self.reading.cells, strict=True):
            is_unticked = line.number in self.unticked
            if counts := count(cells, len(line.cells)):
                key = name if is_merged else line.number, is_unticked
                row = rows.get(key) or rows.setdefault(key, Row(name, []))
                row.lines.append(line.number)
                row.part, row.whole = row.part + counts[0], row.whole + counts[1]
            elif not self._looks_like_a_record(line, cells):
                self.misfits.add(line.number)
            elif not is_unticked:
                damaged.append((line, name, cells))
        return list(rows.values()), damaged

    def _is_uneven(self, width: int) -> bool:
        """A cell too many, or one too few between spaces, shifts the counts to other columns."""
        extra = width - len(self.grid.headings)
        return extra > 0 or (extra < 0 and self.grid.is_spaced)

    def _looks_like_a_record(self, line: Line, cells: tuple[str, ...]) -> bool:
        width, filled = len(self.grid.headings), [it for it in cells if it.lower() not in MISSING]
        if self.reading.outcome:
            return cells[0].lower() not in {*MISSING, "total"} and not line.text.endswith("]")
        if len(set(map(recognised, cells)) - {None}) > 1:
            # Under other headings, the lines that follow would be read as what they are not.
            return list(cells) != [each.heading for each in self.reading.having(*COUNTING)]
        if len(line.cells) != width and _STATISTIC_OR_YEAR.search(line.text):
            return False
        if len(line.cells) == 1:
            return bool(re.search(r"\d/\S*$|/\d+$", line.text))
        if (spare := line.cells[width:]) and ends_alike(line, self.grid.typical):
            return True
        is_prose = self.grid.is_spaced and not all(map(_is_meant_as_number, filled + spare))
        return not (is_prose or all(map(RATE.fullmatch, filter(_is_meant_as_number, filled))))

    def _find_sums(self, rows: list[Row]) -> None:
        """A sum may be of every other row, or only of those that are still ticked."""
        totals = [row for row in rows if TOTAL.fullmatch(row.name)]
        parts = [row for row in rows if row.whole and row not in totals]
        for pool in (parts, self._ticked(parts)):
            added = sum(row.part for row in pool), sum(row.whole for row in pool)
            lines = [n for row in totals if (row.part, row.whole) == added for n in row.lines]
            self.unticked |= {number for number in lines if f"{number}" not in self.ticks}
            halves = (row for row in pool if (2 * row.part, 2 * row.whole) == added)
            self.doubtful = self.doubtful or (next(halves, None) if len(pool) > 2 else None)

    def _ticked(self, rows: list[Row]) -> list[Row]:
        return [row for row in rows if row.lines[0] not in self.unticked]


def _is_meant_as_number(cell: str) -> bool:
    """Even with a slip in it, as in "7x"."""
    return bool(numbers_in(cell) or re.fullmatch(r"\S*\d\S*", cell[:50]))


def _place(number: int, name: str) -> Message:
    if name:
        return Message("Line {number} ({name})", number=f"{number}", name=quoted(name))
    return Message("Line {number}", number=f"{number}")
