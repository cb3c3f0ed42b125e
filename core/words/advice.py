"""The answer to "whom should I hire?", as one would tell the client."""

import numpy as np

from core.numbers.decision import Decision
from core.numbers.methods import can_describe
from core.state.records import labels
from core.state.view import View
from core.words.digits import decimals_for, estimate, percent
from core.words.phrases import agree, capitalised, isolated, listed, method_name, terms

_FAIRLY_SURE, _SURE = 0.8, 0.95


def headline(decision: Decision | None) -> str:
    if decision is None:
        return "No answer by this method."
    leaders = [decision.names[row] for row in decision.tied_leaders]
    if len(decision.rows) == 1:
        return f"Nothing to compare {listed(leaders)} with."
    if len(leaders) > 1:
        return f"A tie between {listed(leaders)}."
    return f"{terms(decision.view).verb} {listed(leaders)}."


def advice(view: View, decision: Decision | None) -> list[str]:
    """How sure that is, why, and anything that the method gets wrong or leaves out."""
    if decision is None:
        return left_out(view)
    if len(decision.rows) == 1:
        only = f"A lone row is best with probability {chance_text(decision, 0)}."
        rate = f"Its expected {terms(view).rate} is {expected_text(decision, 0)}."
        return [only, rate, *left_out(view), *_oddities(decision)]
    return [
        *_how_sure(decision),
        _why(decision),
        *_likeliest_differs(decision),
        *left_out(view),
        *_oddities(decision),
    ]


def assumption(view: View) -> str:
    return (
        f"{capitalised(method_name(view))}. Assumes independent, comparable cases: "
        "picking easy cases, linked cases or changing skill would break that."
    )


def chance_text(decision: Decision, row: int) -> str:
    if len(decision.rows) == 1:
        return percent(1, exact=True)
    return percent(decision.chances[row])


def expected_text(decision: Decision, row: int) -> str:
    return estimate(float(decision.expected[row]), decimals_for(decision.rates.sd[row]))


def left_out(view: View) -> list[str]:
    """Name the rows that the method cannot describe, and why."""
    words = terms(view)
    rows = []
    for name, record in zip(labels(view.records), view.records, strict=True):
        if not can_describe(record, view.method):
            lacks = (
                "trial" if not record.trials else words.other_event if record.wins else words.event
            )
            rows.append(f"{isolated(name)} (not one {lacks})")
    if not rows:
        return []
    return [
        f"The {method_name(view)} cannot describe {listed(rows)}, so "
        f"{agree(rows, 'that row gets', 'those rows get')} no number and no part in the comparison."
    ]


def _how_sure(decision: Decision) -> list[str]:
    chances, named = decision.chances, decision.contenders
    # "Ward 6 31.5%" would read as one number.
    gap = " at " if any(decision.names[row][-1].isdigit() for row in named) else " "
    parts = [isolated(decision.names[row]) + gap + chance_text(decision, row) for row in named]
    if rest := len(chances) - len(named):
        share = percent(max(0, 1 - sum(chances[row] for row in named)))
        parts.append(f"{'the other row' if rest == 1 else f'the other {rest} together'} {share}")
    odds = f"Probability of being best: {', '.join(parts)}."
    chance = chances[decision.leader]
    if len(decision.tied_leaders) > 1:
        return [odds]
    if chance >= _SURE:
        return [odds, "The records leave little doubt."]
    if chance >= _FAIRLY_SURE:
        return [odds, "That is a clear lead, though not a sure one."]
    return [odds, "The records overlap too much to be sure."]


def _why(decision: Decision) -> str:
    view, leader = decision.view, decision.leader
    words = terms(view)
    name, rate = isolated(decision.names[leader]), expected_text(decision, leader)
    if len(decision.tied_leaders) > 1:
        return (
            "Nothing can separate identical records: each has "
            f"the {view.best} expected {words.rate}, {rate}."
        )
    equals = [
        decision.names[row]
        for row in decision.ranking[1:]
        if decision.expected[row] == decision.expected[leader]
    ]
    if equals:
        return (
            f"{name} shares the {view.best} expected {words.rate}, {rate}, with {listed(equals)}, "
            "and a longer record makes the safer choice."
        )
    return (
        f"{name} leads with the {view.best} expected {words.rate}, {rate}, "
        f"which is the chance that {words.next_case}."
    )


def _likeliest_differs(decision: Decision) -> list[str]:
    rows = decision.likeliest
    if decision.leader in rows:
        return []
    who = f"{listed([decision.names[row] for row in rows])} {agree(rows, 'is', 'are')}"
    if decision.rates.sd[rows[0]] > decision.rates.sd[decision.leader]:
        return [
            f"{who} likelier to be best, but a less certain rate has more room to be poor as well."
        ]
    return [f"{who} likelier to be best, but the leader’s less certain rate could be far better."]


def _oddities(decision: Decision) -> list[str]:
    """What a classical method does that a reader of the plots would not expect."""
    said = []
    if decision.view.method == "normal":
        below, within = decision.rates.cdf(np.array([0.0, 1.0])).T
        for where, shares in (("above 1", 1 - within), ("below 0", below)):
            parts = [
                f"{percent(share)} of {isolated(name)}"
                for name, share in zip(decision.names, shares, strict=True)
                if share >= 0.001
            ]
            if parts:
                said.append(f"This method puts {listed(parts)} {where}, where no rate can be.")
    for end, masses in enumerate(decision.rates.mass_at_ends):
        if names := [name for name, mass in zip(decision.names, masses, strict=True) if mass]:
            said.append(
                f"For {listed(names)}, half the weight lies at exactly {end}, "
                "which only the CDF can show."
            )
    return said
