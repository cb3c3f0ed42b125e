"""The rows of the table."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from core.language import ENGLISH, Language, Message, Value
from core.state.entry import InputError, quoted, read_count, read_words
from core.state.limits import MAX_NAME_LENGTH, MAX_ROWS


class Record(NamedTuple):
    """One row. `wins` counts the event in question, which under `best=lowest` is a failure."""

    name: str
    wins: int
    trials: int

    @property
    def losses(self) -> int:
        return self.trials - self.wins


LAWYERS = (Record("Gary", 215, 230), Record("Jon", 32, 34), Record("Frank", 16, 17))


class CellError(InputError):
    def __init__(self, message: Message, cell: str) -> None:
        self.message = message
        self.cell = cell
        """The field of the record that is at fault."""


def read_record(
    name: str, wins: str, trials: str, where: Value, language: Language = ENGLISH
) -> Record:
    """Check one row's cells. `where` names the row in messages."""
    cell = "name"
    try:
        clean_name = read_words(name, Message("{row}: the name", row=where), MAX_NAME_LENGTH)
        cell = "trials"
        whole = read_count(trials, Message("{row}: the total", row=where), language=language)
        cell = "wins"
        part = read_count(wins, Message("{row}: the count", row=where), language=language)
    except InputError as error:
        raise CellError(error.message, cell) from None
    if part > whole:
        message = Message(
            "{row}: the count, {part}, is more than the total, {whole}.",
            row=where,
            part=quoted(wins),
            whole=quoted(trials),
        )
        raise CellError(message, cell)
    return Record(clean_name, part, whole)


def read_row(text: str, number: int, language: Language = ENGLISH) -> Record:
    """Read a link's `Gary:215/230`. The name is all before the last colon.

    A new row's counts are both empty, which is a record of no trials.
    """
    name, _, counts = text.rpartition(":")
    wins, slash, trials = ("0/0" if counts == "/" else counts).partition("/")
    if not slash:
        message = Message(
            "The row {text} cannot be read. Write it like Ann:48/53.", text=quoted(text)
        )
        raise CellError(message, "trials")
    return read_record(name, wins, trials, row_place(number, name), language)


def name_in(row: str) -> str:
    """Of a link's row, even one whose counts cannot be read."""
    return row.rpartition(":")[0]


def write_row(record: Record) -> str:
    return f"{record.name}:{record.wins}/{record.trials}"


def row_place(number: int, name: str) -> Message:
    """How a message points at a row."""
    if name.strip():
        return Message("Row {number} ({name})", number=number, name=quoted(name.strip()))
    return Message("Row {number}", number=number)


def check_row_count(count: int) -> None:
    if not 1 <= count <= MAX_ROWS:
        raise InputError(
            "The table has {count} rows. Use from 1 to {most}.", count=count, most=MAX_ROWS
        )


def labels(records: Sequence[Record], say: Language = ENGLISH) -> list[str]:
    """What each row is called in sentences and figures. No two are the same."""
    names = [each.name or say(row_place(number, "")) for number, each in enumerate(records, 1)]
    while len(set(names)) < len(names):
        uses = Counter(names)
        names = [
            say("{name} (row {number})", name=name, number=number) if uses[name] > 1 else name
            for number, name in enumerate(names, 1)
        ]
    return names
