""" "Next flips": the bars of the prediction, with a slider for how many flips it covers."""

from dash import html

from components import slots
from components.coin_slots import label
from components.controls import segmented, setter, slider
from components.slots import steady, words
from core.state.view import EVENTS


def panel() -> html.Div:
    answer = html.P([slots.text("next-event", dir="auto"), " ", slots.text("next-chance", html.B)])
    bar = slider("count", aria_label=words("Selected bar"))
    hint = html.Span(
        [" ", html.Span(words("Press a bar to choose it."))],
        className="unless-printed unless-projecting",
    )
    events = [
        setter(
            [slots.text(f"next-{event}"), " ", slots.text(f"next-{event}-chance", html.B)],
            f"event={event}",
            aria_pressed="false",
            className="printed",
        )
        for event in EVENTS
    ]
    flips = [
        label("next-name", html.Label, htmlFor="next-slider"),
        slider("next"),
        steady(slots.text("next-flips", html.P), "value"),
    ]
    return html.Div(
        [
            steady(answer, "answer of-count looked-up"),
            html.Div([slots.figure("next", "computed looked-up"), bar], id="next-plot"),
            steady(segmented(words("Event"), *events), "events of-count looked-up"),
            html.Div(flips, className="how-many"),
            steady(
                html.P([slots.text("next-note"), hint], className="note"),
                "aside of-count looked-up",
            ),
        ],
        id="next",
    )
