"""The link to this view, its iframe snippet and its QR code. assets/page/share.js writes them."""

from dash import html
from dash.development.base_component import Component

from components import publish
from components.controls import button, drawer, row
from components.slots import attributes, words


def layout() -> html.Aside:
    return drawer(
        "share",
        words("Share"),
        _private_note(),
        *_copyable("link", words("Link to this view"), words("Copy link")),
        html.Div(
            [
                html.P(words("That link has the lesson’s answers."), className="note"),
                *_copyable("task", words("Link for students"), words("Copy link for students")),
                html.P(className="problems", hidden=True),
            ],
            id="for-students",
            hidden=True,
        ),
        *_copyable("snippet", words("For a course page"), words("Copy snippet")),
        *publish.layout(),
    )


def code() -> html.Dialog:
    picture = html.Canvas(role="img", **attributes(aria_label=words("QR code")))
    return html.Dialog(
        [picture, html.P(), _private_note(), button(words("Close"), "qr", data_once="")],
        id="qr",
        **attributes(aria_label=words("QR code")),
    )


def _private_note() -> html.Div:
    warning = words(
        "Students cannot open this address: it works only on this computer. "
        "Save a copy, and put that on your course site."
    )
    return html.Div(warning, className="when-private caution", hidden=True)


def _copyable(name: str, title: str, action: str) -> list[Component]:
    return [
        html.Div(html.Label(title, htmlFor=f"share-{name}")),
        html.Textarea(id=f"share-{name}", readOnly="readOnly", rows=2),
        row(
            button(action, "copy", value=name),
            html.Span(id=f"copied-{name}", className="copied", role="status"),
        ),
    ]
