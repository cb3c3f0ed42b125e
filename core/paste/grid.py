"""Telling a pasted table's rows from its headings, and from the lines above them."""

import re
from collections import Counter
from typing import NamedTuple

from core.paste.cells import RATE, SAMPLE, numbers_in, recognised
from core.paste.lines import Line
from core.state.entry import InputError, quoted

_PHRASE = re.compile(r"(?i)(?:(?:%|cases|total|not?|did not) )?\S+")
_DASHED = re.compile(
    r"(?<![\d.–-])\d{1,9} ?[-–] ?\d{1,9}(?:[-–]\d{1,9})?(?=[\s|)\"]*$)", re.MULTILINE
)


class Grid(NamedTuple):
    headings: list[str]
    """One for each column, and empty if the table has none."""
    rows: list[Line]
    asides: list[Line]
    """Lines that are no row under any reading: titles, and percentages under counts."""
    typical: Line
    is_spaced: bool
    is_sure: bool
    """Whether the text shows which column each heading is over."""


def find_grid(lines: list[Line], separator: str, headed: bool | None) -> Grid:
    """`headed` overrules what the first lines look like."""
    if not lines[1:] and not any(numbers_in(cell) for line in lines for cell in line.cells):
        none = InputError("No counts were found. Write a line for each name, like Ann: 48 of 53.")
        raise dashed("".join(line.text for line in lines)) or none
    is_spaced, typical = separator == " ", _first_typical(lines)
    first = lines.index(typical)
    header = _header_among(lines[:first], typical, is_spaced)
    below = {cell for line in lines[first + 1 : SAMPLE] for cell in line.cells}
    is_apart = not any(map(numbers_in, typical.cells)) and below.isdisjoint(typical.cells)
    if not header and below and (headed or is_apart or not typical.cells[0]):
        header = typical
    start = lines.index(header) if header else 0
    headings, is_sure, asides = [""] * len(typical.cells), True, lines[:start]
    if header and headed is not False:
        start += 1
        headings, is_sure = _aligned(header, _first_typical(lines[start:]), separator)
        is_sure &= not is_spaced or "  " in header.text or any(map(recognised, headings))
    while start < first and headed is not False and not re.search(r"\d", lines[start].text):
        asides.append(lines[start])
        start += 1
    rows = [_indented(line, typical) for line in lines[start:]] if is_spaced else lines[start:]
    # Under a row of counts, "60.00" would pass for another count.
    if not _is_rates(rows[0]) and any(map(_is_rates, rows[:SAMPLE])):
        asides, rows = [*asides, *filter(_is_rates, rows)], [it for it in rows if not _is_rates(it)]
    return Grid(headings, rows, asides, typical, is_spaced, is_sure)


def dashed(text: str) -> InputError | None:
    """Why a record such as 10-6 gives no counts."""
    if not (found := _DASHED.search(text[:2000])):
        return None
    return InputError(
        "{text} is not read: a dash can mean wins and losses, a score or a range. "
        "For 10 wins and 6 losses, write 10 of 16.",
        text=quoted(found[0]),
    )


def swapped(grid: Grid, headed: bool | None) -> Grid:
    width = len(grid.headings)
    table = [["", *grid.headings[1:]], *((row.cells + [""] * width)[:width] for row in grid.rows)]
    across = enumerate(map(list, zip(*table, strict=True)), 1)
    lines = [Line(number, cells, " ".join(cells)) for number, cells in across if any(cells)]
    is_sure = grid.is_sure and all(len(row.cells) <= width for row in grid.rows)
    return find_grid(lines, "\t", headed is not False)._replace(asides=grid.asides, is_sure=is_sure)


def _first_typical(lines: list[Line]) -> Line:
    """Typical in where it has numbers. A line counts for more if it has any."""
    shapes = [tuple(map(numbers_in, line.cells)) for line in lines[:SAMPLE]]
    uses = Counter(shapes)
    usual = max(uses, key=lambda shape: (uses[shape] * (1 + 2 * min(sum(shape), 2)), len(shape)))
    return lines[shapes.index(usual)]


def _header_among(above: list[Line], row: Line, is_spaced: bool) -> Line | None:
    def fit(line: Line) -> tuple[int, bool, bool]:
        known = len(set(map(recognised, line.text.split() if is_spaced else line.cells)) - {None})
        lacking = len(row.cells) - len(_headings(line, row, is_spaced))
        return known, lacking in (0, 1), lacking == 1 and line.text[0] == " "

    # A cross-table's headings can be numbers, but for the one over its totals.
    lines = [it for it in above if it.cells[-1] in ("Total", "Sum", "All") or not _numbers(it)]
    lines = [line for line in lines if _headings(line, row, is_spaced)[1:]]
    if is_spaced:
        # Any title has words. Fractions need no headings, so over them it takes gaps as well.
        is_needed = 2 not in _numbers(row)
        lines = [
            it for it in lines if fit(it)[0] or (fit(it)[1] and (is_needed or "  " in it.text))
        ]
    return max(reversed(lines), key=fit, default=None)


def _headings(line: Line, row: Line, is_spaced: bool) -> list[str]:
    """One space may lie within a heading, as in "Cases won", or between two."""
    words = line.text.replace('"', "")
    ways = [re.split(r"\s{2,}", words.strip()), words.split(), _PHRASE.findall(words)]
    ways = [way for spare in (0, 1) for way in ways if len(row.cells) - len(way) == spare]
    return ways[0] if is_spaced and ways else line.cells


def _aligned(header: Line, row: Line, separator: str) -> tuple[list[str], bool]:
    """One heading for each column, and whether that took no guess."""
    headings = _headings(header, row, separator == " ")
    lacking = len(row.cells) - len(headings)
    if separator == " " and lacking < 0:
        return [" ".join(headings[: 1 - lacking]), *headings[1 - lacking :]], False
    if lacking <= 0 or (separator != " " and not numbers_in(row.cells[-1])):
        return headings + [""] * lacking, True
    # R and pandas put no heading over the rows' own names or numbers.
    is_sure = bool(recognised(headings[0])) or row.text[0] == '"' or row.cells[0] in ("0", "1")
    if separator == "," and re.search(r"\d,\d{3}\b", row.text) and (lacking > 1 or not is_sure):
        return headings, True
    return [""] * lacking + headings, is_sure and lacking == 1


def _indented(line: Line, row: Line) -> Line:
    """pandas writes an outer label only where it changes."""
    if (lacking := len(row.cells) - len(line.cells)) < 1 or line.text[0] != " ":
        return line
    return line._replace(cells=[""] * lacking + line.cells) if ends_alike(line, row) else line


def ends_alike(line: Line, row: Line) -> bool:
    ends = zip(line.cells[::-1], row.cells[:0:-1], strict=False)
    return all(numbers_in(one) == numbers_in(other) for one, other in ends)


def _numbers(line: Line) -> set[int]:
    return set(map(numbers_in, line.cells)) - {0}


def _is_rates(line: Line) -> bool:
    return all(RATE.fullmatch(cell) for cell in line.cells if cell)
