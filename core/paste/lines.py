"""From pasted text to lines of cells."""

import csv
import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from core.paste.cells import NUMERIC, SAMPLE, numbers_in
from core.state.entry import InputError
from core.state.limits import MAX_PASTE_COLUMNS, MAX_PASTE_LENGTH, MAX_PASTE_LINES

_LONGEST_LINE = 5000
_POLARS_TYPE = r"(?:[iuf]\d+|str|bool|cat|enum|null|date|time|[a-z]+\[[^|]*\])"
_DECORATION = re.compile(
    r"[-=:+|.…,;\"#\s\u2500-\u257f]*|```\w*|(?: *[<(][a-z]{3,4}[>)])+ *"
    rf"| *shape: \([\d_]+, \d+\) *| *\|(?: *{_POLARS_TYPE} *\|)+ *"
)
"""A blank line, a rule, a code fence, or the shape and column types that R and Polars print."""
_LEAD = re.compile(r"#[#>](?: |$)| *(?:[-*•–]|\d{1,3}[.)]) +(?=[^\W\d])")
"""What stands before each line of R's output, or of a list."""
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_GAP = re.compile(r"\s{2,}|\t")
# Here a space ends a number, so it cannot mark thousands.
_NUMBER = re.compile(rf"(?<![^\s=])(?:{NUMERIC.pattern.replace('_ ]', '_]')})(?=[,;.]?(?!\S))")
_NAME = re.compile(r'"([^"]+)"|([^:]+):(?= |\d+/)|(\D+?) (?=(?:won|had) \d)')


class Line(NamedTuple):
    number: int
    cells: list[str]
    text: str


def split_lines(text: str) -> tuple[list[Line], str]:
    """The lines that hold something, and what keeps their cells apart."""
    numbered = _numbered(text)
    sample = [line[:400] for _, line in numbered[:SAMPLE]]
    if (separator := _separator(sample)) == " ":
        split = cache(max(_at_gaps, _around_numbers, _words, key=lambda way: _fit(way, sample)))
        lines = [Line(number, split(line), line) for number, line in numbered]
    else:
        # In "A, 1,200, 50", only the commas with a space after them separate cells.
        if separator == "," and not re.search(r",\S", _THOUSANDS.sub("", "\n".join(sample))):
            numbered = [(n, _THOUSANDS.sub("", it) if ", " in it else it) for n, it in numbered]
        lines = _delimited(numbered, separator)
    if any(len(line.cells) > MAX_PASTE_COLUMNS for line in lines):
        raise InputError("There are too many columns. Use up to {most}.", most=MAX_PASTE_COLUMNS)
    return [line for line in lines if any(line.cells)], separator


def _numbered(text: str) -> list[tuple[int, str]]:
    if len(text) > MAX_PASTE_LENGTH:
        raise InputError("This is too long. Use up to {most} characters.", most=MAX_PASTE_LENGTH)
    # Half of an emoji, which a browser can hold, cannot be written into a link.
    text = text.removeprefix("\ufeff").encode(errors="replace").decode()
    # A terminal's colour codes can come along with its text.
    text = re.sub(r"\r\n?", "\n", re.sub(r"\x1b\[[\d;]*m", "", text)).rstrip()
    if text.count("\n") >= MAX_PASTE_LINES:
        raise InputError("There are too many lines. Use up to {most}.", most=MAX_PASTE_LINES)
    for odd, usual in zip("\u00a0\u202f\u3000│┆，；：", "   ||,;:", strict=True):
        text = text.replace(odd, usual)
    # Our own CSV guards names such as 007 and =1 from a spreadsheet.
    text = re.sub(r"""\"(?:=""([^"]*)""|'(?=[=+@-]))""", r'"\1', text)
    lines = re.sub(r"\*\*([^*\n]+)\*\*", r"\1", text).split("\n")
    if max(map(len, lines)) > _LONGEST_LINE:
        raise InputError("A line is too long. Use up to {most} characters.", most=_LONGEST_LINE)
    led = [bool(_LEAD.match(line)) for line in lines[:SAMPLE] if line.strip()]
    if 2 * sum(led) >= len(led):
        lines = [line[lead.end() :] if (lead := _LEAD.match(line)) else line for line in lines]
    return [each for each in enumerate(lines, 1) if not _DECORATION.fullmatch(each[1])]


