"""The Lawyers tab's sections. Each is computed only while it is open."""

from core.figures.convergence import convergence_figure
from core.figures.difference import difference_figure
from core.figures.integrand import integrand_figure
from core.figures.running_area import running_area_figure
from core.numbers.classical import by_every_method
from core.numbers.decision import Decision
from core.numbers.dominance import verdicts
from core.numbers.simulation import simulate, simulated_row
from core.state.records import labels
from core.state.view import View
from core.tabs.content import Slots
from core.words import (
    classical,
    difference,
    dominance,
    exercise,
    integral,
    no_verdict,
    row_estimates,
    simulation,
)

_KEPT_BACK = "This would give the verdict away. Reveal it first."


def add_sections(content: Slots, view: View, decision: Decision | None) -> None:
    for name in view.sections:
        if name in _MENUS:
            field, default = _MENUS[name]
            names = enumerate(labels(view.records), 1)
            content["menus"][field] = {"": default} | {str(at): name for at, name in names}
        if name == "classical":
            content["texts"]["closing-question"] = exercise.question(view)
        if view.verdict_is_hidden:
            content["paragraphs"][name] = [_KEPT_BACK]
        elif name == "classical" and not view.unread:
            _classical(content, view, decision)
        elif decision and (decision.has_verdict or name == "estimates"):
            _SECTIONS[name](content, decision)
        else:
            content["paragraphs"][name] = [no_verdict.headline(view, decision)]


def _difference(content: Slots, decision: Decision) -> None:
    pair = difference.contest(decision)
    said = " ".join(difference.findings(decision, pair))
    content["paragraphs"] |= {"difference": [said], "loss": [difference.loss_note(decision)]}
    content["grids"]["loss"] = difference.losses(decision)._asdict()
    figure = difference_figure(decision, pair)
    content["figures"]["difference"] = figure, f"The density of the difference. {said}"


def _estimates(content: Slots, decision: Decision) -> None:
    values = row_estimates.estimates(decision)
    standing = [row_estimates.standing(decision, values)] if decision.has_verdict else []
    content["paragraphs"]["estimates"] = [*standing, *row_estimates.why_the_mean(decision)]
    content["grids"]["estimates"] = row_estimates.grid(decision, values)


def _dominance(content: Slots, decision: Decision) -> None:
    found = verdicts(decision)
    content["paragraphs"]["dominance"] = dominance.meaning(decision, found)
    content["paragraphs"]["running-area"] = [dominance.area_caption(decision)]
    content["grids"]["dominance"] = dominance.evidence(decision, found)._asdict()
    described = f"The running area between the CDFs. {dominance.result(decision, found)}."
    content["figures"]["running-area"] = running_area_figure(decision), described


def _integral(content: Slots, decision: Decision) -> None:
    content["formulas"]["integral"] = integral.formula(decision)
    content["paragraphs"]["integral"] = integral.explanation(decision)
    content["paragraphs"]["rounding"] = integral.notes(decision)
    content["grids"]["integral"] = integral.distributions(decision)._asdict()
    content["figures"]["integral"] = integrand_figure(decision), integral.description(decision)


def _simulation(content: Slots, decision: Decision) -> None:
    row = simulated_row(decision)
    if row is None:
        content["paragraphs"]["simulation"] = no_verdict.without_trials(decision.view)
        return
    run = simulate(decision, row)
    content["paragraphs"]["simulation"] = simulation.findings(decision, run)
    content["paragraphs"]["published"] = simulation.notes(decision)
    content["grids"]["simulation"] = simulation.outcomes(decision, run)._asdict()
    described = simulation.description(decision, run)
    content["figures"]["convergence"] = convergence_figure(run), described


def _classical(content: Slots, view: View, decision: Decision | None) -> None:
    outcomes = by_every_method(view, decision)
    content["paragraphs"]["classical"] = [" ".join(exercise.answer(decision, outcomes))]
    grid = classical.side_by_side(view, outcomes)
    content["paragraphs"]["methods"] = classical.notes(outcomes, grid)
    content["grids"]["classical"] = grid._asdict()


_SECTIONS = {
    "difference": _difference,
    "estimates": _estimates,
    "dominance": _dominance,
    "integral": _integral,
    "simulation": _simulation,
}
_MENUS = {"difference": ("against", "the runner-up"), "simulation": ("simulate", "the leader")}
