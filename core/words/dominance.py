"""What stochastic dominance means for the client."""

from core.numbers.decision import Decision
from core.numbers.dominance import Verdict
from core.words.digits import decimals_for, estimate
from core.words.phrases import Grid, agree, isolated, listed, terms

_ORDERS = {
    "same": "Same record",
    "first": "First order (so second too)",
    "second": "Second order only",
    "neither": "Neither",
}


def meaning(decision: Decision, verdicts: list[Verdict]) -> list[str]:
    if not verdicts:
        return ["With one row there is nobody to dominate."]
    leader, rate = isolated(decision.names[decision.leader]), terms(decision.view).rate
    groups = {
        order: [decision.names[verdict.rival] for verdict in verdicts if verdict.order == order]
        for order in _ORDERS
    }
    said = []
    if names := groups["first"]:
        said.append(
            f"{leader} dominates {listed(names)} at first order. Whatever {rate} you would settle "
            f"for, {leader} is likelier to do at least that well, so every client prefers {leader}."
        )
    if names := groups["second"]:
        said.append(
            f"{leader} dominates {listed(names)} at second order, but not at first. The CDFs "
            f"cross, so a gambler who needs an outstanding {rate} could choose otherwise. A "
            "cautious client, who minds a shortfall more than an equal gain would please them, "
            f"always prefers {leader}."
        )
    if names := groups["neither"]:
        said.append(
            f"{leader} does not dominate {listed(names)} at either order. {leader} is as good or "
            f"better on average, but is likelier to have a very poor {rate}, so a cautious enough "
            "client could choose otherwise."
        )
    if any(verdict.order == "neither" and verdict.crossing is None for verdict in verdicts):
        said.append(
            "Where the CDFs cross only far out in a tail, that risk is below one in a billion: "
            "too small to see in the plot, and too small to matter in practice."
        )
    if names := groups["same"]:
        said.append(
            f"{listed(names)} {agree(names, 'has', 'have')} the same record as {leader}, "
            "so there is nothing to choose between them."
        )
    return said


def evidence(decision: Decision, verdicts: list[Verdict]) -> Grid:
    sds = decision.rates.sd
    rows = []
    for rival, order, crossing in verdicts:
        where = "never" if order in ("first", "same") else "only far out in a tail"
        if crossing is not None:
            decimals = max(4, decimals_for(min(sds[rival], sds[decision.leader])))
            where = f"at θ = {estimate(crossing, decimals)}"
        rows.append([decision.names[rival], _ORDERS[order], where])
    leader = isolated(decision.names[decision.leader])
    return Grid([f"{leader} against", "Dominance", "The CDFs cross"], rows)


def area_caption(decision: Decision) -> str:
    leader = isolated(decision.names[decision.leader])
    scale = " of the success rate 1 − θ" if decision.view.lowest_is_best else ""
    return (
        f"The area by which each rival’s CDF{scale} lies above that of {leader}, added up from "
        "the left. Second-order dominance holds if it never drops below zero. It ends at the "
        "gap between the two expected rates."
    )


def area_description(decision: Decision, verdicts: list[Verdict]) -> str:
    """The running-area figure in words."""
    parts = [
        f"{'drops' if order == 'neither' else 'never drops'} below zero against "
        + isolated(decision.names[rival])
        for rival, order, _ in verdicts
    ]
    return f"The running area between the CDFs {listed(parts, most=8)}."
