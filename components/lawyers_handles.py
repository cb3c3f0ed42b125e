"""What one drags and draws on the Lawyers tab. assets/lawyers/ wires it."""

import json

from dash import html

from components import slots
from components.controls import button, setter, slider
from components.slots import attributes, words
from core.state.limits import MAX_WORLDS
from core.tabs.lawyers_frames import SLIDERS
from core.tabs.lawyers_plots import blank_plot


def plots() -> html.Div:
    both = [
        html.Div(
            [slots.text(f"title-{name}", html.P, className="note"), own_figure(name)],
            className=f"plot {name}",
        )
        for name in ("densities", "cdfs")
    ]
    # It shares the title's line, so it needs a short label in every language.
    turn = button(
        words("⇄ CDF"), "turn-plot", className="quiet", aria_label=words("CDF"),
        aria_pressed="false",
    )  # fmt: skip
    blank = attributes(data_blank=json.dumps(blank_plot(), separators=(",", ":")))
    return html.Div([*both, turn], className="plots", **blank)


def reaching() -> html.Div:
    parts = [
        html.P(words("Drag the slider, or along a plot, to set a threshold."), className="hint"),
        html.Div(html.Div([html.B(), html.Ul()], className="steady"), className="chances"),
        setter("×", "at=&open=target", className="icon", aria_label=words("Remove the threshold")),
    ]
    return html.Div(parts, id="reaching")


def own_figure(name: str, className: str = "") -> html.Div:
    return slots.figure(name, className, data_own="")


def record() -> html.Div:
    name = html.P([html.Span(className="swatch"), html.B(id="record-name", dir="auto")])
    title = html.Div([name, slots.steady(html.P(id="record-details"), "note")])
    sliders = [_slider(name) for name in SLIDERS]
    return html.Div([title, *sliders], id="record", role="group")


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
    before = words("In each world, every row draws one true rate from its curve.")
    after = words("± is how far chance may move a share, 19 times in 20.")
    notes = [html.P(before, className="note before"), html.P(after, className="note after")]
    return html.Div(
        [
            button(words("Draw one world"), "draw-worlds", value=1, className="primary"),
            button(words("Draw 10"), "draw-worlds", value=10),
            button(words("Draw 1,000"), "draw-worlds", value=1000),
            html.Div([html.P(id="world", className="looked-up"), *notes]),
            button("×", "forget-worlds", className="icon", aria_label=words("Forget these worlds")),
        ],
        id="worlds",
        className="row",
        **attributes(data_limit=MAX_WORLDS),
    )
