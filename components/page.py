"""The whole page: its header, tabs, messages and footer."""

from typing import Any

from dash import html
from dash.development.base_component import Component

from components import coin, download, keys, lawyers, more
from components.controls import button, setter
from components.panel import Answer, Panel
from components.slots import attributes
from core.state import limits
from core.state.link import write_link
from core.state.parameters import PARAMETERS
from core.state.request import Request, Settled

_TABS = {"coin": coin, "lawyers": lawyers}
_OFFLINE = (
    "The server cannot be reached, so the marked parts are out of date. "
    "What you enter is kept, and the page will catch up by itself."
)


def layout() -> html.Div:
    panels = [
        html.Div(
            tab.layout(),
            id=name,
            role="tabpanel",
            className=f"when-{name}",
            **attributes(aria_label=name.title()),
        )
        for name, tab in _TABS.items()
    ]
    page = html.Div(
        [
            _header(),
            html.Div(id="problems", className="problems", role="alert"),
            html.Main(panels, **attributes(data_panel=PAGE.name)),
            more.layout(),
            _footer(),
            html.Div(id="offline", role="status", **attributes(data_message=_OFFLINE)),
            html.Div(id="status", role="status", className="unseen"),
            *(store for panel in PANELS for store in panel.stores()),
        ],
        id="page",
        **attributes(
            data_longest_link=limits.MAX_LINK_LENGTH,
            data_longest_paste=limits.MAX_PASTE_LENGTH,
            data_longest_typed=limits.MAX_TYPED_LENGTH,
        ),
    )
    # Dash counts the clicks on anything that has an id, at the price of a React pass each.
    named: list[Any] = [page, *(page[name] for name in page)]
    for component in named:
        if "disable_n_clicks" in component.available_properties:
            component.disable_n_clicks = True
    return page


def fill(request: Request, settled: Settled) -> Answer:
    view = settled.view
    answer: Answer = _TABS[view.tab].fill(request, view)
    answer["link"] = write_link(view)
    answer["fields"] = {name: parameter.write(view) for name, parameter in PARAMETERS.items()}
    answer["problems"] = [problem._asdict() for problem in settled.problems]
    answer["reading"] = settled.reading
    return answer


def _header() -> html.Header:
    tabs = [
        setter(name.title(), f"tab={name}", role="tab", aria_controls=name, aria_selected="false")
        for name in _TABS
    ]
    return html.Header(
        [
            html.H1("Best Estimates"),
            html.Div(tabs, role="tablist", **attributes(aria_label="Examples")),
            keys.key_button(
                "F", "projector", "exit", "Leave projector mode", "when-projecting quiet"
            ),
            button("More", "more", className="quiet", aria_expanded="false", aria_controls="more"),
        ]
    )


def _footer() -> html.Footer:
    def link(title: str, address: str, **others: object) -> Component:
        return html.A(title, href=address, target="_blank", rel="noopener", **attributes(**others))

    def detail(*children: str | Component) -> html.Span:
        return html.Span(list(children), className="detail")

    return html.Footer(
        [
            link("Open the full page", "./", id="full-page", className="when-embedded"),
            html.Span(
                [
                    "Coin after Brian Blais, ",
                    html.Cite("Statistical Inference for Everyone"),
                    detail(
                        ", §6.7 (",
                        link("CC BY-SA 4.0", "https://creativecommons.org/licenses/by-sa/4.0/"),
                        ")",
                    ),
                    ". Lawyers from Vose Software",
                    detail("’s “Example of using the estimate of binomial probabilities”"),
                    ".",
                ]
            ),
        ]
    )


PAGE = Panel("page", fill)
PANELS = (PAGE, *(section.PANEL for section in lawyers.SECTIONS), download.PANEL)
