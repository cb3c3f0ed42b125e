"""The sections that core/tabs/sections/ declares: the strip that chooses one, and their panels."""

from collections.abc import Callable, Sequence

from dash import html
from dash.development.base_component import Component

from components import lawyers_handles, slots
from components.controls import box, button, menu, row, slider
from components.lawyers_handles import own_figure
from components.slots import attributes, words
from core.state.limits import MAX_SEED
from core.tabs.section import Part, Section
from core.tabs.sections import SECTIONS

_CONTROLS: dict[str, Callable[[], Component]] = {
    "record": lawyers_handles.record,
    "worlds": lawyers_handles.worlds,
    "reaching": lawyers_handles.reaching,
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
    "slider": lambda part: html.Div(
        [html.Label(part.title.text, htmlFor=f"{part.name}-slider"), slider(part.name)],
        className="dial",
        **attributes(data_slider=part.name),
    ),
    "controls": lambda part: _CONTROLS[part.name](),
}


def layout(opener: Component, own_table: Component) -> list[Component]:
    """The strip ends with the `opener` of the table's own tools."""
    groups: dict[str, list[str]] = {}
    for name, section in SECTIONS.items():
        groups.setdefault((section.group or section.title).text, []).append(name)
    named = attributes(aria_label=words("What to do"))
    strip = [*(_choice(title, names) for title, names in groups.items()), opener]
    inner = [
        html.Div(
            [_choice(SECTIONS[name].title.text, [name]) for name in names],
            className="strip inner", role="group", hidden=True, **attributes(aria_label=title),
        )
        for title, names in groups.items()
        if names[1:]
    ]  # fmt: skip
    handles = [_panel(name, it) for name, it in SECTIONS.items() if not it.fill]
    computed = [_panel(name, it) for name, it in SECTIONS.items() if it.fill]
    return [
        html.Div(
            [html.Div(strip, className="strip", role="group", **named), *inner], className="strips"
        ),
        own_table,
        html.Div(handles, className="handles"),
        html.Div(computed, className="sections"),
    ]


def _choice(title: str, names: list[str]) -> html.Button:
    """It opens the first of these, and stands for them all."""
    return button(title, "section", value=" ".join(names), className="quiet", aria_pressed="false")


def _panel(name: str, section: Section) -> html.Section:
    title, (narrow, wide) = section.title.text, section.height
    declared = attributes(
        data_section=name, data_narrow=narrow, data_wide=wide, aria_label=title,
        data_parameters=" ".join(section.parameters), data_brings=section.brings,
    )  # fmt: skip
    declared |= {"id": f"{name}-section", "hidden": True}
    said = _half(section.words, "words")
    if not section.fill:
        return html.Section(said, className="panel", **declared)
    heading = html.H3(title, className="when-printed")
    return html.Section([heading, said, _half(section.evidence, "evidence")], **declared)


def _half(parts: Sequence[Part], className: str) -> html.Div:
    return html.Div([_KINDS[part.kind](part) for part in parts], className=className)
