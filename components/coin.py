"""The coin tab: the question, the figure, the flips and the estimates."""

from dash import html
from dash.development.base_component import Component

from components import coin_flips, coin_next, game, slots
from components.coin_slots import label
from components.controls import button, slider
from components.slots import attributes, steady, words
from core.figures.style import MARKER_PENS, css_stroke
from core.state.view import MARKERS
from core.tabs.coin_next import FIRST_FLIPS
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
        coin_flips.panel(),
        _side(),
    ]


def _plot() -> html.Div:
    guess = slider("guess", className="guess", aria_label=words("Guess"), aria_describedby="advice")
    readout = html.Div(html.Span(), id="readout", hidden=True, className="unless-printed")
    return html.Div([slots.figure("coin"), guess, readout], id="plot")


def _side() -> html.Div:
    """One activity at a time."""
    names = {
        "estimates": words("Estimates"),
        "game": words("Which is best?"),
        "next": label("next-name"),
    }
    choices = [
        button(title, "activity", value=name, aria_pressed="false", data_flips=FIRST_FLIPS)
        for name, title in names.items()
    ]
    named = attributes(aria_label=words("Activity"))
    activities = html.Div(
        choices, id="activities", className="unless-printed", role="group", **named
    )
    reveal = button(words("Reveal one"), "reveal", id="reveal", className="primary", hidden=True)
    return html.Div([activities, _estimates(), game.panel(), coin_next.panel(), reveal], id="side")


def _estimates() -> html.Div:
    cards = html.Div([_card(marker) for marker in MARKERS], className="cards")
    note = slots.text("note", html.P, className="note")
    return html.Div([steady(cards), steady(note, "why")], id="estimates")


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
