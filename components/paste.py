"""The paste box, and the reading beneath it. assets/paste/ fills them in."""

from dash import html
from dash.development.base_component import Component

from components.controls import Input, button, menu, row
from components.slots import attributes, words
from core.state.limits import MAX_PASTE_LENGTH

_DIRECTIONS = {"": words("Highest"), "lowest": words("Lowest")}


def opener() -> html.Button:
    return button(words("Paste a table"), "paste")


def layout() -> html.Div:
    entry = html.Textarea(
        id="pasted", rows=5, wrap="off", spellCheck="false",
        placeholder=words("Lawyer, Trials, Won\nGary, 230, 215\nJon, 34, 32"),
        **attributes(aria_describedby="paste-hint", data_most=MAX_PASTE_LENGTH),
    )  # fmt: skip
    hint = words("From a spreadsheet, a page, R, pandas or Stata, with its headings if it has any.")
    part: list[str | Component] = [
        words("All of this long text is read. Show it from line"),
        Input(type="text", id="paste-from", inputMode="numeric"),
    ]
    rows = attributes(aria_label=words("The rows that will be used"))
    return html.Div(
        [
            html.Label(words("Table"), htmlFor="pasted", className="headline"),
            html.P(hint, id="paste-hint", className="note"),
            entry,
            html.Label(part, id="paste-part", className="field", hidden=True),
            html.Div(id="paste-questions"),
            html.P(id="paste-said", role="status", tabIndex=-1),
            html.Ul(id="paste-rows", tabIndex=0, hidden=True, **rows),
            _columns(),
            row(
                button(words("Use table"), "use-table", className="primary"),
                button(words("Cancel"), "cancel-paste"),
                menu(words("Which rate comes first"), _DIRECTIONS, id="paste-best"),
                html.Span(id="paste-progress", className="note"),
                className="paste-actions",
            ),
        ],
        id="paste",
        tabIndex=-1,
        hidden=True,
    )


def _columns() -> html.Div:
    switches = {
        "headed": words("First row is headings"),
        "swapped": words("Swap rows and columns"),
        "merged": words("Add up rows of the same name"),
    }
    ticks = [
        html.Label([Input(type="checkbox", data_switch=name), title], className="field")
        for name, title in switches.items()
    ]
    pages = [
        html.Label([words("Find a row"), Input(type="text", id="paste-find")], className="field"),
        button("‹", "", aria_label=words("Earlier rows")),
        html.Span(id="paste-page", className="note", role="status"),
        button("›", "", aria_label=words("Later rows")),
    ]
    return html.Div(
        [
            html.Div(html.Table([html.Thead(html.Tr()), html.Tbody()]), className="paste-grid"),
            html.Div(pages, id="paste-pages", className="row"),
            row(*ticks, menu(words("The outcome to count"), {}, id="paste-counted")),
        ],
        id="paste-columns",
        hidden=True,
    )
