"""What stochastic dominance means for someone who dislikes risk."""

from core.figures.running_area import running_area_figure
from core.language import Message
from core.numbers.decision import Decision
from core.numbers.dominance import REMOTE, Verdict, verdicts
from core.tabs.content import Grid, Slots
from core.tabs.section import Part, Section
from core.words.columns import NO_NUMBER, rate_decimals
from core.words.rounding import bounded, percent
from core.words.terms import condition

_KINDS = {
    "first": (
        Message("First order"),
        Message("First order: whatever rate you need, {name} is at least as likely to give it."),
    ),
    "in effect": (
        Message("First order, in effect"),
        Message(
            "In effect: whatever rate you need, the rival cannot add {chance} to your chance.",
            chance=percent(REMOTE),
        ),
    ),
    "second": (
        Message("Second order only"),
        Message(
            "Second order: the CDFs cross, so a gambler may prefer the rival. "
            "Anyone who dislikes risk prefers {name}."
        ),
    ),
    "neither": (
        Message("Neither"),
        Message("Neither: someone who dislikes risk could prefer the rival."),
    ),
    "same": (Message("Same record"), None),
}


def kinds(decision: Decision, found: list[Verdict]) -> list[str]:
    flattered = set(decision.flattered)
    return [
        "in effect"
        if order in ("second", "neither") and crossing is None and rival not in flattered
        else order
        for rival, order, crossing in found
    ]


def meaning(decision: Decision, found: list[Verdict]) -> list[str]:
    """Of each kind that occurs."""
    view, occurring = decision.view, kinds(decision, found)
    return condition(view) + [
        view.say(message, name=decision.names[decision.leader])
        for kind, (_, message) in _KINDS.items()
        if message and kind in occurring
    ]


def evidence(decision: Decision, found: list[Verdict]) -> Grid:
    say, decimals = decision.view.say, max(4, rate_decimals(decision))
    rows = [
        [
            decision.names[rival],
            say(_KINDS[kind][0]),
            NO_NUMBER if crossing is None else say.number(bounded(crossing, decimals)),
        ]
        for (rival, _, crossing), kind in zip(found, kinds(decision, found), strict=True)
    ]
    against = say("{name} against", name=decision.names[decision.leader])
    return {"head": [against, say("Dominance"), say("The CDFs cross at")], "rows": rows}


def area_caption(decision: Decision) -> str:
    say = decision.view.say
    if decision.view.lowest_is_best:
        return say("The area between the CDFs, from the right. Second order: never below zero.")
    return say("The area between the CDFs, from the left. Second order: never below zero.")


def result(decision: Decision, found: list[Verdict]) -> str:
    say, name = decision.view.say, decision.names[decision.leader]
    pairs = zip(found, kinds(decision, found), strict=True)
    beaten = [decision.names[each.rival] for each, kind in pairs if kind not in ("neither", "same")]
    if not beaten:
        return say("{name} dominates no rival.", name=name)
    return say("{name} dominates {rivals}.", name=name, rivals=say.listed(beaten, most=3))


def fill(decision: Decision) -> Slots:
    found = verdicts(decision)
    return {
        "paragraphs": {"dominance": meaning(decision, found), "area": [area_caption(decision)]},
        "grids": {"dominance": evidence(decision, found)},
        "figures": {"running-area": (running_area_figure(decision), result(decision, found))},
    }


SECTION = Section(
    Message("Playing safe"),
    [Part("grid", "dominance", Message("Dominance")), Part("paragraphs", "dominance")],
    [Part("figure", "running-area", Message("Running area")), Part("note", "area")],
    fill,
)
