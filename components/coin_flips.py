"""The panel of flips: a slider for each count, ready counts, and the mystery coin."""

from dash import html

from components import coin_prior, slots
from components.coin_slots import label, named
from components.controls import Input, button, row, setter, slider
from components.slots import words
from core.state.limits import MAX_SEED
from core.state.view import View

_SEEDS = MAX_SEED // 1000


def panel() -> html.Div:
    return html.Div(
        [coin_prior.panel(), _presets(), _count("h"), _count("t"), _mystery()],
        id="flips",
        className="panel",
    )


def counts_link(heads: int, tails: int) -> str:
    return f"h={heads}&t={tails}&mystery=&flips=&truth=&coins="


def _count(field: str) -> html.Div:
    marks = html.Span(className="coins"), html.Span(className="end unless-projecting")
    track = slider(field, *marks, thumb=html.Span(className="imaginary"), className="track")
    entry = Input(
        type="text", inputMode="numeric", data_field=field, data_count="", **named(f"{field}-box")
    )
    stepper = [
        button("−", "add", data_count=field, data_step=-1, **named(f"{field}-fewer")),
        html.Div(entry),
        button("+", "add", data_count=field, data_step=1, **named(f"{field}-more")),
    ]
    return html.Div(
        [
            label(f"{field}-name", html.Label, htmlFor=f"{field}-slider", dir="auto"),
            track,
            html.Div(stepper, className="stepper"),
        ],
        className="count",
    )


def _presets() -> html.Div:
    def ready(title: str, heads: int, tails: int, kind: str = "") -> html.Button:
        return setter(title, counts_link(heads, tails), className=f"quiet {kind}")

    return html.Div(
        [
            ready(words("Textbook"), View.heads, View.tails, "textbook"),
            ready(words("Balanced"), 6, 6),
            ready(words("1 and 20"), 1, 20),
            button(words("10× data"), "tenfold", className="quiet"),
            ready(words("No data"), 0, 0),
            button(label("mystery-title"), "mystery", className="quiet", data_limit=_SEEDS),
        ],
        className="presets unless-projecting unless-printed",
    )


def _mystery() -> html.Div:
    flips = [button(slots.text(f"flip-{count}"), "flip", data_step=count) for count in (1, 10, 100)]
    others = [
        setter(words("Reveal the truth"), "truth=1", aria_pressed="false"),
        button(words("New mystery"), "mystery", className="quiet", data_limit=_SEEDS),
        button(words("Keep these counts"), "keep-counts", className="quiet"),
    ]
    return html.Div([label("mystery-about", html.P), row(*flips, *others)], className="mystery")
