"""The coin's controls under More."""

from dash import html

from components.coin_flips import counts_link
from components.coin_slots import label
from components.controls import (
    box,
    button,
    keyed,
    menu,
    prior_controls,
    row,
    setter,
    switch,
)
from components.slots import words

_INTERVALS = {"central": words("central"), "hdi": words("highest density")}


def extras() -> list[html.Div]:
    pin = button(words("Pin curve"), "pin", title=words("Keep this curve as a faint reference"))
    return [
        prior_controls(),
        row(
            box(words("Credible interval, %"), "level", placeholder=words("off")),
            menu(words("Kind"), _INTERVALS, data_field="interval"),
        ),
        row(box(words("Shade from"), "from"), box(words("Shade to"), "to")),
        row(switch(words("Zoom"), "zoom"), switch(words("+2/+2 rule"), "rule")),
        row(switch(words("Standard deviation"), "sd")),
        row(box(words("Predict the next"), "next", keyboard="numeric", placeholder=words("off"))),
        row(keyed("P", pin), keyed("U", setter(words("Unpin"), "pin=&pinprior="))),
    ]


def keys() -> list[html.Button]:
    return [
        keyed("H", button(label("h-more"), "add", data_count="h", data_step=1)),
        keyed("T", button(label("t-more"), "add", data_count="t", data_step=1)),
        keyed("R", setter(words("Clear"), counts_link(0, 0))),
        keyed("G", button(words("Game"), "game")),
    ]
