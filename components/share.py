"""The link to this view, its iframe snippet and its QR code. assets/page/share.js writes them."""

from dash import html
from dash.development.base_component import Component

from components.controls import button, drawer, row
from components.slots import attributes, words

_BLOCKED = "The clipboard is blocked here, so the text is selected for you to copy."
_TOO_LONG = "This view’s link is too long for a QR code. Share the link itself."
_PRIVATE = (
    "Students cannot open this address: it works only on this computer. Run "
    "“best-estimates export site/”, put the result on your course site, and share from there."
)


def layout() -> html.Aside:
    return drawer(
        "share",
        words("Share"),
        _private_note(),
        *_copyable("link", "Link to this view", "Copy link"),
        *_copyable("snippet", "For a course page", "Copy snippet"),
    )


def code() -> html.Dialog:
    picture = html.Canvas(role="img", **attributes(aria_label="A QR code of this view’s link"))
    return html.Dialog(
        [picture, html.P(), _private_note(), button("Close", "qr")],
        id="qr",
        **attributes(aria_label="QR code", data_too_long=_TOO_LONG),
    )


def _private_note() -> html.Div:
    return html.Div(_PRIVATE, className="when-private caution", hidden=True)


def _copyable(name: str, title: str, action: str) -> list[Component]:
    outcomes = attributes(data_done="Copied.", data_blocked=_BLOCKED)
    return [
        html.Label(title, htmlFor=f"share-{name}"),
        html.Textarea(id=f"share-{name}", readOnly="readOnly", rows=2),
        row(
            button(action, "copy", value=name),
            html.Span(className="copied", role="status", **outcomes),
        ),
    ]
