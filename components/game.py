""" "Which is best?": a penalty for being wrong, coins drawn from the curve, and the score."""

from dash import html

from components import slots
from components.coin_slots import label
from components.controls import button, row, segmented, setter
from components.slots import attributes, steady, words
from core.figures.style import GUESS, MARKER_PENS
from core.state.limits import MAX_COINS, MAX_SEED
from core.words.coin_phrases import PENALTY_NAMES, PLAYERS


def panel() -> html.Div:
    penalties = [
        setter(title.text, f"penalty={name}", aria_pressed="false")
        for name, title in PENALTY_NAMES.items()
    ]
    draws = [
        button(label("draw"), "draw", value=1, className="primary"),
        button(words("10"), "draw", value=10, aria_label=words("Draw 10")),
        button(words("1,000"), "draw", value=1000, aria_label=words("Draw 1,000")),
    ]
    locked, guessing = attributes(data_stage="locked"), attributes(data_stage="guessing")
    said = [slots.text("rule", html.P, className="note"), slots.text("advice", html.P, id="advice")]
    notes = [slots.text("luck", html.B), label("dots")]
    limits = attributes(data_most=MAX_COINS, data_seeds=MAX_SEED)
    offer = words("The three estimates differ most clearly at these counts")
    return html.Div(
        [
            segmented(words("Penalty"), *penalties),
            steady(html.Div(said, className="task")),
            button(words("Lock in"), "lock-in", className="primary", **guessing),
            html.Div(draws, id="draws", className="row", **locked, **limits),
            _scoreboard(),
            steady(html.P(notes, className="luck note"), **locked),
            row(
                button(words("Guess again"), "again", **locked),
                button(words("Try 1 and 20"), "clearest", id="clearest", title=offer),
                button(words("Close"), "game", className="quiet"),
            ),
        ],
        id="game",
    )


def _scoreboard() -> html.Div:
    head = [
        html.Th(words("Loss"), scope="col"),
        html.Th(html.Span(words("over the best")), scope="col", className="excess"),
        slots.text("scored", html.Th, scope="col", className="so-far"),
        html.Th(words("long run"), scope="col"),
    ]
    rows = [
        html.Tr(
            [
                html.Th(name.text, scope="row"),
                html.Td(html.Div(className="bar")),
                html.Td(className="loss so-far"),
                html.Td(className="loss"),
            ],
            style={"--pen": MARKER_PENS.get(player, GUESS).colour},
            **attributes(data_player=player),
        )
        for player, name in PLAYERS.items()
    ]
    table = html.Table([html.Thead(html.Tr(head)), html.Tbody(rows)])
    return steady(html.Div(table, id="scoreboard", className="grid"))
