"""The two simulations, beside the exact value."""

from dash import html

from components import slots
from components.controls import box, button, menu, row, section
from components.panel import Answer, Panel
from core.figures.convergence import convergence_figure
from core.numbers.decision import decide
from core.numbers.simulation import simulate, simulated_row
from core.state.limits import MAX_SEED
from core.state.request import Request, Settled
from core.words import advice, simulation


def layout() -> html.Details:
    controls = row(
        menu("Row", {"": "the leader"}, data_field="simulate"),
        box("Draws", "draws", keyboard="numeric", className="wide"),
        box("Seed", "seed", keyboard="numeric"),
        button("Run again", "again", data_limit=MAX_SEED),
    )
    words = [
        controls,
        slots.grid("simulation", "Simulation results"),
        slots.paragraphs("simulation"),
    ]
    halves = html.Div([html.Div(words), slots.figure("convergence")], className="halves")
    return section(PANEL.name, "The same answer by simulation", halves)


def fill(request: Request, settled: Settled) -> Answer:
    decision = decide(settled.view)
    chosen = simulated_row(decision) if decision else None
    if decision is None or chosen is None:
        return {"paragraphs": {"simulation": advice.left_out(settled.view)}}
    run = simulate(decision, chosen)
    description = simulation.description(decision, run)
    return {
        "paragraphs": {"simulation": simulation.findings(decision, run)},
        "grids": {"simulation": simulation.outcomes(decision, run)._asdict()},
        "figures": {
            "convergence": (convergence_figure(run, request.frame("convergence")), description)
        },
    }


PANEL = Panel("simulation", fill)
