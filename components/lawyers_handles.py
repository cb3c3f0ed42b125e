"""What one drags and draws on the Lawyers tab. assets/lawyers/ wires it."""

from dash import html

from components import slots
from components.controls import button, setter, slider
from components.slots import attributes, words
from core.state.limits import MAX_WORLDS


def plots() -> list[html.Div]:
    both = [
        html.Div(
            [slots.text(f"title-{name}", html.P, className="note"), own_figure(name)],
            className=f"plot {name}",
        )
        for name in ("densities", "cdfs")
    ]
    threshold = slider("at", aria_label=words("Threshold"))
    reaching = [
        html.P(words("What rate do you need? Drag the dot along the axis."), className="hint"),
        html.Div(html.Div([html.B(), html.Ul()], className="steady"), className="chances"),
        setter("×", "at=", className="icon", aria_label=words("Remove the threshold")),
        button(words("CDF"), "turn-plot", aria_pressed="false"),
    ]
    return [
        html.Div(both, className="plots"),
        threshold,
        html.Div(reaching, id="reaching"),
    ]


def own_figure(name: str, className: str = "") -> html.Div:
    return slots.figure(name, className, data_own="")


def record() -> html.Div:
    title = [
        html.Span(className="swatch"),
        html.B(id="record-name", dir="auto"),
        html.Span(id="record-details", className="note computed"),
    ]
    sliders = [_slider(name) for name in ("won", "lost", "length")]
    return html.Div(
        [html.P(title), *sliders], id="record", className="panel unless-printed", role="group"
    )


def _slider(name: str) -> html.Div:
    fewer, more = (
        button(sign, "step", value=step, data_name=name, className="icon")
        for sign, step in (("−", -1), ("+", 1))
    )
    label = slots.text(f"slider-{name}", html.Label, htmlFor=f"{name}-slider", dir="auto")
    value = html.Span(className="value", **attributes(aria_hidden="true"))
    parts = [html.P([label, value]), fewer, slider(name), more]
    return html.Div(parts, **attributes(data_handle=name))


def worlds() -> html.Div:
    return html.Div(
        [
            button(words("Draw one world"), "draw-worlds", value=1, className="primary"),
            button(words("Draw 10"), "draw-worlds", value=10),
            button(words("Draw 1,000"), "draw-worlds", value=1000),
            html.P(id="world", className="looked-up"),
            setter("×", "worlds=", className="icon", aria_label=words("Forget these worlds")),
        ],
        id="worlds",
        className="row",
        **attributes(data_limit=MAX_WORLDS),
    )
