"""Stochastic dominance, with its evidence."""

from dash import html

from components import slots
from components.controls import section
from components.panel import Answer, Panel
from core.figures.running_area import running_area_figure
from core.numbers.decision import decide
from core.numbers.dominance import verdicts
from core.state.request import Request, Settled
from core.words import advice, dominance


def layout() -> html.Details:
    words = [slots.paragraphs("dominance"), slots.grid("dominance", "Dominance verdicts")]
    plot = [slots.figure("running-area"), slots.paragraphs("running-area", "note")]
    title = "For a cautious client: stochastic dominance"
    return section(
        PANEL.name, title, html.Div([html.Div(words), html.Div(plot)], className="halves")
    )


def fill(request: Request, settled: Settled) -> Answer:
    decision = decide(settled.view)
    if decision is None:
        return {"paragraphs": {"dominance": advice.left_out(settled.view)}}
    found = verdicts(decision)
    meaning = dominance.meaning(decision, found)
    if not found:
        return {"paragraphs": {"dominance": meaning}}
    figure = running_area_figure(decision, request.frame("running-area"))
    return {
        "paragraphs": {"dominance": meaning, "running-area": [dominance.area_caption(decision)]},
        "grids": {"dominance": dominance.evidence(decision, found)._asdict()},
        "figures": {"running-area": (figure, dominance.area_description(decision, found))},
    }


PANEL = Panel("dominance", fill)
