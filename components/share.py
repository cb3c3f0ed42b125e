"""The link to this view and its iframe snippet. assets/share.js writes them."""

from dash import html
from dash.development.base_component import Component

from components.controls import button, row


def layout() -> list[Component]:
    return [
        *_copyable("link", "Link to this view", "Copy link"),
        *_copyable("snippet", "For a course page", "Copy snippet"),
        html.P(id="copied", className="note", role="status"),
    ]


def _copyable(name: str, title: str, action: str) -> list[Component]:
    return [
        row(
            html.Label(title, htmlFor=f"share-{name}"),
            button(action, "copy", value=name),
            className="spread",
        ),
        html.Textarea(id=f"share-{name}", readOnly="readOnly", rows=3),
    ]
