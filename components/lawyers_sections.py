"""The sections that core/tabs/sections/ declares: words on the left, and evidence on the right."""

from collections.abc import Callable, Sequence

from dash import html
from dash.development.base_component import Component

from components import slots
from components.controls import box, button, menu, prior_controls, row
from components.lawyers_handles import own_figure
from components.slots import attributes, words
from core.state.limits import MAX_SEED
from core.tabs.section import Part
from core.tabs.sections import SECTIONS

_CONTROLS: dict[str, Callable[[], Component]] = {
    "prior": prior_controls,
    "gathered": lambda: html.P(id="gathered", className="computed"),
    "run": lambda: row(
        box(words("Draws"), "draws", keyboard="numeric", className="wide"),
        box(words("Seed"), "seed", keyboard="numeric"),
        button(words("Run again"), "run-again", data_limit=MAX_SEED),
    ),
}
_KINDS: dict[str, Callable[[Part], Component]] = {
    "text": lambda part: slots.text(part.name, html.P, className="computed"),
    "paragraphs": lambda part: slots.paragraphs(part.name),
    "note": lambda part: slots.paragraphs(part.name, "note"),
    "formula": lambda part: slots.formula(part.name),
    "grid": lambda part: slots.grid(part.name, part.title.text),
    "figure": lambda part: slots.figure(part.name),
    "plot": lambda part: html.Div(own_figure(part.name, "computed"), className="plot"),
    "menu": lambda part: menu(
        part.title.text, {key: it.text for key, it in part.choices.items()}, data_field=part.name
    ),
    "controls": lambda part: _CONTROLS[part.name](),
}


def layout() -> list[Component]:
    buttons, panels = [], []
    for name, section in SECTIONS.items():
        title, controls = section.title.text, f"{name}-section"
        buttons.append(
            button(title, "section", value=name, className="quiet", aria_controls=controls)
        )
        halves = _half(section.words, "words"), _half(section.evidence, "evidence")
        narrow, wide = section.height
        declared = attributes(
            data_section=name, data_narrow=narrow, data_wide=wide, aria_label=title
        )
        heading = html.H3(title, className="when-printed")
        panels.append(
            html.Section([heading, *halves], id=f"{name}-section", hidden=True, **declared)
        )
    assumption = slots.steady(slots.text("assumption", html.P), "assumption note")
    line = row(*buttons, assumption, className="section-buttons")
    return [line, html.Div(panels, className="sections")]


def _half(parts: Sequence[Part], className: str) -> html.Div:
    return html.Div([_KINDS[part.kind](part) for part in parts], className=className)
