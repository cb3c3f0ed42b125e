"""What the page shows while it asks how to read a table."""

from typing import Any

from core.language import ENGLISH
from core.paste.account import account, title
from core.paste.plan import ROLES
from core.paste.reading import Reading
from core.paste.rows import Rows
from core.paste.tally import MAX_OUTCOMES
from core.state.entry import quoted
from core.state.records import labels
from core.words.phrases import shortened

PAGE = 6
_CELL_LENGTH = 40


def question(reading: Reading, rows: Rows, best: str) -> dict[str, Any]:
    names, counted = reading.names, shortened(reading.counted, _CELL_LENGTH)
    can_merge = len(set(names)) < len(names) and not reading.having("outcome")
    counts_failures = reading.having("failures") and not reading.having("successes")
    subject = (
        ENGLISH(quoted(counted)) if counted else "failures" if counts_failures else "successes"
    )
    return {
        "roles": ROLES,
        "columns": [
            {
                "heading": shortened(each.heading.replace("_", " "), _CELL_LENGTH),
                "label": f"Use {title(reading, each)} as",
                "role": role,
            }
            for each, role in zip(reading.columns, reading.roles, strict=True)
        ],
        **_rows_on_show(reading, rows),
        # A switch is None where it does not apply.
        "switches": {
            "headed": any(reading.grid.header),
            "swapped": reading.is_swapped if reading.is_swapped or reading.grid.can_swap else None,
            "merged": reading.plan.merged if can_merge or reading.plan.merged else None,
        },
        "outcomes": reading.outcomes[:MAX_OUTCOMES],
        "counted": reading.success,
        "example": _example(rows),
        "account": "" if rows.problem else account(reading, rows, briefly=True),
        "direction": f"Is a higher rate of {subject} better or worse?",
        "best": best,
    }


def _example(rows: Rows) -> str:
    if not rows.records:
        return ""
    first = rows.records[0]
    return f"{labels([first])[0]}: {first.wins:,} of {first.trials:,}"


def _rows_on_show(reading: Reading, rows: Rows) -> dict[str, Any]:
    """One page of the rows that match the search, with those that need a look from other pages."""
    lines, sought = reading.grid.rows, reading.plan.find.strip().lower()
    found = [
        place
        for place, (number, cells) in enumerate(lines)
        if not sought or sought == str(number) or sought in " ".join(cells).lower()
    ]
    pages = max(1, -(-len(found) // PAGE))
    page = min(reading.plan.page, pages - 1)
    shown = found[page * PAGE :][:PAGE]
    span = f"{page * PAGE + 1:,} to {page * PAGE + len(shown):,} of {len(found):,}"
    flagged = {rows.faulty, *list(rows.offers)[-2:]}
    if not sought and not page:
        shown = sorted({*shown, *(n for n, line in enumerate(lines) if line.number in flagged)})
    return {
        "rows": [_row(reading, rows, place) for place in shown],
        "pages": {"page": page, "count": pages, "text": span if found else "No row matches"}
        if len(lines) > PAGE
        else None,
    }


def _row(reading: Reading, rows: Rows, place: int) -> dict[str, Any]:
    number, name = reading.grid.rows[place].number, reading.names[place]
    return {
        "number": number,
        "label": f"Use row {number}{f': {shortened(name, _CELL_LENGTH)}' if name else ''}",
        "cells": [shortened(each.cells[place], _CELL_LENGTH) for each in reading.columns],
        "kept": number not in rows.left_out,
        "note": rows.offers.get(number, ""),
        "faulty": number == rows.faulty,
    }
