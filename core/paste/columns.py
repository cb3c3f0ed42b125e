"""A grid's columns, with each that holds two numbers, such as 215/230, split in two."""

import re
from functools import cached_property
from itertools import islice, zip_longest

from core.paste.cells import BRACKETED, FRACTION, MISSING, NO, SAMPLE, YES, as_count, numbers_in
from core.paste.grid import Grid
from core.state.entry import POINT_BEFORE_THREE_DIGITS as _POINTED
from core.state.entry import tidy


class Column:
    """A numerator holds the first count of a fraction, and the next column the second."""

    def __init__(self, heading: str, cells: list[str], is_numerator: bool = False) -> None:
        self.heading, self.cells, self.is_numerator = heading, cells, is_numerator
        step = len(cells) // SAMPLE + 1
        self.sample = cells[::step]
        entries = [cell for cell in map(str.lower, self.sample) if cell not in MISSING]
        numbers = [cell for cell in entries if numbers_in(cell)]
        is_percent = re.search(r"(?i)%|percent|\b(?:pct|rate)\b", heading.replace("_", " "))
        if not is_percent and _has_thousands_points(numbers):
            self.cells = [it.replace(".", "") if _POINTED.fullmatch(it) else it for it in cells]
        self.counts = list(map(as_count, self.cells[::step]))
        """Of the sample."""
        self.is_numeric = 0 < 2 * len(numbers) >= len(entries)
        wholes = len(self.counts) - self.counts.count(None)
        self.is_whole = self.is_numeric and not is_percent and wholes > 0.6 * len(numbers)
        self.is_flag = set(numbers if self.is_numeric else entries or [""]) <= YES | NO

    @cached_property
    def values(self) -> list[str]:
        """Its different entries in order, whatever their case."""
        found = {cell.lower(): cell for cell in dict.fromkeys(self.cells)}
        return [cell for key, cell in found.items() if key not in MISSING and key != "total"]

    @cached_property
    def filled_down(self) -> list[str]:
        """An outer label is often written only where it changes."""
        last = ""
        return [last := cell or last for cell in self.cells] if "" in self.cells else self.cells


def find_columns(grid: Grid) -> list[Column]:
    columns, across = [], zip_longest(grid.headings, *(it.cells for it in grid.rows), fillvalue="")
    for heading, *cells in islice(across, len(grid.headings)):
        # "Deaths, n (%)" and "Deaths n/N" count deaths.
        short = re.sub(r"(?i)(?:[, ]+\(?(?:n/n|n|no\.?)\)?)? ?(?:\(%\))?$", "", heading[:200])
        if parts := _split(cells, FRACTION):
            top, _, bottom = (each.strip() for each in short.partition("/"))
            columns += [Column(top, parts[0], is_numerator=True), Column(bottom, parts[1])]
        elif parts := _split(cells, BRACKETED):
            columns += [Column(short, parts[0]), Column("%" if "%" in heading else "", parts[1])]
        elif any(cells):
            columns.append(Column(heading, cells))
    return columns or [Column("", [""] * len(grid.rows))]


def _split(cells: list[str], pattern: re.Pattern[str]) -> list[list[str]] | None:
    """The two numbers of each cell, if most cells have them."""

    def match(cell: str) -> re.Match[str] | None:
        return pattern.fullmatch(tidy(cell)) if len(cell) < 50 else None

    found = [bool(match(cell)) for cell in cells[:SAMPLE] if numbers_in(cell)]
    if not 0 < 2 * sum(found) >= len(found):
        return None
    split = {cell: each.groups() if (each := match(cell)) else (cell, "") for cell in set(cells)}
    return [[split[cell][part] for cell in cells] for part in (0, 1)]


def _has_thousands_points(cells: list[str]) -> bool:
    """Whether every point stands before three digits, and not all of them are zeros."""
    dotted = [_POINTED.fullmatch(cell) for cell in cells if cell.count(".") == 1]
    return bool(dotted) and all(dotted) and not all(cell.endswith(".000") for cell in cells)
