"""The editable table. assets/table/ makes the rows."""

from dash import html
from dash.development.base_component import Component

from components import slots
from components.controls import box, button, menu, row
from components.slots import attributes, words
from core.numbers.spread import DEFAULT_LEVEL
from core.state.view import SORTS

_SORT_TITLES = {
    "": words("as entered"),
    "share": words("observed rate"),
    "expected": words("expected rate"),
    "interval": words("interval"),
    "chance": words("probability"),
}


_AT_FIRST = {"name": words("Name"), "wins": words("Count"), "trials": words("Trials")}


def layout() -> list[Component]:
    # The roles are spelled out because the CSS lays out each row by itself.
    head = [
        *(_heading(column, column) for column in ("name", "wins", "trials")),
        _heading("pull", "expected", "share"),
        _heading("interval", "interval"),
        html.Th(words("Times first"), className="tally", role="columnheader"),
        _heading("chance", "chance"),
    ]
    remove = html.Span(words("Remove"), className="unseen")
    head.append(html.Th(remove, className="remove unless-printed", role="columnheader"))
    table = html.Table(
        [
            html.Thead(html.Tr(head, role="row"), role="rowgroup"),
            html.Tbody(id="records", role="rowgroup"),
        ],
        role="table",
        **attributes(aria_label=words("The records")),
    )
    return [html.Div(html.Div(table, className="records steady"), className="table")]


def settings() -> html.Div:
    """For More."""
    return row(
        menu(words("Sort"), _SORT_TITLES, data_field="sort"),
        box(words("Interval, %"), "level", placeholder=DEFAULT_LEVEL),
    )


def _heading(className: str, *columns: str) -> html.Th:
    titles = [
        slots.text(f"heading-{it}", at_first=_AT_FIRST.get(it, ""), dir="auto") for it in columns
    ]
    if columns[0] in SORTS:
        titles = [
            button(title, "sort", value=column, className="quiet printed")
            for column, title in zip(columns, titles, strict=True)
        ]
    return html.Th(titles, className=className, role="columnheader")
