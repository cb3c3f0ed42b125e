"""The page in a notebook, with the kernel as its way to the engine. See assets/notebook/."""

import json
import re
from functools import cache
from typing import Any
from uuid import uuid4

from anywidget import AnyWidget
from IPython.display import publish_display_data
from traitlets import Any as Anything
from traitlets import List, Unicode, observe, validate

from components.page import layout
from core import engine
from core.api import Comparison, Posterior, checks, result_of, still
from core.state.link import NAMES, names_in, query_in
from delivery.page import ASSETS, Page

_OF_THE_SCREEN = re.compile(r"([\d.]+)[sdl]?vh\b")
_SCREEN = 600
"""The height in pixels that the page lays itself out for. It grows from there as it must."""


class Explorer(AnyWidget):
    """`best_estimates.explore` makes one."""

    link = Anything().tag(sync=True)

    _esm = (ASSETS / "notebook/widget.js").read_text(encoding="utf-8")
    _page = Unicode().tag(sync=True)
    _still = Unicode().tag(sync=True)
    """The class of its still picture."""
    # With these, the figure shows while the kernel is busy, and where there is none.
    _answers: "List[Any]" = List().tag(sync=True)

    def __init__(self, link: object) -> None:
        link = _query(link)
        answers, name = [engine.shipment(link)], f"still-{uuid4().hex}"
        super().__init__(link=link, _page=_page(), _still=name, _answers=answers)
        self.on_msg(self._reply)

    @property
    def result(self) -> Posterior | Comparison:
        """What `posterior` or `compare` gives for the tab and the data on screen.

        While the page shows a bad entry, this raises ValueError with the page's message.
        """
        return result_of(self.link)

    def show(self, text: str) -> None:
        """In two outputs: the widget, and a still picture that the widget hides while it is there.

        In one, a notebook that has lost the widget would not fall back on the picture.
        """
        data, metadata = self._repr_mimebundle_() or ({}, {})
        publish_display_data(data | {"text/plain": text}, metadata)
        # Only the page unpacks a student's task.
        if "task" not in names_in(self.link):
            picture = f'<div class="{self._still}">{still.html(self.link)}</div>'
            publish_display_data({"text/html": picture})

    def __repr__(self) -> str:
        return f"explore({self.link!r})"

    def _ipython_display_(self) -> None:
        self.show(repr(self))

    @property
    def _is_from_the_page(self) -> bool:
        """ipywidgets locks a trait while it takes the browser's value."""
        return "link" in self._property_lock

    @validate("link")
    def _bare_query(self, proposal: Any) -> str:
        # The page explains its own bad entries, and its link keeps them.
        return str(proposal.value) if self._is_from_the_page else _query(proposal.value)

    @observe("link")
    def _ship_answer(self, _: Any) -> None:
        if self.comm and not self._is_from_the_page:
            self._answers = [engine.shipment(self.link)]

    def _reply(self, _: Any, message: dict[str, Any], __: Any) -> None:
        outcome: dict[str, str]
        try:
            outcome = {"reply": json.dumps(engine.answer(message["request"]), allow_nan=False)}
        except Exception as error:
            self.log.exception("No reply to %s", message)
            outcome = {"cause": repr(error)}
        self.send({"id": message["id"], **outcome})


def _query(link: object) -> str:
    """A script sees none of the page's messages, so what the page would pass over is refused."""
    if isinstance(link, Posterior | Comparison):
        return link.link
    if not isinstance(link, str):
        raise ValueError(f'A link is text, such as "h=3&t=9", not {link!r}.')
    query = query_in(link)
    # A whole address may have a course site's own parameters too.
    if "://" not in link and (unknown := names_in(query) - {*NAMES, "trial"}):
        raise ValueError(f'A link has no parameter {min(unknown)!r}. Write one like "h=3&t=9".')
    checks.view_of(query)
    return query


@cache
def _page() -> str:
    """The same for every figure: each is told its link once it has loaded."""
    own = (ASSETS / "notebook/frame.css").read_text(encoding="utf-8")
    given = {"answers": [], "asked": "", "home": ""}
    styles, end, rest = Page(layout(), "notebook.js").html(given).partition("</style>")
    # The frame takes the page's height, so no height in the page may follow the frame's.
    styles = _OF_THE_SCREEN.sub(lambda share: f"{float(share[1]) * _SCREEN / 100}px", styles)
    return styles + own + end + rest
