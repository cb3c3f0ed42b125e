"""The choice of method and prior, and the table that compares them all."""

from dash import html

from components import slots
from components.controls import menu, prior_controls, row, section
from components.panel import Answer, Panel
from core.numbers.classical import by_every_method
from core.state.request import Request, Settled
from core.words import classical


def layout() -> html.Details:
    return section(
        PANEL.name,
        "Other priors, and the classical methods",
        row(menu("Method", classical.METHOD_TITLES, data_field="method"), prior_controls()),
        slots.grid("classical", "The methods compared"),
        slots.paragraphs("classical"),
    )


def fill(request: Request, settled: Settled) -> Answer:
    outcomes = by_every_method(settled.view)
    return {
        "grids": {"classical": classical.side_by_side(settled.view, outcomes)._asdict()},
        "paragraphs": {"classical": classical.lessons(settled.view, outcomes)},
    }


PANEL = Panel("classical", fill)
