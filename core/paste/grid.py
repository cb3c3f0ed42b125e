"""Telling a pasted table's rows from its title, header and notes."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from core.paste.cells import SAMPLE, YEAR, Line
from core.paste.header import aligned, from_wording, header_among, heads_columns
from core.paste.headings import COUNTS, meaning, named_counts
from core.paste.spaces import REMARK
from core.state.entry import InputError, quoted
from core.state.limits import MAX_PASTE_COLUMNS


@dataclass(frozen=True)
class Grid:
    """Every row has a cell for each heading. Without a header, the headings are empty."""

    header: list[str]
    rows: list[Line]
    titles: list[Line]
    notes: list[Line]
    spaced: bool
    """Whether only spaces kept the cells apart."""

    @property
    def can_swap(self) -> bool:
        return len(self.rows) < MAX_PASTE_COLUMNS and len(self.header) > 1

    @property
    def runs_across(self) -> bool:
        """Whether the counts are named down the first column, and not across the top."""
        down = [cells[0] for _, cells in self.rows if len(cells[0]) > 1]
        named = sum(meaning(cell) in COUNTS for cell in down)
        across = len(named_counts(self.header[1:])) if any(self.header) else 1
        return 2 * named >= len(self.rows) and len(named_counts(down)) > across


def find_grid(lines: list[Line], spaced: bool, headed: bool | None) -> Grid:
    """`headed` overrules what the first line looks like."""
    if len(lines) < 2 and not any(re.search(r"\d", line.text) for line in lines):
        raise InputError("No counts were found. Paste a row for each name, like: Gary, 230, 215.")
    typical = _first_typical_row(lines[:SAMPLE])
    above = lines[: lines.index(typical)]
    header = header_among(above, spaced)
    titles = above[: above.index(header)] if header else list(filter(_is_title, above))
    rows = [line for line in above if line not in titles] + lines[len(above) :]
    notes: list[Line] = []
    while _is_note(rows[-1], typical):
        notes.insert(0, rows.pop())
    if headed is None:
        headed = bool(header) or heads_columns(rows)
    if not headed or len(rows) < 2:
        headings, rows = [""] * len(typical.cells), _padded(rows, len(typical.cells))
        if spaced:
            headings, rows = from_wording(rows)
        return Grid(headings, rows, titles, notes, spaced)
    headings = aligned(rows[0].cells, typical, spaced)
    rows = _padded(rows[1:], len(headings))
    # pandas writes the headings of the names on a line of their own, under the columns' variable.
    if spaced and rows[1:] and typical.numbers and not (rows[0].numbers or rows[0].cells[-1]):
        titles.append(Line(0, headings[:1]))
        headings = [low or high for low, high in zip(rows.pop(0).cells, headings, strict=True)]
    return Grid(headings, rows, titles, notes, spaced)


def swapped(grid: Grid, headed: bool | None) -> Grid:
    across = zip(["", *grid.header[1:]], *(row.cells for row in grid.rows), strict=True)
    lines = [Line(number, list(cells)) for number, cells in enumerate(across, 1) if any(cells)]
    turned = find_grid(lines, False, headed)
    return replace(turned, titles=grid.titles, notes=grid.notes + turned.titles + turned.notes)


def _first_typical_row(lines: list[Line]) -> Line:
    """Typical in its width and its numbers. A line counts for more if it has numbers."""
    shapes = [(len(line.cells), min(line.numbers, 2)) for line in lines]
    uses = Counter(shapes)
    usual = max(uses, key=lambda shape: (uses[shape] * (1 + 2 * shape[1]), shape))
    return lines[shapes.index(usual)]


def _is_title(line: Line) -> bool:
    """As opposed to a first row that lacks a count, or has a slip in one."""
    last = line.text.split()[-1]
    return line.numbers < 2 and (not last[0].isdigit() or bool(YEAR.match(last)))


def _is_note(line: Line, typical: Line) -> bool:
    """As opposed to a last row that lacks its counts."""
    is_sentence = typical.numbers and len(line.text.split()) > 3
    return line is not typical and not line.numbers and bool(is_sentence or REMARK.match(line.text))


def _padded(rows: list[Line], width: int) -> list[Line]:
    """An extra cell shifts the counts into the wrong columns, so it is never passed over."""
    for place, (number, cells) in enumerate(rows):
        if len(cells) != width:
            if any(cells[width:]):
                raise InputError(
                    "Row {number} ({name}) has {cells} cells where {width} were "
                    "expected. Put quotes around a name or a number that is split.",
                    number=number,
                    name=quoted(cells[0]),
                    cells=len(cells),
                    width=width,
                )
            rows[place] = Line(number, (cells + [""] * width)[:width])
    return rows
