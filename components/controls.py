"""Native controls. assets/page/controls.js wires them by their data attributes."""

from collections.abc import Mapping
from typing import Any

from dash import html
from dash.development.base_component import Component

from components.slots import attributes, words
from core.state.prior import JEFFREYS, UNIFORM, write_prior


class Input(Component):
    """A plain <input>. `dash.html` has none, and `dcc.Input` needs React and takes no ARIA."""

    _namespace = "best_estimates"
    _type = "Input"

    def __init__(self, **props: object) -> None:
        self._prop_names = self.available_properties = ["attributes"]
        self._valid_wildcard_attributes = self.available_wildcard_properties = []
        named = attributes(autoComplete="off", **props)
        super().__init__(attributes=named)  # type: ignore[no-untyped-call]


class Svg(Input):
    """An inline picture, which takes the colour of its text in forced colours too."""

    _type = "Svg"

    def __init__(self, *children: Component, **props: object) -> None:
        self._prop_names = self.available_properties = ["attributes", "children"]
        self._valid_wildcard_attributes = self.available_wildcard_properties = []
        Component.__init__(self, attributes=attributes(**props), children=list(children))  # type: ignore[no-untyped-call]


class Path(Svg):
    _type = "Path"


def glyph(outline: str) -> Svg:
    """An icon, from a path on a grid of 24 by 24."""
    return Svg(Path(d=outline), viewBox="0 0 24 24", className="glyph", aria_hidden="true")


def button(label: Any, action: str, **others: object) -> html.Button:
    """A button that runs one of the named actions."""
    return html.Button(label, type="button", **attributes(data_action=action, **others))


def setter(label: Any, parameters: str, **others: object) -> html.Button:
    """A button that sets link parameters. An empty value goes back to the default."""
    return html.Button(label, type="button", **attributes(data_set=parameters, **others))


def box(label: str, field: str, keyboard: str = "decimal", **others: object) -> html.Label:
    """A labelled text box for one link parameter."""
    entry = Input(type="text", inputMode=keyboard, data_field=field, **others)
    return html.Label([label, entry], className="field")


def slider(
    name: str, *marks: Component, thumb: Any = None, className: str = "", **others: object
) -> html.Div:
    """For assets/page/slider.js. Its `marks` lie on the rail, and `thumb` rides by the thumb."""
    carriage = html.Span([html.I(className="thumb"), thumb], className="carriage")
    drawn = html.Div([*marks, carriage], **attributes(aria_hidden="true"))
    native = Input(type="range", id=f"{name}-slider", **others)
    return html.Div([native, drawn], className=f"slider {className}")


def menu(label: str, choices: Mapping[str, str], **others: object) -> html.Div:
    options = [html.Option(title, value=value) for value, title in choices.items()]
    select = html.Select(options, **attributes(aria_label=label, **others))
    return html.Div([html.Span(label, **attributes(aria_hidden="true")), select], className="field")


def row(*children: Any, className: str = "") -> html.Div:
    return html.Div(list(children), className=f"row {className}")


def segmented(label: str, *choices: html.Button) -> html.Div:
    """One choice among a few. Give each button `aria_pressed`."""
    named = attributes(aria_label=label)
    return html.Div(list(choices), className="segmented", role="group", **named)


def switch(label: str, field: str) -> html.Label:
    return html.Label([Input(type="checkbox", data_field=field), label], className="field")


def keyed(key: str, control: html.Button) -> html.Button:
    """The button with a single key that presses it. That is also how the page lists its keys."""
    hint = html.Kbd(key, **attributes(aria_hidden="true"))
    control.children = [hint, html.Span(control.children)]
    setattr(control, "data-key", key)
    return control


def prior_controls() -> html.Div:
    return html.Div(
        [
            html.Span(words("Prior"), className="field"),
            setter(words("Uniform"), f"prior={write_prior(UNIFORM)}", aria_pressed="false"),
            setter(words("Jeffreys"), f"prior={write_prior(JEFFREYS)}", aria_pressed="false"),
            box(
                words("Beta"), "prior", keyboard="text", placeholder=words("a, b"),
                aria_label=words("Prior: Beta(a, b)"),
                data_optional=f"{write_prior(UNIFORM)} {write_prior(JEFFREYS)}",
            ),
        ],
        className="row unless-printed",
        role="group",
        **attributes(aria_label=words("Prior")),
    )  # fmt: skip


def drawer(name: str, title: str, *children: Any) -> html.Aside:
    """A side panel, which an `opener` shows. assets/page/drawers.js keeps one open at a time."""
    close = button(
        glyph("M6 6l12 12M18 6L6 18"), "shut", className="icon", aria_label=words("Close")
    )
    top = html.Div([html.H2(title, tabIndex=-1), close], className="top")
    named = attributes(aria_label=title)
    return html.Aside([top, *children], id=name, className="drawer", hidden=True, **named)


def opener(name: str, label: Any, className: str = "", **others: object) -> html.Button:
    state = {"aria_expanded": "false", "aria_controls": name, "value": name, "data_once": ""}
    return button(label, "drawer", className=f"quiet {className}", **state, **others)


def group(title: str, *children: Any, **others: Any) -> html.Details:
    """A part of a drawer that folds away."""
    return html.Details([html.Summary(html.H3(title)), *children], **others)
