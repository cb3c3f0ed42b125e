"""The "Try this" list of a tab."""

from dash import html

from components.controls import setter
from core.words.questions import questions


def layout(tab: str) -> html.Ol:
    items = [
        html.Li(
            [
                setter(question.text, question.setup, className="question"),
                html.Details([html.Summary("Show the answer"), html.P(question.answer)]),
            ]
        )
        for question in questions(tab)
    ]
    return html.Ol(items, className=f"questions when-{tab}")
