"""The coin tab: the question, the figure, the flips and the estimates."""

from dash import html
from dash.development.base_component import Component

from components import coin_flips, game, slots
from components.controls import button, row, slider
from components.slots import attributes, steady, words
from core.figures.style import MARKER_PENS, css_stroke
from core.state.view import MARKERS
from core.words.coin_phrases import NAMES

_MEANINGS = {
    "mode": words("The peak of the curve."),
    "median": words("Half the area on each side."),
    "mean": words("The balance point."),
    "rule": words("The textbook’s shortcut to the median."),
}


def layout() -> list[Component]:
    question = slots.text("question", html.H2, className="headline", dir="auto", tabIndex=-1)
    return [
        steady(question, "asking"),
        _plot(),
        game.panel(),
        coin_flips.panel(),
        _estimates(),
    ]


def _plot() -> html.Div:
    guess = slider("guess", className="guess", aria_label=words("Guess"), aria_describedby="advice")
    readout = html.Div(html.Span(), id="readout", hidden=True, className="unless-printed")
    return html.Div([slots.figure("coin"), guess, readout], id="plot")


def _estimates() -> html.Div:
    data = [slots.text("counts"), slots.text("posterior")]
    return html.Div(
        [
            steady(html.P(data, className="data note")),
            steady(html.Div([_card(marker) for marker in MARKERS], className="cards")),
            slots.text("note", html.P, className="why note computed"),
            row(
                button(words("Which is best?"), "game", id="play", className="primary"),
                button(words("Reveal one"), "reveal", id="reveal", hidden=True),
            ),
        ],
        id="estimates",
    )


def _card(marker: str) -> html.Button:
    """Pressing it shows the estimate's picture."""
    pen = MARKER_PENS[marker]
    swatch = html.Span(className="swatch", style=css_stroke(pen))
    working = [slots.text(f"{marker}-formula"), slots.text(f"{marker}-value", html.B)]
    parts = [
        html.B([swatch, NAMES[marker].text], className="name"),
        html.Span(working, className="working"),
        html.Span(_MEANINGS[marker], className="meaning"),
    ]
    state = attributes(data_marker=marker, aria_pressed="false")
    return button(
        parts, "picture", value=marker, className="printed", style={"--pen": pen.colour}, **state
    )
