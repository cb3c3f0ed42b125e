"""The whole page: its header, tabs, drawers, messages and footer."""

import json

from dash import html

from components import coin, lawyers, lessons, more, share, student, terms
from components.controls import button, glyph, opener, setter
from components.slots import attributes, words
from core.figures.style import ROW_PENS
from core.language import language, language_codes
from core.state.plain_link import link_facts
from core.words.heading import PRODUCT

_TABS = {"coin": coin, "lawyers": lawyers}
_ICONS = {
    "undo": "M9 14L4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
    "redo": "M15 14l5-5-5-5M20 9H9.5a5.5 5.5 0 0 0 0 11H13",
    "lessons": "M12 7v13M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2",
    "share": "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
    "more": "M4 7h16M4 12h16M4 17h16",
}


def layout() -> html.Div:
    panels = [
        html.Div(
            tab.layout(),
            id=name,
            role="tabpanel",
            className=f"when-{name}",
            **attributes(aria_labelledby=f"{name}-tab"),
        )
        for name, tab in _TABS.items()
    ]
    return html.Div(
        [
            _header(),
            html.Main([lessons.bar(), *panels]),
            _messages(),
            html.P(id="status", role="status", className="unseen"),
            lessons.panel(),
            share.layout(),
            more.layout(),
            terms.layout(),
            _footer(),
            share.code(),
            lessons.sheet(),
            student.layout(),
        ],
        id="page",
        **attributes(data_link=json.dumps(link_facts() | {"fewRows": len(ROW_PENS)})),
    )


def _header() -> html.Header:
    tabs = [
        setter(
            "", f"tab={name}", dir="auto",
            id=f"{name}-tab", role="tab", aria_controls=name, aria_selected="false",
        )
        for name in _TABS
    ]  # fmt: skip
    tools = [
        _drawer_button("lessons", words("Lessons")),
        _icon_button("undo", words("Undo")),
        _icon_button("redo", words("Redo")),
        _drawer_button("share", words("Share")),
        _drawer_button("more", words("More")),
        button(words("Exit"), "projector", className="quiet when-projecting"),
    ]
    named = attributes(aria_label=words("Examples"))
    return html.Header(
        [
            html.H1(PRODUCT, dir="auto"),
            html.Div(tabs, role="tablist", className="unless-embedded unless-printed", **named),
            html.Div(tools, className="tools"),
        ]
    )


def _icon_button(name: str, label: str) -> html.Button:
    return button(glyph(_ICONS[name]), name, className="icon", aria_label=label, title=label)


def _drawer_button(name: str, label: str) -> html.Button:
    """A narrow screen shows the icon in place of the word."""
    return opener(
        name, [glyph(_ICONS[name]), html.Span(label)], "unless-embedded", aria_label=label
    )


def _messages() -> html.Div:
    def offer(label: str, name: str) -> html.Button:
        return html.Button(label, id=name, type="button", className="quiet", hidden=True)

    progress = html.Progress(hidden=True, **attributes(aria_label=words("Progress")))
    refusals = [html.Div(id="problems", role="alert"), offer(words("Dismiss"), "dismiss")]
    notice = [
        html.Div(role="status"),
        progress,
        offer(words("Reload"), "reload"),
        offer(words("Dismiss"), "noted"),
    ]
    return html.Div(
        [
            html.Div(refusals, id="refusals", className="problems"),
            html.Div(notice, id="notice", className="caution"),
        ],
        id="messages",
        className="unless-printed",
    )


def _footer() -> html.Footer:
    def link(title: str, address: str, **others: object) -> html.A:
        return html.A(title, href=address, target="_blank", rel="noopener", **attributes(**others))

    book = link(
        words("After Brian Blais, “Statistical Inference for Everyone”, §6.7 (CC BY-SA 4.0)."),
        "https://creativecommons.org/licenses/by-sa/4.0/",
    )
    data = words("Data: Vose Software, “Example of using the estimate of binomial probabilities”.")
    credit = [
        html.Span([book, " ", html.Span(data)], className="in-full"),
        html.Span(words("After Brian Blais and Vose Software."), className="in-short"),
    ]
    full_page = link(
        words("Open the full page"), "./", id="full-page", className="when-embedded unless-printed"
    )
    parts = [html.P(credit), full_page, opener("terms", words("Terms")), _languages()]
    return html.Footer(parts, className="unless-projecting")


def _languages() -> html.Select:
    options = [
        html.Option(
            language(code).catalogue.pgettext("this language’s own name", "English"),
            value=code,
            lang=code,
        )
        for code in language_codes()
    ]
    wired = attributes(data_field="lang", aria_label=words("Language"))
    return html.Select(
        options, hidden=len(options) < 2, className="unless-embedded unless-printed", **wired
    )
