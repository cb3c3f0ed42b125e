"""What a simulation shows."""

from decimal import Decimal

from core.figures.convergence import convergence_figure
from core.figures.scores import scores_figure
from core.language import Message
from core.numbers.decision import Decision
from core.numbers.simulation import Run, Scorer, Simulation, simulate, simulated_row
from core.numbers.worlds import World, rates_in, worlds
from core.state.prior import UNIFORM
from core.state.records import LAWYERS
from core.tabs.content import Grid, Slots
from core.tabs.section import WORKED_OUT, Part, Section
from core.words import no_verdict
from core.words.columns import NO_NUMBER, probability, rate_decimals
from core.words.rounding import bounded, estimate, fixed, percent
from core.words.terms import is_about_lawyers, voice

_PUBLISHED = (0.387, 0.339, 0.275)
"""Vose Software's simulated answer for the three lawyers."""
_DECIMALS = 5


def findings(decision: Decision, simulation: Simulation) -> list[str]:
    view, say = decision.view, decision.view.say
    said = [say("A band is ± 1 standard error.")]
    if (ratio := simulation.efficiency) and ratio >= 1.05:
        times = fixed(ratio, 1) if ratio < 4.95 else int(Decimal(f"{round(ratio):.2g}"))
        said.append(
            say("Here the conditional method needs about {times} times fewer draws.", times=times)
        )
    if simulation.draws < view.draws:
        said.append(say("With this many rows, a run stops at {most} draws.", most=simulation.draws))
    is_original = (view.records, view.method, view.prior) == (LAWYERS, "bayes", UNIFORM)
    if is_original and is_about_lawyers(view):
        shares = say.listed([percent(share) for share in _PUBLISHED])
        said.append(
            say("Vose published {shares} for this table, from a simulation.", shares=shares)
        )
    return said


def scores(decision: Decision, row: int, world: World) -> str:
    indicator, conditional = Scorer(decision, row)(world.drawn[:, None])[:, 0].tolist()
    return decision.view.say(
        "In world {number}, {name} drew {rate}. The indicator method scores {indicator}. The "
        "conditional method scores the chance that such a draw comes first: {conditional}.",
        number=world.number,
        name=decision.names[row],
        rate=bounded(float(rates_in(decision, world)[row]), rate_decimals(decision)),
        indicator=estimate(indicator),
        conditional=probability(conditional, 3),
    )


def outcomes(decision: Decision, simulation: Simulation) -> Grid:
    say = decision.view.say

    def row(title: str, run: Run) -> list[str]:
        last = float(run.estimate[-1]), float(run.standard_error[-1])
        return [title, *(say.number(bounded(value, _DECIMALS)) for value in last)]

    after = say("After {draws} draws", draws=simulation.draws)
    rows = [
        [say("Exact"), say.number(probability(simulation.exact, _DECIMALS)), NO_NUMBER],
        row(say("Indicator"), simulation.indicator),
        row(say("Conditional"), simulation.conditional),
    ]
    return {"head": [after, _chance_of(decision, simulation), say("Standard error")], "rows": rows}


def result(decision: Decision, simulation: Simulation) -> str:
    return decision.view.say(
        "Two simulations close in on {probability}, which is {chance}.",
        probability=_chance_of(decision, simulation),
        chance=percent(simulation.exact),
    )


def _chance_of(decision: Decision, simulation: Simulation) -> str:
    return decision.view.say(voice(decision.view).chance_of, name=decision.names[simulation.row])


def fill(decision: Decision) -> Slots:
    view, row = decision.view, simulated_row(decision)
    if row is None:
        return {"paragraphs": {"simulation": no_verdict.without_trials(view)}}
    run, (world,) = simulate(decision, row), worlds(decision, [view.worlds or 1])
    scored = scores(decision, row, world)
    return {
        "texts": {"scores": scored},
        "paragraphs": {"simulation": findings(decision, run)},
        "grids": {"simulation": outcomes(decision, run)},
        "figures": {
            "convergence": (convergence_figure(view, run), result(decision, run)),
            "scores": (scores_figure(decision, row, world), scored),
        },
    }


SECTION = Section(
    Message("Simulation"),
    [
        Part("text", "scores"),
        Part("grid", "simulation", Message("Simulation results")),
        Part("menu", "simulate", Message("Row"), {"": Message("the leader")}),
        Part("controls", "run"),
        Part("note", "simulation"),
    ],
    [Part("figure", "scores"), Part("figure", "convergence", Message("Simulation"))],
    fill,
    group=WORKED_OUT,
    brings="worlds",
)
