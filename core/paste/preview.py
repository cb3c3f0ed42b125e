"""What the page sends with a paste, and what it shows."""

from collections import Counter
from contextlib import suppress
from itertools import compress
from typing import NotRequired, TypedDict

from core.language import Language, Message
from core.paste.columns import Column
from core.paste.reading import MAX_OUTCOMES, Reading
from core.paste.rows import Row, Rows
from core.state.entry import InputError, quoted, shortened
from core.state.records import Record

PAGE = 8


class Plan(TypedDict, total=False):
    """The choices that have been made. `ticks` go by line number."""

    headed: bool
    swapped: bool
    merged: bool
    roles: list[str]
    counted: str
    ticks: dict[str, bool]
    find: str
    page: int


class Choice(TypedDict):
    text: str
    detail: str
    plan: Plan
    is_chosen: bool
    toggles: NotRequired[int]
    """For a tick box: the column that it adds to the failures, or takes from them."""


class ShownGrid(TypedDict):
    columns: list[tuple[str, str]]
    """Each heading, with its role."""
    lines: list[tuple[int, list[str], bool | None]]
    """Each number, with its cells and its tick, or with its text and None if it does not fit."""
    faulty: int | None
    pages: tuple[int, int] | None
    switches: dict[str, bool]
    outcomes: list[str]
    counted: str


class Preview(TypedDict):
    said: str
    is_refused: NotRequired[bool]
    grid: NotRequired[ShownGrid]
    questions: NotRequired[dict[str, list[Choice]]]
    rows: NotRequired[list[str]]
    parameters: NotRequired[dict[str, list[str]]]
    """All that Use table sets in the link. It is there only if nothing is left to settle."""


def in_words(record: Record, say: Language) -> str:
    name, part, whole = record
    if name:
        return say("{name}: {part} of {whole}", name=name, part=part, whole=whole)
    return say("{part} of {whole}", part=part, whole=whole)


def shown_grid(rows: Rows, plan: Plan, switches: dict[str, bool]) -> ShownGrid:
    grid, reading, sought = rows.grid, rows.reading, plan.get("find", "").strip().lower()
    places = {line.number: n for n, line in enumerate(grid.rows) if line.number not in rows.misfits}
    every = sorted(grid.asides + grid.rows)
    lines = [it for it in every if sought in f"{it.number} {it.text.lower()}"] if sought else every
    last = max(0, len(lines) - 1) // PAGE
    page = max(0, min(plan.get("page", 0), last))
    shown = lines[page * PAGE :][:PAGE]
    if not page:
        # The lines that need a look come forward from the later pages.
        odd = {rows.faulty, *sorted(rows.misfits | rows.unticked)[-3:]}
        shown += [line for line in lines[PAGE:] if line.number in odd]
    return {
        "columns": [(shortened(each.heading), role) for each, role in reading.roles.items()],
        "lines": [
            (n, [shortened(it.cells[places[n]]) for it in reading.roles], n not in rows.unticked)
            if n in places
            else (n, [shortened(text.strip(), 80)], None)
            for n, _, text in shown
        ],
        "faulty": rows.faulty,
        "pages": (page, last) if sought or len(every) > PAGE else None,
        "switches": switches,
        "outcomes": reading.outcome.values[:MAX_OUTCOMES] if reading.outcome else [],
        "counted": reading.counted,
    }


def reading_choices(readings: list[Reading], chosen: Reading, say: Language) -> list[Choice]:
    """By the first row that tells them apart: with 5 and 5, either count is 5 of 10."""
    rows = zip(*map(_first_records, readings), strict=False)
    examples = max(rows, key=lambda records: (None not in records, len(set(records))), default=())
    return [
        {
            "text": in_words(record, say),
            "detail": _detail(each, record, say),
            "plan": {"roles": list(each.roles.values()), "counted": each.counted},
            "is_chosen": each == chosen,
        }
        for each, record in zip(readings, examples, strict=True)
        if record
    ]


def total_choices(row: Row, ticks: dict[str, bool], say: Language) -> list[Choice]:
    return [
        {
            "text": text,
            "detail": "",
            "plan": {"ticks": {f"{number}": tick for number in row.lines}},
            "is_chosen": ticks.get(f"{row.lines[0]}") is tick,
        }
        for tick, text in ((False, say("Yes, leave it out")), (True, say("No, keep it as a row")))
    ]


def column_title(column: Column, columns: list[Column]) -> Message:
    place = columns.index(column) + 1
    return quoted(column.heading) if column.heading else Message("column {n}", n=place)


def _first_records(reading: Reading) -> list[Record | None]:
    def record(name: str, lines: dict[tuple[str, ...], int]) -> Record | None:
        part = whole = 0
        for cells, times in lines.items():
            with suppress(InputError):
                counts = reading.count(cells)
                part, whole = part + times * counts[0], whole + times * counts[1]
        return Record(shortened(name), part, whole) if whole else None

    names, cells = reading.names, reading.cells
    if reading.outcome:
        return [record(names[0], Counter(compress(cells, map(names[0].__eq__, names))))]
    return [record(name, {each: 1}) for name, each in zip(names[:20], cells, strict=False)]


def _detail(reading: Reading, record: Record, say: Language) -> str:
    def titles(*roles: str) -> str:
        return " + ".join(
            say(column_title(each, [*reading.roles])) for each in reading.having(*roles)
        )

    if reading.outcome:
        counted, column, names = quoted(reading.counted), titles("outcome"), titles("name")
        if names:
            return say("{value} in {column}, by {names}", value=counted, column=column, names=names)
        return say("{value} in {column}", value=counted, column=column)
    if any(each.heading for each in reading.roles):
        whole = titles("trials") or titles("successes", "failures")
        return say("{part} out of {whole}", part=titles("successes"), whole=whole)
    if reading.having("trials"):
        return say("successes: {part}, trials: {whole}", part=record.wins, whole=record.trials)
    return say("successes: {part}, failures: {rest}", part=record.wins, rest=record.losses)
