"""The extras, behind the page's one quiet control."""

from dash import html

from components import table
from components.coin_extras import extras, keys
from components.controls import (
    box,
    button,
    drawer,
    group,
    keyed,
    menu,
    row,
    setter,
    switch,
)
from components.slots import words
from core.words.examples import EXAMPLES

_OWN_WORDS = {
    "title": (words("Title"), words("A drug trial")),
    "question": (words("Question"), words("Does the drug work?")),
    "success": (words("Success"), words("Recovered")),
    "failure": (words("Failure"), words("Not recovered")),
    "trials": (words("Trials"), words("Patients")),
    "rows": (words("Rows"), words("Treatment")),
}


def layout() -> html.Aside:
    return drawer(
        "more",
        words("More"),
        group(words("The curve"), *extras(), className="when-coin", open=True),
        group(words("The table"), table.settings(), className="when-lawyers", open=True),
        group(words("In a lecture"), *_lecture(), open=True),
        group(words("Download"), *_downloads(), open=True),
        group(words("Your own example"), *_own_words()),
    )


def _lecture() -> list[html.Div]:
    return [
        row(
            keyed("F", button(words("Projector"), "projector", className="with-room")),
            keyed("Q", button(words("QR code"), "qr")),
            keyed("M", setter(words("Hide answers"), "hide=all")),
            setter(words("Hide the curve"), "hide=curve,all", className="when-coin"),
            keyed("N", button(words("Reveal next"), "reveal")),
        ),
        row(*keys(), className="when-coin only-keys"),
        row(switch(words("Use single keys"), "keys"), className="with-keyboard"),
    ]


def _downloads() -> list[html.Div]:
    formats = [button(each.upper(), "download", value=each) for each in ("png", "svg", "csv")]
    figure = html.Div(menu(words("Figure"), {}, id="download-figure"), id="download-choice")
    return [figure, row(*formats)]


def _own_words() -> list[html.Div]:
    ready = [
        button(name, "example", value=f"*=coin&*=lawyers&{link}") for name, link in EXAMPLES.items()
    ]
    *boxes, rows = [
        box(label, field, keyboard="text", placeholder=example, dir="auto")
        for field, (label, example) in _OWN_WORDS.items()
    ]
    return [
        html.Div([*boxes, html.Div(rows, className="when-lawyers")], className="own-words"),
        row(html.Span(words("Made-up examples:"), className="note"), *ready),
    ]
