"""The public functions' arguments, checked once at the door."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import replace
from decimal import Decimal
from numbers import Real
from typing import Any
from urllib.parse import urlencode

import numpy as np

from core.numbers.posterior import Array
from core.state import limits
from core.state.entry import plain
from core.state.link import read_link, write_link
from core.state.prior import NAMED_PRIORS, Prior
from core.state.records import Record
from core.state.view import View

_WORDS = ("lang", "success", "failure", "trials")


def is_missing(value: object) -> bool:
    """NaN is not equal to itself, and a comparison with pandas' NA gives NA."""
    if isinstance(value, Iterable):
        return False
    is_same = value == value
    return value is None or not (isinstance(is_same, bool | np.bool_) and is_same)


def number(value: object, what: str, least: float, most: float) -> float:
    # A database's sums come as decimals.
    value = float(value) if isinstance(value, Decimal) else value
    if is_missing(value):
        raise ValueError(f"{what} must be a number, not a missing value. Fill it in, or drop it.")
    if isinstance(value, bool) or not isinstance(value, Real):
        shown = f"the text {str(value)!r}" if isinstance(value, str) else repr(value)
        raise ValueError(f"{what} must be a number, not {shown}.")
    if value < least or not value <= most:
        raise ValueError(f"{what} must be from {least:,} to {most:,}, not {value}.")
    return float(value)


def count(value: object, what: str) -> int:
    checked = number(value, what, 0, limits.MAX_COUNT)
    if not checked.is_integer():
        raise ValueError(f"{what} must be a whole number, not {value}.")
    return int(checked)


def rates(values: Any) -> Array:
    given = np.asarray(values)
    is_numeric = given.dtype.kind in "iuf"
    for doubtful in given[~((given >= 0) & (given <= 1))] if is_numeric else given.flat:
        number(np.asarray(doubtful).item(), "rate", 0, 1)
    return given.astype(float)


def percent(level: object) -> float:
    """The page's level, from a probability."""
    least, most = (round(end / 100, 10) for end in (limits.MIN_LEVEL, limits.MAX_LEVEL))
    return 100 * number(level, "level, a probability such as 0.95,", least, most)


def choice(value: object, what: str, choices: Sequence[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise ValueError(f"{what} must be {' or '.join(map(repr, choices))}, not {value!r}.")
    return value


def prior(value: object, least: float) -> Prior:
    if isinstance(value, str) and value in NAMED_PRIORS:
        return NAMED_PRIORS[value]
    shapes = _pair(value, "prior must be 'uniform', 'jeffreys' or a pair such as (2, 5)")
    what = "Each parameter of the prior"
    return Prior(*(number(shape, what, least, limits.MAX_PRIOR) for shape in shapes))


def records(table: object) -> tuple[Record, ...]:
    if not isinstance(table, Mapping):
        raise ValueError(
            f"records must be a dict such as {{'Gary': (215, 230)}}, or a DataFrame, "
            f"not a {type(table).__name__}."
        )
    row_count(len(table))
    return tuple(_record(name, counts) for name, counts in table.items())


def row_count(rows: int) -> None:
    if not 1 <= rows <= limits.MAX_ROWS:
        raise ValueError(f"records must have 1 to {limits.MAX_ROWS} rows, not {rows:,}.")


def options(view: View, given: Mapping[str, object], allowed: Sequence[str]) -> View:
    """The link's own reader checks them, so they mean what they do on the page."""
    texts = {
        choice(name, "An option", [*allowed, *_WORDS]).rstrip("_"): _as_in_a_link(name, value)
        for name, value in given.items()
    }
    without_rows = write_link(replace(view, records=View.records))
    return replace(view_of(f"{without_rows}&{urlencode(texts)}"), records=view.records)


def view_of(link: str) -> View:
    view, problems = read_link(link)
    if problems:
        raise ValueError(" ".join(dict.fromkeys(each.message for each in problems)))
    return view


def spelled_out(successes: int, trials: int) -> str:
    """All three counts, since a pair alone can be read in two ways."""
    words = ("success", "successes"), ("failure", "failures"), ("trial", "trials")
    counts = zip((successes, trials - successes, trials), words, strict=True)
    return "{} and {} in {}".format(*(f"{n:,} {word[n != 1]}" for n, word in counts))


def _as_in_a_link(name: str, value: object) -> str:
    if value is None:
        return ""
    if name == "level":
        return plain(percent(value))
    if isinstance(value, list | tuple):
        return ",".join(_as_in_a_link(name, each) for each in value)
    return plain(value) if isinstance(value, float) else str(value)


def _record(name: object, counts: object) -> Record:
    if not isinstance(name, str) or not name.strip():
        raise ValueError(f"Each row's name must be some text, not {name!r}.")
    name = str(name)  # NumPy's strings are a subclass, and would be quoted as np.str_(…).
    first, second = _pair(counts, f"The record of {name!r} must be a pair (wins, trials)")
    wins, trials = count(first, f"The wins of {name!r}"), count(second, f"The trials of {name!r}")
    if wins > trials:
        raise ValueError(f"{name!r} has more wins ({wins:,}) than trials ({trials:,}).")
    return Record(name, wins, trials)


def _pair(value: object, demand: str) -> list[object]:
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | Set | Mapping):
        parts = list(value)
        if len(parts) == 2:
            return parts
    raise ValueError(f"{demand}, not {value!r}.")
