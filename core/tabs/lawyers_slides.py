"""The Lawyers tab's figures as slides, each titled with its result."""

from dataclasses import replace

from core.figures.cdfs import cdfs_figure
from core.figures.convergence import convergence_figure
from core.figures.densities import densities_figure
from core.figures.difference import difference_figure
from core.figures.integrand import integrand_figure
from core.figures.row_axes import row_pens
from core.figures.row_marks import add_lines, add_threshold, add_world, shade_integral
from core.figures.rows import Grids, empty_figure
from core.figures.running_area import running_area_figure
from core.figures.style import Figure
from core.language import Message
from core.numbers.decision import Decision, decide
from core.numbers.dominance import verdicts
from core.numbers.simulation import simulate, simulated_row
from core.numbers.worlds import worlds
from core.state.entry import InputError
from core.state.view import View
from core.tabs.content import Slide
from core.words import advice, difference, dominance, integral, no_verdict, simulation, threshold
from core.words.columns import short_names
from core.words.results import headings
from core.words.terms import method_name
from core.words.worlds import tallies

SLIDES = {
    "densities": Message("Densities"),
    "cdfs": Message("CDFs"),
    "difference": Message("Difference"),
    "running-area": Message("Running area"),
    "integral": Message("Integral"),
    "convergence": Message("Simulation"),
}
_PLOTS = {"densities": densities_figure, "cdfs": cdfs_figure}
_LONGEST_LINE, _MOST_ROWS = 110, 8


def slides_of(view: View, decision: Decision | None) -> dict[str, str]:
    """All but the two plots rest on the verdict."""
    names = [*_PLOTS]
    if decision and decision.shows_verdict:
        can_simulate = simulated_row(decision) is not None
        names = [name for name in SLIDES if can_simulate or name != "convergence"]
    return {name: view.say(SLIDES[name]) for name in names}


def slide(view: View, name: str) -> Slide:
    decision = decide(view)
    if name not in slides_of(view, decision):
        if view.verdict_is_hidden:
            raise InputError("This would give the verdict away. Reveal it first.")
        raise InputError("This table has no such figure.")
    if decision is None:
        return Slide(empty_figure(view), no_verdict.headline(view, None), view.title)
    decision = replace(decision, names=short_names(decision))
    return Slide(*_titled_figure(decision, name), _data_line(decision))


def _titled_figure(decision: Decision, name: str) -> tuple[Figure, str]:
    view = decision.view
    if name == "difference":
        pair = difference.contest(decision)
        return difference_figure(decision, pair), difference.result(decision, pair)
    if name == "running-area":
        return running_area_figure(decision), dominance.result(decision, verdicts(decision))
    if name == "integral":
        if view.threshold is None:
            return integrand_figure(decision), integral.result(decision)
        figure = shade_integral(integrand_figure(decision), view.threshold)
        return figure, integral.gathered(decision, [view.threshold])[0]
    if name == "convergence":
        run = simulate(decision, simulated_row(decision) or 0)
        return convergence_figure(view, run), simulation.result(decision, run)
    return _plot(decision, name), advice.in_a_line(view, decision)


def _plot(decision: Decision, name: str) -> Figure:
    """What the page says below the plot is said above it here, a line each."""
    view, figure, named = decision.view, _PLOTS[name](Grids(decision)), list(row_pens(decision))
    lines = []
    if view.threshold is not None:
        add_threshold(figure, decision, view.threshold, is_cdf=name == "cdfs")
        lines.append(threshold.chances(decision, named, view.threshold))
    if view.worlds:
        (world,) = worlds(decision, [view.worlds])
        if name == "densities":
            add_world(figure, decision, world)
        lines.append(tallies(decision, named, world))
    return add_lines(figure, lines)


def _data_line(decision: Decision) -> str:
    """The user's title, as many whole rows as fit, and the method."""
    view, say, titles = decision.view, decision.view.say, headings(decision.view)
    rows = [
        f"{say.printed(name)} {say.number(record.wins)}/{say.number(record.trials)}"
        for name, record in zip(decision.names, decision.records, strict=True)
    ]
    key = f"{say.printed(titles['wins'])}/{say.printed(titles['trials'])}"
    for most in range(_MOST_ROWS, 1, -1):
        data = f"{key}: {say.listed(rows, most)}" if view.has_own_words else say.listed(rows, most)
        line = " · ".join(filter(None, [say.printed(view.title), data, method_name(view)]))
        if len(line) <= _LONGEST_LINE:
            break
    return line
