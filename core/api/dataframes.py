"""The records in a DataFrame of any library that narwhals knows."""

from typing import Any

import narwhals.stable.v2 as nw

from core.api import checks as check


def is_frame(table: object) -> bool:
    return isinstance(nw.from_native(table, pass_through=True), nw.DataFrame | nw.LazyFrame)


def records_in(table: Any, names: object, wins: object, trials: object) -> dict[str, object]:
    frame = nw.from_native(table)
    frame = frame.collect() if isinstance(frame, nw.LazyFrame) else frame
    check.row_count(len(frame))
    columns = {name: frame.get_column(name).to_list() for name in frame.columns}
    # After a `groupby`, pandas has the names in the index.
    if (index := nw.maybe_get_index(frame)) is not None and index.name is not None:
        columns.setdefault(index.name, index.to_list())
    for role, column in {"names": names, "wins": wins, "trials": trials}.items():
        if column not in list(columns):
            listed = ", ".join(map(repr, columns))
            raise ValueError(f"{role}= must name one of the columns ({listed}), not {column!r}.")
    records: dict[str, object] = {}
    for name, *counts in zip(columns[names], columns[wins], columns[trials], strict=True):
        # pandas' missing values are not equal to themselves, and its NA is not even False.
        if name is None or (name == name) is not True:
            raise ValueError(f"Row {len(records) + 1} has no name in the column {names!r}.")
        if str(name) in records:
            raise ValueError(f"{name!r} has more than one row. Add up each name's counts first.")
        records[str(name)] = counts
    return records
