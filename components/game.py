""" "Which is best?": a penalty for being wrong, coins drawn from the curve, and the score."""

from dash import html

from components import slots
from components.coin_flips import label
from components.controls import button, row, segmented, setter
from components.slots import attributes, words
from core.figures.style import INK, MARKER_PENS
from core.state.limits import MAX_COINS
from core.words.coin_phrases import NAMES, PENALTY_NAMES

_PLAYERS = {"you": (words("you"), INK)} | {
    name: (NAMES[name].text, MARKER_PENS[name].colour) for name in ("mode", "median", "mean")
}


def panel() -> html.Div:
    penalties = [
        setter(title.text, f"penalty={name}", aria_pressed="false")
        for name, title in PENALTY_NAMES.items()
    ]
    draws = [
        button(label("draw"), "draw", value=1, className="primary"),
        button(words("Draw 10"), "draw", value=10),
        button(words("Draw 1,000"), "draw", value=1000),
    ]
    locked, guessing = attributes(data_stage="locked"), attributes(data_stage="guessing")
    said = [slots.text("rule", html.P, className="note"), slots.text("advice", html.P)]
    notes = [slots.text("luck", html.B), label("dots")]
    return html.Div(
        [
            segmented(words("Penalty"), *penalties),
            html.Div(said, className="task computed steady"),
            button(words("Lock in"), "lock-in", className="primary", **guessing),
            html.Div(
                draws, id="draws", className="row", **locked, **attributes(data_most=MAX_COINS)
            ),
            _scoreboard(),
            html.P(notes, className="luck note computed steady", **locked),
            row(
                button(words("Guess again"), "again", **locked),
                button(words("Try 1 and 20, where they differ most"), "clearest", id="clearest"),
                button(words("Close"), "game", className="quiet"),
            ),
        ],
        id="game",
    )


def _scoreboard() -> html.Div:
    head = [
        html.Th(words("Loss: less is better"), scope="col", colSpan=2),
        slots.text("scored", html.Th, scope="col", className="so-far"),
        html.Th(words("long run"), scope="col"),
    ]
    rows = [
        html.Tr(
            [
                html.Th(name, scope="row"),
                html.Td(html.Div(className="bar")),
                html.Td(className="loss so-far"),
                html.Td(className="loss"),
            ],
            style={"--pen": colour},
            **attributes(data_player=player),
        )
        for player, (name, colour) in _PLAYERS.items()
    ]
    table = html.Table([html.Thead(html.Tr(head)), html.Tbody(rows)])
    return html.Div(table, id="scoreboard", className="grid computed steady")
