"""The lawyers tab: the answer, the two plots and the table."""

from dash import html
from dash.development.base_component import Component

from components import classical, dominance, integral, simulation, slots, table
from components.panel import Answer
from core.figures.cdfs import cdfs_figure
from core.figures.densities import densities_figure
from core.figures.rows import empty_figure
from core.numbers.decision import decide
from core.state.request import Request
from core.state.view import View
from core.words import advice, results

SECTIONS = (integral, dominance, simulation, classical)
_PLOTS = {"densities": ("Densities", densities_figure), "cdfs": ("CDFs", cdfs_figure)}


def layout() -> list[Component]:
    answer = [slots.text("headline", html.H2, className="computed"), slots.paragraphs("advice")]
    return [
        html.Div(answer, className="answer"),
        html.Div([slots.figure(name) for name in _PLOTS], className="plots"),
        *table.layout(),
        slots.text("assumption", html.P, className="assumption computed"),
        html.Div([section.layout() for section in SECTIONS], className="sections"),
    ]


def fill(request: Request, view: View) -> Answer:
    decision = decide(view)
    rows = results.results(view, decision)
    headline, sentences = advice.headline(decision), advice.advice(view, decision)
    figures = {
        name: (
            draw(decision, request.frame(name)) if decision else empty_figure(request.frame(name)),
            results.description(kind, view, rows),
        )
        for name, (kind, draw) in _PLOTS.items()
    }
    return {
        "texts": {
            "headline": headline,
            "assumption": advice.assumption(view),
            **table.headings(view),
        },
        "paragraphs": {"advice": sentences},
        "figures": figures,
        "rows": table.rows(view, decision, rows),
        "status": " ".join([headline, *sentences]),
    }
