"""The Lawyers tab: the verdict, the two plots, the table, and the sections below."""

from dash import html
from dash.development.base_component import Component

from components import lawyers_handles, lawyers_sections, paste, slots, table
from components.controls import button, row, segmented, setter
from components.slots import words


def layout() -> list[Component]:
    tools = row(
        button(words("Add a row"), "add-row"),
        paste.opener(),
        setter(words("Reset"), "*=lawyers"),
        className="unless-projecting",
    )
    asked = slots.text("question", html.P, className="asked", dir="auto")
    return [
        html.Div([asked, _verdict(), *lawyers_handles.plots()], className="stage"),
        *table.layout(),
        lawyers_handles.record(),
        row(lawyers_handles.worlds(), tools, className="actions"),
        paste.layout(),
        *lawyers_sections.layout(),
    ]


def _verdict() -> html.Div:
    direction = segmented(
        words("Which rate comes first"),
        setter(words("Highest"), "best=highest", aria_pressed="false"),
        setter(words("Lowest"), "best=lowest", aria_pressed="false"),
    )
    top = row(
        slots.text("headline", html.H2, className="headline computed"),
        setter(words("Reveal"), "hide=", id="reveal-verdict", hidden=True),
        direction,
    )
    said = [
        slots.text("advice", html.P, className="computed"),
        slots.text("warning", html.P, className="caution computed"),
        html.P(id="bad-cells", className="problems", role="alert"),
    ]
    return html.Div(html.Div([top, *said], className="steady"), id="verdict", tabIndex=-1)
