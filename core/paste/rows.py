"""From a reading to records: which rows count, and what each of them counts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import compress

from core.language import ENGLISH
from core.paste.offers import Counts, offers
from core.paste.plan import COUNTING
from core.paste.reading import Reading
from core.paste.tally import MAX_OUTCOMES
from core.state.entry import InputError, read_count
from core.state.records import Record, check_row_count, read_record, row_place


@dataclass
class Rows:
    offers: dict[int, str] = field(default_factory=dict)
    """By line number, why a row is left out unless a person keeps it."""
    left_out: set[int] = field(default_factory=set)
    records: list[Record] = field(default_factory=list)
    problem: str = ""
    faulty: int | None = None
    """The line that has the problem."""


def read_rows(reading: Reading) -> Rows:
    rows = Rows(left_out=set(reading.plan.dropped))
    try:
        _check_roles(reading)
        cells = list(zip(*(each.cells for each in reading.counting), strict=True))
        rows.offers = offers(reading, cells, partial(_counts, reading, where=""))
        rows.left_out |= rows.offers.keys() - set(reading.plan.kept)
        _gather(reading, cells, rows)
    except InputError as error:
        rows.problem = str(error)
    return rows


def _check_roles(reading: Reading) -> None:
    uses = Counter(reading.roles)
    kinds = sum(bool(uses[role]) for role in ("successes", "failures", "trials"))
    for role in ("trials", "outcome", "frequency"):
        if uses[role] > 1:
            raise InputError(f"Only one column can be the {role}. Leave out the others.")
    if (uses["outcome"] and kinds) or (uses["frequency"] and not uses["outcome"]):
        raise InputError("A frequency goes with outcomes, and neither goes with other counts.")
    if len(reading.outcomes) > MAX_OUTCOMES:
        raise InputError(f"That column has too many different outcomes. Use up to {MAX_OUTCOMES}.")
    if kinds < 2 and not uses["outcome"]:
        raise InputError(
            f"{'A count is missing' if kinds else 'No counts were found'}. Each row needs its "
            "successes with its trials or failures, or else an outcome, such as yes or no. "
            "A rate cannot stand for a count."
        )


def _gather(reading: Reading, cells: list[tuple[str, ...]], rows: Rows) -> None:
    merged = reading.plan.merged or bool(reading.having("outcome"))
    numbers = [line.number for line in reading.grid.rows]
    keys: Sequence[object] = reading.names if merged else numbers
    kept = [number not in rows.left_out for number in numbers]
    if not any(kept):
        raise InputError("Every row is left out. Keep at least one.")
    check_row_count(len(set(compress(keys, kept))))
    known: dict[tuple[str, ...], Counts] = {}
    sums: dict[object, tuple[int, str, int, int]] = {}
    lines = zip(keys, numbers, reading.names, cells, strict=True)
    for key, number, name, each in compress(lines, kept):
        if each not in known:
            rows.faulty = number
            known[each] = _counts(reading, each, ENGLISH(row_place(number, name)))
        first, _, part, whole = sums.get(key, (number, name, 0, 0))
        sums[key] = first, name, part + known[each][0], whole + known[each][1]
    for number, name, part, whole in sums.values():
        rows.faulty, where = number, ENGLISH(row_place(number, name))
        rows.records.append(read_record(name, str(part), str(whole), where))
    rows.faulty = None


def _counts(reading: Reading, cells: tuple[str, ...], where: str) -> Counts:
    """`cells` are those of the counting columns, in the order of their roles."""
    if "outcome" in reading.roles:
        outcome, *frequency = cells
        size = read_count(frequency[0], f"{where}: the frequency") if frequency else 1
        return size * (outcome.lower() == reading.success.lower()), size
    sums: Counter[str] = Counter()
    roles = sorted((role for role in reading.roles if role in COUNTING), key=COUNTING.index)
    for role, cell in zip(roles, cells, strict=True):
        if not cell:
            raise InputError(f"{where} is missing its count of {role}.")
        sums[role] += read_count(cell, f"{where}: the count of {role}")
    counted, part = next(iter(sums.items()))
    both = sums["successes"] + sums["failures"]
    whole = sums.get("trials", both)
    if part > whole:
        raise InputError(f"{where} has more {counted} ({part:,}) than trials ({whole:,}).")
    if len(sums) == 3 and both != whole:
        raise InputError(
            f"{where}: the successes ({part:,}) and failures ({both - part:,}) do not add up to "
            f"the trials ({whole:,}). Correct the row, or leave out one of the three columns."
        )
    return part, whole
