"""The records in a DataFrame of any library that narwhals knows."""

from collections.abc import Hashable
from typing import Any

import narwhals.stable.v2 as nw

from core.api import checks as check


def is_frame(table: object) -> bool:
    return isinstance(nw.from_native(table, pass_through=True), nw.DataFrame | nw.LazyFrame)


def records_in(table: Any, names: object, wins: object, trials: object) -> dict[str, object]:
    frame = nw.from_native(table)
    frame = frame.collect() if isinstance(frame, nw.LazyFrame) else frame
    check.row_count(len(frame))
    columns: dict[object, list[Any]] = {
        name: frame.get_column(name).to_list() for name in frame.columns
    }
    # After a `groupby`, pandas has the names in the index. One with no name is for names=None.
    index: Any = nw.maybe_get_index(frame)
    for place, level in enumerate([] if index is None else index.names):
        if level is not None or index.to_list() != [*range(len(frame))]:
            columns.setdefault(level, index.get_level_values(place).to_list())
    if names is None and index is not None and index.nlevels == 1:
        names = index.name
    for role, column in {"names": names, "wins": wins, "trials": trials}.items():
        is_unsaid = column is None and role != "names"
        if is_unsaid or not isinstance(column, Hashable) or column not in columns:
            listed = ", ".join(repr(name) for name in columns if name is not None)
            shown = repr(column) if isinstance(column, Hashable) else "the values themselves"
            hint = " Leave it out to use the index." if role == "names" and None in columns else ""
            raise ValueError(f"{role}= must name one of the columns ({listed}), not {shown}.{hint}")
    records: dict[str, object] = {}
    for name, *counts in zip(columns[names], columns[wins], columns[trials], strict=True):
        if check.is_missing(name):
            raise ValueError(f"Row {len(records) + 1} has no name.")
        if str(name) in records:
            raise ValueError(f"{name!r} has more than one row. Add up each name's counts first.")
        records[str(name)] = counts
    return records
