"""The rows of the table."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from core.state.limits import MAX_NAME_LENGTH, MAX_ROWS
from core.state.typed import InputError, quoted, read_count

_LINE_BREAKS_AND_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]+")


class Record(NamedTuple):
    """One row. `wins` counts the event in question, which under `best=lowest` is a failure."""

    name: str
    wins: int
    trials: int

    @property
    def losses(self) -> int:
        return self.trials - self.wins


LAWYERS = (Record("Gary", 215, 230), Record("Jon", 32, 34), Record("Frank", 16, 17))


def read_record(name: str, wins: str, trials: str, where: str, counted: str = "wins") -> Record:
    """Check one row's cells. `where` names the row in messages, and `counted` its first count."""
    record = Record(
        _LINE_BREAKS_AND_CONTROLS.sub(" ", name).strip(),
        read_count(wins, f"{where}: the count of {counted}"),
        read_count(trials, f"{where}: the count of trials"),
    )
    if len(record.name) > MAX_NAME_LENGTH:
        raise InputError(f"{where}: the name is too long. Use up to {MAX_NAME_LENGTH} characters.")
    if record.wins > record.trials:
        raise InputError(
            f"{where} has more {counted} ({quoted(wins)}) than trials ({quoted(trials)})."
        )
    return record


def read_row(text: str) -> Record:
    """Read a link's `Gary:215/230`. The name is all before the last colon."""
    name, _, counts = text.rpartition(":")
    wins, slash, trials = counts.partition("/")
    where = f"The row {quoted(text)}"
    if not slash:
        raise InputError(f"{where} cannot be read. Write it like Gary:215/230.")
    return read_record(name, wins, trials, where)


def write_row(record: Record) -> str:
    return f"{record.name}:{record.wins}/{record.trials}"


def row_place(number: int, name: str) -> str:
    """How a message points at a row."""
    return f"Row {number} ({quoted(name.strip())})" if name.strip() else f"Row {number}"


def check_row_count(count: int) -> None:
    if not 1 <= count <= MAX_ROWS:
        raise InputError(f"The table has {count:,} rows. Use from 1 to {MAX_ROWS}.")


def labels(records: Sequence[Record]) -> list[str]:
    """What each row is called in sentences and figures. No two are the same."""
    names = [record.name or f"Row {number}" for number, record in enumerate(records, 1)]
    while len(uses := Counter(names)) < len(names):
        names = [
            f"{name} (row {number})" if uses[name] > 1 else name
            for number, name in enumerate(names, 1)
        ]
    return names
