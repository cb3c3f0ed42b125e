"""How a panel talks to the page.

Each panel has one Dash callback, from a request store to an answer store. assets/session.js
writes the request, and shows the answer only if nothing has changed since. Dash alone would show
a late answer in the middle of a drag, because a drag starts no newer callback.
"""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, NamedTuple, TypedDict

from dash import ClientsideFunction, Dash, Input, Output, dcc

from core.figures.style import Figure
from core.state.cost import is_costly
from core.state.request import Request, Settled, settle

Admit = Callable[[], AbstractContextManager[None]]


class Answer(TypedDict, total=False):
    """What to show. The first five are keyed by the slots that components/slots.py makes."""

    texts: dict[str, str]
    paragraphs: dict[str, list[str]]
    grids: dict[str, dict[str, Any]]
    formulas: dict[str, list[tuple[str, str]]]
    figures: dict[str, tuple[Figure, str]]
    """Each with its text equivalent."""
    rows: list[dict[str, Any]]
    status: str
    """Read out by a screen reader."""
    link: str
    fields: dict[str, str]
    problems: list[dict[str, str]]
    reading: str
    file: dict[str, Any]


class Panel(NamedTuple):
    name: str
    fill: Callable[[Request, Settled], Answer]

    @property
    def request_id(self) -> str:
        return f"{self.name}-request"

    @property
    def answer_id(self) -> str:
        return f"{self.name}-answer"

    def stores(self) -> list[dcc.Store]:
        return [dcc.Store(id=self.request_id), dcc.Store(id=self.answer_id)]


def connect(app: Dash, panels: Sequence[Panel], admit: Admit) -> dict[str, str]:
    """Register the callbacks, and return the request store of each answer store."""
    for panel in panels:
        app.callback(
            Output(panel.answer_id, "data"),
            Input(panel.request_id, "data"),
            prevent_initial_call=True,
        )(_callback(panel, admit))
        app.clientside_callback(
            ClientsideFunction("session", "receive"),
            Input(panel.answer_id, "data"),
            prevent_initial_call=True,
        )
    app.clientside_callback(ClientsideFunction("session", "start"), Input("page", "id"))
    return {panel.answer_id: panel.request_id for panel in panels}


def _callback(panel: Panel, admit: Admit) -> Callable[[dict[str, Any]], dict[str, object]]:
    def answer(data: dict[str, Any]) -> dict[str, object]:
        request = Request.model_validate(data)
        with admit() if is_costly(panel.name, request) else nullcontext():
            filled = panel.fill(request, settle(request))
        return {"panel": panel.name, "serial": request.serial, **filled}

    return answer
