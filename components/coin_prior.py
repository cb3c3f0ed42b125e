"""The update from prior to posterior in one line, and the sliders that its prior opens."""

from dash import html

from components import slots
from components.controls import button, row, slider
from components.slots import steady, words
from core.state.limits import MAX_PRIOR

_SHAPES = {"a": words("Prior a"), "b": words("Prior b")}


def panel() -> html.Div:
    prior = button(
        slots.text("prior-name"),
        "open-prior",
        className="printed",
        aria_expanded="false",
        aria_controls="prior-settings",
    )
    data = html.Span(["+ ", slots.text("counts", dir="auto")])
    posterior = html.Span(["→ ", slots.text("posterior", html.B)])
    update = html.P(
        [prior, data, posterior, slots.text("sd", className="note")], className="update"
    )
    shapes = [
        html.Div(
            [
                html.Label(name, htmlFor=f"prior-{shape}-slider"),
                slider(f"prior-{shape}"),
                html.Span(className="value"),
            ]
        )
        for shape, name in _SHAPES.items()
    ]
    again = button(
        words("Use as the next prior"), "next-prior", className="quiet", data_most=MAX_PRIOR
    )
    about = steady(slots.text("prior-about", html.P, className="note"))
    settings = [html.Div(shapes, id="prior-shapes"), row(about, again)]
    return html.Div(
        [steady(update), html.Div(settings, id="prior-settings", hidden=True)], id="prior"
    )
