"""The kinds of slot that the coin's panels share."""

from dash import html
from dash.development.base_component import Component

from components import slots
from core.state.view import View
from core.words.coin_labels import control_labels

_LABELS = control_labels(View())


def label(name: str, element: object = html.Span, **others: object) -> Component:
    """A text that follows the instructor's own words."""
    return slots.text(name, element, _LABELS[name], **others)


def named(name: str) -> dict[str, str]:
    return {"aria_label": _LABELS[name], "data_named": name}
