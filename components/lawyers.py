"""The Lawyers tab: the question and its answer, the two plots, the table, and one thing to do."""

from dash import html
from dash.development.base_component import Component

from components import lawyers_handles, lawyers_sections, paste, slots, table
from components.controls import button, prior_controls, row, segmented, setter
from components.slots import attributes, words


def layout() -> list[Component]:
    own = button(
        words("Your own table"), "own-table", className="quiet unless-printed",
        aria_expanded="false", aria_controls="own-table",
    )  # fmt: skip
    return [
        html.Div([_verdict(), lawyers_handles.plots()], className="stage"),
        *table.layout(),
        *lawyers_sections.layout(own, _own_table()),
        slots.steady(slots.text("assumption", html.P), "assumption note"),
        paste.layout(),
    ]


def _verdict() -> html.Div:
    answer = [
        slots.text("headline", html.B),
        slots.text("method", className="tag"),
        slots.text("advice"),
        slots.text("warning", className="caveat"),
    ]
    said = [
        slots.text("asks", html.H2, className="headline"),
        slots.text("question", html.H2, className="question", dir="auto"),
        html.Div(
            [
                html.P([part for each in answer for part in (each, " ")], className="computed"),
                setter(words("Reveal"), "hide=", id="reveal-verdict", hidden=True),
            ],
            className="answer",
        ),
    ]
    alert = html.P(id="bad-cells", className="unseen", role="alert")
    return html.Div([html.Div(said, className="steady"), alert], id="verdict", tabIndex=-1)


def _own_table() -> html.Div:
    direction = segmented(
        words("Which rate comes first"),
        setter(words("Highest"), "best=highest", aria_pressed="false"),
        setter(words("Lowest"), "best=lowest", aria_pressed="false"),
    )
    edits = row(
        paste.opener(), button(words("Add a row"), "add-row"), setter(words("Reset"), "*=lawyers")
    )
    return html.Div(
        [direction, edits, prior_controls()],
        id="own-table",
        className="row unless-printed",
        role="group",
        hidden=True,
        **attributes(aria_label=words("Your own table")),
    )
