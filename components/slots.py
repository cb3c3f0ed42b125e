"""Places in the layout that assets/page/slots.js fills from an answer, always as plain text."""

from typing import Any

from dash import html
from dash.development.base_component import Component


def attributes(**named: object) -> dict[str, Any]:
    """`data_key="h"` as `data-key="h"`, for names that Python cannot spell."""
    return {name.replace("_", "-"): value for name, value in named.items()}


def words(message: str) -> str:
    """Marks a text of the layout for the catalogue. assets/words/language.js translates it."""
    return message


def text(name: str, element: Any = html.Span, at_first: str = "", **others: object) -> Component:
    slot: Component = element(at_first, **attributes(data_text=name, **others))
    return slot


def paragraphs(name: str, className: str = "") -> html.Div:
    return html.Div(className=f"computed {className}", **attributes(data_paragraphs=name))


def grid(name: str, title: str) -> html.Div:
    """A table that scrolls by itself when it is too large, by keyboard too."""
    slot = attributes(data_grid=name, aria_label=title)
    return html.Div(className="grid computed", role="group", tabIndex=0, **slot)


def formula(name: str) -> html.P:
    return html.P(className="formula computed", **attributes(data_formula=name))


def figure(name: str, className: str = "computed", **others: object) -> html.Div:
    slot = attributes(data_figure=name, aria_label=words("Not drawn yet"), **others)
    return html.Div(className=f"figure {className}", role="img", **slot)


def steady(content: Component, className: str = "", **others: Any) -> html.Div:
    """A box that keeps its size in a drag, and is laid out alone. A flex or grid item cannot be."""
    return html.Div(
        html.Div(content, className="steady"), className=f"computed {className}", **others
    )
