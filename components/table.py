"""The editable table and its paste box. assets/table.js makes the rows."""

from typing import Any

from dash import html

from components import slots
from components.controls import button, menu, row, setter
from components.slots import attributes
from core.figures.style import FAINT, css_stroke, row_pens
from core.numbers.decision import Decision
from core.state.limits import MAX_ROWS
from core.state.view import View
from core.words import results

_COLUMNS = ("name", "trials", "wins", "share", "expected", "interval", "chance", "edit")
_EXAMPLE = "Lawyer, Trials, Won\nGary, 230, 215\nJon, 34, 32"


def layout() -> list[html.Div]:
    # The roles are spelled out because a phone's CSS turns the rows into grids.
    head = [
        slots.text(f"heading-{column}", html.Th, className=column, role="columnheader")
        for column in _COLUMNS
    ]
    table = html.Table(
        [html.Thead(html.Tr(head, role="row")), html.Tbody(id="records")],
        role="table",
        **attributes(aria_label="The records"),
    )
    return [
        html.Div(table, className="records"),
        row(
            button("Add a row", "add"),
            button("Paste a table", "paste", aria_expanded="false", aria_controls="paste"),
            setter("Reset", "row=&best=&simulate="),
            button("Undo", "undo", id="undo", hidden=True),
            menu("Best rate", {"highest": "highest", "lowest": "lowest"}, data_field="best"),
            className="table-tools",
        ),
        _paste_box(),
        html.Div(id="reading", role="status"),
    ]


def headings(view: View) -> dict[str, str]:
    return {f"heading-{column}": text for column, text in results.headings(view).items()}


def rows(
    view: View, decision: Decision | None, numbers: list[results.Result]
) -> list[dict[str, Any]]:
    pens = {decision.rows[row]: pen for row, pen in row_pens(decision).items()} if decision else {}
    return [
        record._asdict()
        | result._asdict()
        | {"colour": pens.get(place, FAINT).colour, "swatch": css_stroke(pens.get(place, FAINT))}
        for place, (record, result) in enumerate(zip(view.records, numbers, strict=True))
    ]


def _paste_box() -> html.Div:
    hint = (
        f"Up to {MAX_ROWS} rows from a spreadsheet or a page: wins and trials in either order, "
        "with or without names. For wins and losses, keep the header row."
    )
    entry = html.Textarea(
        id="pasted", rows=6, placeholder=_EXAMPLE, spellCheck="false",
        **attributes(aria_describedby="paste-hint paste-problem"),
    )  # fmt: skip
    return html.Div(
        [
            html.Label("Table", htmlFor="pasted"),
            entry,
            html.P(hint, id="paste-hint", className="note"),
            html.Div(id="paste-problem", className="problems", role="alert"),
            button("Use table", "use"),
        ],
        id="paste",
        hidden=True,
    )
