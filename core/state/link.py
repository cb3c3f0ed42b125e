"""From a link's query to a view, and back."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from core.state.limits import MAX_LINK_LENGTH, MAX_LINK_PARAMETERS
from core.state.parameters import PARAMETERS
from core.state.records import LAWYERS, Record, check_row_count, read_row, write_row
from core.state.typed import InputError, plain, quoted
from core.state.view import View


class Problem(NamedTuple):
    field: str
    """The link parameter or box at fault."""
    message: str


def read_link(query: str) -> tuple[View, list[Problem]]:
    """Read a query. Bad values become problems, and the rest still applies."""
    if len(query) > MAX_LINK_LENGTH or query.count("&") > MAX_LINK_PARAMETERS:
        message = (
            f"The link is too long. Use up to {MAX_LINK_LENGTH:,} characters "
            f"and {MAX_LINK_PARAMETERS:,} parameters."
        )
        return View(), [Problem("link", message)]
    # A link copied out of a page's source has "&amp;" between its parameters.
    pairs = parse_qsl(query.replace("&amp;", "&"), keep_blank_values=True)
    rows = [text for name, text in pairs if name == "row"]
    records, row_problems = _read_rows(rows)
    texts = dict(pairs)
    only_a_table = rows and not texts.keys() & {"h", "t"}
    start = View(tab="lawyers" if only_a_table else "coin", records=records)
    view, problems = with_parameters(start, texts)
    return view, problems + row_problems


def with_parameters(view: View, texts: Mapping[str, str]) -> tuple[View, list[Problem]]:
    """Change a view. A parameter with a bad value keeps the value it had."""
    changes, problems = {}, []
    for name, parameter in PARAMETERS.items():
        if name in texts:
            try:
                changes[parameter.field] = parameter.read(texts[name])
            except InputError as error:
                problems.append(Problem(name, str(error)))
    changed = replace(view, **changes)

    if changed.shaded and changed.shaded[0] > changed.shaded[1]:
        start, end = (quoted(plain(edge)) for edge in changed.shaded)
        message = f"The range cannot run from {start} to {end}. Put the smaller number first."
        problems += [Problem(name, message) for name in ("from", "to")]
        changed = replace(changed, range_from=view.range_from, range_to=view.range_to)
    if changed.simulated_row and changed.simulated_row > len(changed.records):
        message = (
            f"The simulated row cannot be {quoted(str(changed.simulated_row))}. "
            f"Use a row from 1 to {len(changed.records)}."
        )
        problems.append(Problem("simulate", message))
        changed = replace(changed, simulated_row=None)
    return changed, problems


def write_link(view: View) -> str:
    """The shortest query that opens this view, always naming the tab and the coin's counts."""
    always = ("tab", "h", "t") if view.tab == "coin" else ("tab",)
    pairs = [
        (name, parameter.write(view))
        for name, parameter in PARAMETERS.items()
        if name in always or getattr(view, parameter.field) != getattr(View, parameter.field)
    ]
    if view.records != LAWYERS:
        pairs += [("row", write_row(record)) for record in view.records]
    return urlencode(pairs, safe=":/,")


def _read_rows(rows: list[str]) -> tuple[tuple[Record, ...], list[Problem]]:
    if not rows:
        return LAWYERS, []
    try:
        check_row_count(len(rows))
    except InputError as error:
        return LAWYERS, [Problem("row", str(error))]
    records, problems = [], []
    for text in rows:
        try:
            records.append(read_row(text))
        except InputError as error:
            problems.append(Problem("row", str(error)))
    return tuple(records) or LAWYERS, problems
