"""The update from prior to posterior in one line, and the sliders that its prior opens."""

from dash import html

from components import slots
from components.controls import Input, button, slider
from components.slots import steady, words
from core.state.limits import MAX_PRIOR

_SHAPES = {
    "a": (words("Prior a"), words("The prior’s a")),
    "b": (words("Prior b"), words("The prior’s b")),
}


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
    again = button(words("Use as the next prior"), "next-prior", hidden=True, data_most=MAX_PRIOR)
    update = html.P(
        [prior, data, posterior, slots.text("sd", className="note"), again], className="update"
    )
    shapes = [
        html.Div(
            [
                html.Label(name, htmlFor=f"prior-{shape}-slider"),
                slider(f"prior-{shape}"),
                Input(type="text", inputMode="decimal", aria_label=box),
            ]
        )
        for shape, (name, box) in _SHAPES.items()
    ]
    about = steady(slots.text("prior-about", html.P, className="note"))
    settings = [html.Div(shapes, id="prior-shapes"), about]
    return html.Div(
        [steady(update), html.Div(settings, id="prior-settings", hidden=True)], id="prior"
    )
