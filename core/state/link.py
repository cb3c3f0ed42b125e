"""From a link's query to a view, and back.

A link may hold text that cannot be used, so that a reload loses nothing that was typed. Where a
parameter is repeated, its last good value counts.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from core.language import ENGLISH, Message
from core.state.entry import InputError, plain, quoted
from core.state.limits import MAX_LINK_LENGTH, MAX_LINK_PARAMETERS
from core.state.parameters import FULL_NAMES, OWN_NAMES, PARAMETERS, STRICTER
from core.state.records import LAWYERS, CellError, Record, check_row_count, read_row, write_row
from core.state.view import OTHER_TAB, View

LINK_TOO_LONG = Message(
    "The link is too long. Use up to {characters} characters and {parameters} parameters.",
    characters=MAX_LINK_LENGTH,
    parameters=MAX_LINK_PARAMETERS,
)

_ADDRESS = re.compile(r"[^=?#]*[?#]+|\w+://[^?#]*[?#]*")
NAMES = (*PARAMETERS, *FULL_NAMES, "row", "otherquestion", "task")
"""The page overlooks any other. A script or a command does not, so that a slip is noticed."""


class Problem(NamedTuple):
    field: str
    """The link parameter at fault."""
    message: str
    text: str = ""
    row: int | None = None
    cell: str | None = None


def query_in(link: str) -> str:
    """Of a query or a whole address. A long link's query follows "#"."""
    query = link.strip().replace("&amp;", "&")
    return query[found.end() :].replace("#", "&") if (found := _ADDRESS.match(query)) else query


def names_in(query: str) -> set[str]:
    return {name for name, _ in parse_qsl(query, keep_blank_values=True)}


def read_link(query: str) -> tuple[View, list[Problem]]:
    """Read a query. Bad values become problems, and the rest still applies."""
    view, problems = _read(query)
    return view, [*problems]


# A request's cost, its answer and its page each start from the same link.
@lru_cache(maxsize=16)
def _read(query: str) -> tuple[View, list[Problem]]:
    if len(query) > MAX_LINK_LENGTH or query.count("&") > MAX_LINK_PARAMETERS:
        return View(), [Problem("link", ENGLISH(LINK_TOO_LONG))]
    texts: dict[str, list[str]] = {}
    # A link copied out of a page's source has "&amp;" between its parameters.
    for name, text in parse_qsl(query.replace("&amp;", "&"), keep_blank_values=True):
        texts.setdefault(name, []).append(text)
    tab = _open_tab(texts)
    closed = OTHER_TAB[tab]
    texts.setdefault(f"{closed}.question", texts.get("otherquestion", []))
    for name in OWN_NAMES:
        texts.setdefault(name, texts.get(f"{tab}.{name}", []))
    others = [name for name in FULL_NAMES if name.startswith(closed) and name in texts]
    other_tab = tuple((name, text) for name in others for text in texts[name])
    view, problems = _with_parameters(View(tab=tab, other_tab=other_tab), texts)
    if "row" in texts:
        view = _with_rows(view, texts["row"], problems)
    return _made_consistent(view, problems), problems


def write_link(view: View, problems: Sequence[Problem] = ()) -> str:
    """The shortest query that opens this view, always naming the tab and the coin's counts."""
    always = ("tab", "h", "t") if view.tab == "coin" and view.mystery is None else ("tab",)
    pairs = [
        (name, parameter.write(view))
        for name, parameter in PARAMETERS.items()
        if name in always or getattr(view, parameter.field) != getattr(View, parameter.field)
    ]
    pairs += [(each.field, each.text) for each in problems if each.field in PARAMETERS]
    pairs += view.other_tab
    if view.records != LAWYERS:
        unread = dict(view.unread)
        pairs += [("row", unread.get(n, write_row(each))) for n, each in enumerate(view.records)]
    return urlencode(pairs, safe=":/,")


def on_tab(view: View, tab: str) -> View:
    """The view once that tab has been pressed."""
    pairs = parse_qsl(write_link(view))
    in_full = [(f"{view.tab}.{name}" if name in OWN_NAMES else name, text) for name, text in pairs]
    return read_link(urlencode([*in_full, ("tab", tab)]))[0]


def _open_tab(texts: dict[str, list[str]]) -> str:
    for text in reversed(texts.get("tab", [])):
        with suppress(InputError):
            return str(PARAMETERS["tab"].read(text))
    return "lawyers" if "row" in texts and not texts.keys() & {"h", "t"} else "coin"


def _with_parameters(view: View, texts: dict[str, list[str]]) -> tuple[View, list[Problem]]:
    changes: dict[str, Any] = {}
    refused: dict[str, tuple[Message, str]] = {}
    for name, usual in PARAMETERS.items():
        for text in texts.get(name, ()):
            parameter = STRICTER.get((view.tab, name), usual)
            try:
                # The language is among the first, and so is known by the time it matters.
                changes[parameter.field] = parameter.read(text, changes.get("language", ENGLISH))
                refused.pop(name, None)
            except InputError as error:
                refused[name] = error.message, text
    view = replace(view, **changes)
    return view, [Problem(name, view.say(cause), text) for name, (cause, text) in refused.items()]


def _with_rows(view: View, rows: list[str], problems: list[Problem]) -> View:
    try:
        check_row_count(len(rows))
    except InputError as error:
        problems.append(Problem("row", view.say(error.message)))
        return replace(view, records=(Record("", 0, 0),) * len(rows), unread=(*enumerate(rows),))
    records, unread = [], []
    for place, text in enumerate(rows):
        try:
            records.append(read_row(text, place + 1, view.language))
        except CellError as error:
            problems.append(Problem("row", view.say(error.message), text, place, error.cell))
            records.append(Record("", 0, 0))
            unread.append((place, text))
    return replace(view, records=tuple(records), unread=tuple(unread))


def _made_consistent(view: View, problems: list[Problem]) -> View:
    """Refuse values that are good by themselves, but not beside the others."""
    if view.shaded and view.shaded[0] > view.shaded[1]:
        start, end = map(plain, view.shaded)
        message = view.say(
            "The range cannot run from {start} to {end}. Put the smaller number first.",
            start=quoted(start),
            end=quoted(end),
        )
        problems += [Problem("from", message, start), Problem("to", message, end)]
        view = replace(view, range_from=None, range_to=None)
    for name in ("simulate", "against", "edit"):
        parameter = PARAMETERS[name]
        if (getattr(view, parameter.field) or 0) > len(view.records):
            text = parameter.write(view)
            message = view.say(
                "{what} cannot be {text}. Use a row from 1 to {rows}.",
                what=parameter.title,
                text=quoted(text),
                rows=len(view.records),
            )
            problems.append(Problem(name, message, text))
            view = replace(view, **{parameter.field: parameter.read("")})
    return view
