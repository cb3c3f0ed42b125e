"""The formula behind the probability of being best."""

from dash import html

from components import slots
from components.controls import section
from components.panel import Answer, Panel
from core.numbers.decision import decide
from core.state.request import Request, Settled
from core.words import advice, integral


def layout() -> html.Details:
    return section(
        PANEL.name,
        "How the probabilities are computed",
        slots.formula("integral"),
        slots.paragraphs("integral"),
        slots.grid("integral", "Each row’s distribution"),
    )


def fill(request: Request, settled: Settled) -> Answer:
    decision = decide(settled.view)
    if decision is None:
        return {"paragraphs": {"integral": advice.left_out(settled.view)}}
    return {
        "formulas": {"integral": integral.formula(decision)},
        "paragraphs": {"integral": integral.explanation(decision)},
        "grids": {"integral": integral.distributions(settled.view, decision)._asdict()},
    }


PANEL = Panel("integral", fill)
