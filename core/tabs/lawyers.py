"""The Lawyers tab: the verdict, the two plots, the table and the open sections."""

from typing import Any

from core.figures.cdfs import cdfs_figure
from core.figures.densities import densities_figure
from core.figures.rows import empty_figure, row_pens
from core.figures.style import css_stroke
from core.frames import FrameMaker
from core.numbers.decision import Decision, decide
from core.state.view import View
from core.tabs.content import Slots
from core.tabs.lawyers_csv import spreadsheet as spreadsheet
from core.tabs.lawyers_sections import add_sections
from core.tabs.lawyers_slides import SLIDES as SLIDES
from core.tabs.lawyers_slides import slide as slide
from core.words import advice, caveats, results
from core.words.columns import rate_decimals
from core.words.results import Intervals, Result
from core.words.terms import terms

FRAMES: dict[str, FrameMaker] = {}


class TableContent(Slots, total=False):
    table: dict[str, Any]


_PLOTS = {
    "densities": ("Densities", "density", densities_figure),
    "cdfs": ("CDFs", "CDF", cdfs_figure),
}


def content(view: View) -> TableContent:
    decision = decide(view)
    ends = results.intervals(decision) if decision else None
    rows = results.results(view, decision, ends)
    headline, sentences = advice.headline(view, decision), advice.advice(view, decision)
    numbers = results.in_words(view, rows)
    figures = {
        name: (
            draw(decision) if decision else empty_figure(view, axis),
            f"{kind} of the {terms(view).rate}. {numbers or 'There is no curve to draw.'}",
        )
        for name, (kind, axis, draw) in _PLOTS.items()
    }
    texts = {f"heading-{column}": text for column, text in results.headings(view).items()}
    texts |= {
        "question": view.question or advice.question(view),
        "headline": headline,
        "reveal": "Reveal" if view.verdict_is_hidden else "Hide",
        "assumption": caveats.assumption(view, decision),
    }
    filled: TableContent = {
        "texts": texts,
        "paragraphs": {"advice": sentences},
        "grids": {},
        "formulas": {},
        "figures": figures,
        "menus": {},
        "summary": " ".join([headline, *sentences, numbers]).strip(),
        "table": _table(view, decision, ends, rows),
    }
    add_sections(filled, view, decision)
    return filled


def _table(
    view: View, decision: Decision | None, ends: Intervals | None, rows: list[Result]
) -> dict[str, Any]:
    """For assets/table/."""
    shown = [row._asdict() for row in rows]
    leader = None
    if decision:
        for row, pen in row_pens(decision).items():
            shown[decision.rows[row]] |= {"colour": pen.colour, "swatch": css_stroke(pen)}
        if decision.shows_verdict:
            leader = decision.rows[decision.leader]
    return {
        "rows": shown,
        "order": results.order(view, decision, ends),
        "leader": leader,
        "hidden": view.verdict_is_hidden,
        "decimals": rate_decimals(decision),
        "buttons": terms(view).buttons,
    }