def _separator(sample: list[str]) -> str:
    """The one that gives most lines two numbers, or else two cells."""

    def fit(mark: str) -> tuple[int, int]:
        rows = [next(csv.reader([_barred(line, mark)], delimiter=mark)) for line in sample]
        return sum(_has_counts(row) for row in rows if row[1:]), sum(len(row) > 1 for row in rows)

    counted, split = fit(best := max("\t|;,", key=fit))
    if not split or 2 * split < sum(bool(re.search(r"\d", line)) for line in sample):
        return " "
    # The commas of "Gary 2,300 2,150" and "Gary: 5 wins, 2 losses" separate no cells.
    text, by_spaces = "\n".join(sample), sum(map(_has_counts, map(_around_numbers, sample)))
    is_spaced = by_spaces > 2 * counted or (by_spaces and not re.search(r"\D,|,\D", text))
    return " " if best == "," and is_spaced and not re.search(r",[^\d\s]", text) else best


def _has_counts(cells: list[str]) -> bool:
    return sum(map(numbers_in, cells)) > 1


def _barred(line: str, separator: str) -> str:
    """Stata rules off only its outer columns, and keeps the others apart by gaps."""
    if separator != "|" or "|" not in line:
        return line
    return "|".join(_GAP.sub("|", cell.strip()) for cell in line.removeprefix("|").split("|"))


def _delimited(numbered: list[tuple[int, str]], separator: str) -> list[Line]:
    texts = [_barred(line, separator) + "\n" for _, line in numbered]
    reader = csv.reader([*texts, "\n"], delimiter=separator, skipinitialspace=True)
    lines = []
    while (start := reader.line_num) < len(texts):
        (number, text), cells = numbered[start], []
        with suppress(csv.Error):
            cells = next(reader)
        # A spreadsheet quotes a cell that holds a line break. A quote left open swallows rows.
        if not cells or reader.line_num > start + 1:
            swallows = any("\n" in it and re.search(rf"[{separator}] *\d", it) for it in cells)
            if swallows or not cells or reader.line_num > len(texts):
                raise InputError("The quote in line {line} is not closed there.", line=number)
            cells = [cell.replace("\n", " ") for cell in cells]
        cells = list(map(str.strip, cells))
        while cells and not cells[-1]:
            cells.pop()
        lines.append(Line(number, cells, text))
    return lines


def _fit(way: Callable[[str], list[str]], sample: list[str]) -> tuple[int, int, int]:
    """At the best width: the lines with two numbers, all lines, and, with no counts, that width."""
    rows = [cells for cells in map(way, sample) if not any(map(_is_two_cells, cells))]
    widths = Counter(len(cells) for cells in rows if cells[1:])
    counted = Counter(map(len, filter(_has_counts, rows)))
    fits = ((counted[n], widths[n], 0 if counted[n] else n) for n in widths | counted)
    return max(fits, default=(0, 0, 0))


def _is_two_cells(cell: str) -> bool:
    return bool(_GAP.search(cell)) or (not numbers_in(cell) and len(_NUMBER.findall(cell)) > 1)


def _at_gaps(line: str) -> list[str]:
    return [cell.removesuffix(":").strip('"') for cell in _GAP.split(line.strip())]


def _words(line: str) -> list[str]:
    return line.replace('"', "").split()


def _around_numbers(line: str) -> list[str]:
    """Each number is a cell, and so is each run of words between them."""
    if not _NUMBER.search(line.replace(":", " ")):
        return _words(line)
    cells, line, start = [], line.strip(), 0
    if name := _NAME.match(line):
        cells, line = [name[1] or name[2] or name[3]], line[name.end() :]
    for number in _NUMBER.finditer(line):
        cells += [line[start : number.start()].rstrip(" -–—"), number[0]]
        start = number.end()
    cells.append(line[start:].rstrip("."))
    return list(filter(None, (cell.strip(' \t:,;="') for cell in cells)))
