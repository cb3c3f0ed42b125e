"""The extras, behind the page's one quiet control."""

from typing import Any

from dash import html

from components import download, keys, questions, share
from components.controls import Input, box, prior_controls, row
from components.slots import attributes
from core.state.view import TABS


def layout() -> html.Aside:
    single_keys = html.Label(
        [Input(type="checkbox", data_field="keys"), "Use single keys"], className="field"
    )
    projector = keys.key_button("F", "projector", "Projector", "Fill the screen, with large text")
    return html.Aside(
        [
            _group(
                "Prior, interval and range",
                prior_controls(),
                row(box("Credible interval, %", "level", placeholder="off")),
                row(box("Shade from", "from"), box("to", "to", aria_label="Shade to")),
                className="when-coin",
            ),
            _group(
                "In a lecture",
                row(projector),
                keys.buttons(className="when-coin"),
                single_keys,
            ),
            _group("Download", *download.layout()),
            _group("Try this", *map(questions.layout, TABS), folded=True),
            _group("Share", *share.layout(), folded=True),
        ],
        id="more",
        hidden=True,
        **attributes(aria_label="More"),
    )


def _group(title: str, *children: Any, className: str = "", folded: bool = False) -> html.Details:
    return html.Details(
        [html.Summary(html.H2(title)), *children], className=className, open=not folded
    )
