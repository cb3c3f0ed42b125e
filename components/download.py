"""Figures as slides, and numbers as CSV."""

from dash import html

from components.controls import button, menu, row
from components.panel import Answer, Panel
from core.figures.slide import slide
from core.state.request import Request, Settled
from core.words.spreadsheet import as_csv

_LAWYERS_FIGURES = {
    "densities": "Densities",
    "cdfs": "CDFs",
    "running-area": "Running area",
    "convergence": "Simulation",
}


def layout() -> list[html.Div]:
    choice = menu("Figure", _LAWYERS_FIGURES, id="download-figure")
    formats = [button(each.upper(), "download", value=each) for each in ("png", "svg", "csv")]
    return [row(choice, className="when-lawyers"), row(*formats)]


def fill(request: Request, settled: Settled) -> Answer:
    if request.download == "numbers":
        return {
            "file": {"name": f"best-estimates-{settled.view.tab}", "text": as_csv(settled.view)}
        }
    figure = slide(request.download, settled.view)
    return {"file": {"name": f"best-estimates-{request.download}", "figure": figure}}


PANEL = Panel("download", fill)
