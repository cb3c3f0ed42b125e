"""The coin tab."""

from dash import html
from dash.development.base_component import Component

from components import keys, slots
from components.controls import Input, button, row, setter
from components.panel import Answer
from core.figures.coin import coin_figure
from core.figures.style import MARKER_PENS, css_stroke
from core.state.limits import MAX_COUNT, SLIDER_COUNT
from core.state.request import Request
from core.state.view import MARKERS, View
from core.words import coin


def layout() -> list[html.Div]:
    presets = [
        setter(name, f"h={heads}&t={tails}") for name, (heads, tails) in coin.PRESETS.items()
    ]
    heading: list[Component | str] = [
        slots.text("flips"),
        " ",
        slots.text("posterior", className="posterior"),
    ]
    return [
        slots.figure("coin", className="live"),
        html.Div(
            [
                _slider("Heads", "h", "head"),
                _slider("Tails", "t", "tail"),
                row(*presets, className="presets"),
            ],
            className="counts",
        ),
        html.Div(
            [
                html.H2(heading, className="live"),
                html.Ul([_estimate(marker) for marker in MARKERS], className="live"),
                slots.paragraphs("coin", "sentences"),
                button("Reveal one", "reveal", className="when-hidden"),
            ],
            className="estimates",
        ),
        keys.buttons(className="when-projecting"),
    ]


def fill(request: Request, view: View) -> Answer:
    description = coin.description(view)
    return {
        "figures": {"coin": (coin_figure(view, request.frame("coin")), description)},
        "texts": coin.readouts(view),
        "paragraphs": {"coin": coin.sentences(view)},
        "status": description,
    }


def _slider(title: str, field: str, flip: str) -> html.Div:
    slider = Input(
        type="range", id=f"{field}-slider", min=0, max=SLIDER_COUNT,
        data_count=field, data_usual=SLIDER_COUNT, data_limit=MAX_COUNT,
    )  # fmt: skip
    entry = Input(
        type="text", inputMode="numeric", data_field=field, aria_label=f"Number of {flip}s"
    )
    more = button("+1", flip, aria_label=f"+1 {flip}")
    return row(
        html.Label(title, htmlFor=f"{field}-slider"), slider, entry, more, className="slider"
    )


def _estimate(marker: str) -> html.Li:
    pen = MARKER_PENS[marker]
    swatch = html.Span(className="swatch", style=css_stroke(pen))
    working = [slots.text(f"{marker}-formula"), slots.text(f"{marker}-value", html.B)]
    return html.Li(
        [
            html.B([swatch, coin.NAMES[marker]], style={"color": pen.colour}),
            html.Span(working, className="working"),
            html.Span(coin.GOOD_FOR[marker], className="good-for"),
        ],
        **slots.attributes(data_marker=marker),
    )
