"""The Lawyers tab's sections. Each is computed only while it is open."""

from core.figures.convergence import convergence_figure
from core.figures.difference import difference_figure
from core.figures.integrand import integrand_figure
from core.figures.rows import for_the_page
from core.figures.running_area import running_area_figure
from core.figures.scores import scores_figure
from core.numbers.classical import by_every_method
from core.numbers.decision import Decision
from core.numbers.dominance import verdicts
from core.numbers.simulation import simulate, simulated_row
from core.numbers.worlds import worlds
from core.state.records import labels
from core.state.view import View
from core.tabs.content import Grid, Slots
from core.words import (
    classical,
    difference,
    dominance,
    integral,
    no_verdict,
    row_estimates,
    simulation,
)


def add_sections(content: Slots, view: View, decision: Decision | None) -> None:
    say = view.say
    menus = {
        "difference": ("against", say("the runner-up")),
        "simulation": ("simulate", say("the leader")),
    }
    for name in view.sections:
        if name in ("record", "worlds", "target"):
            continue
        if name in menus:
            field, default = menus[name]
            names = enumerate(labels(view.records, say), 1)
            content["menus"][field] = {"": default} | {str(at): name for at, name in names}
        if name == "classical":
            content["texts"]["closing-question"] = classical.question(view)
        if view.verdict_is_hidden:
            content["paragraphs"][name] = [say(no_verdict.KEPT_BACK)]
        elif name == "classical" and not view.unread:
            _classical(content, view, decision)
        elif decision and (decision.has_verdict or name == "estimates"):
            _SECTIONS[name](content, decision)
        else:
            content["paragraphs"][name] = [no_verdict.headline(view, decision)]


def _grid(head: list[str], rows: list[list[str]], marked: list[list[int]] | None = None) -> Grid:
    return {"head": head, "rows": rows, "marked": marked or []}


def _difference(content: Slots, decision: Decision) -> None:
    pair = difference.contest(decision)
    content["paragraphs"]["difference"] = difference.findings(decision, pair)
    content["paragraphs"]["loss"] = difference.loss_note(decision)
    content["grids"]["loss"] = _grid(*difference.losses(decision))
    figure = difference_figure(decision, pair)
    content["figures"]["difference"] = figure, difference.result(decision, pair)


def _estimates(content: Slots, decision: Decision) -> None:
    content["paragraphs"]["estimates"] = row_estimates.why_the_mean(decision)
    content["grids"]["estimates"] = _grid(*row_estimates.estimates(decision))


def _dominance(content: Slots, decision: Decision) -> None:
    found = verdicts(decision)
    content["paragraphs"]["dominance"] = dominance.meaning(decision, found)
    content["paragraphs"]["running-area"] = [dominance.area_caption(decision)]
    content["grids"]["dominance"] = _grid(*dominance.evidence(decision, found))
    figure = running_area_figure(decision)
    content["figures"]["running-area"] = figure, dominance.result(decision, found)


def _integral(content: Slots, decision: Decision) -> None:
    content["formulas"]["integral"] = integral.formula(decision)
    content["paragraphs"]["integral"] = integral.notes(decision)
    content["grids"]["integral"] = _grid(*integral.distributions(decision))
    figure = for_the_page(integrand_figure(decision))
    content["figures"]["integral"] = figure, integral.result(decision)


def _simulation(content: Slots, decision: Decision) -> None:
    row = simulated_row(decision)
    if row is None:
        content["paragraphs"]["simulation"] = no_verdict.without_trials(decision.view)
        return
    run = simulate(decision, row)
    content["paragraphs"]["simulation"] = simulation.findings(decision, run)
    content["grids"]["simulation"] = _grid(*simulation.outcomes(decision, run))
    figure = convergence_figure(decision.view, run)
    content["figures"]["convergence"] = figure, simulation.result(decision, run)
    (world,) = worlds(decision, [decision.view.worlds or 1])
    content["texts"]["scores"] = said = simulation.scores(decision, row, world)
    content["figures"]["scores"] = scores_figure(decision, row, world), said


def _classical(content: Slots, view: View, decision: Decision | None) -> None:
    outcomes = by_every_method(view, decision)
    content["paragraphs"]["classical"] = [" ".join(classical.answer(decision, outcomes))]
    content["paragraphs"]["methods"] = classical.notes(outcomes)
    content["grids"]["classical"] = _grid(*classical.side_by_side(view, outcomes))


_SECTIONS = {
    "difference": _difference,
    "estimates": _estimates,
    "dominance": _dominance,
    "integral": _integral,
    "simulation": _simulation,
}
