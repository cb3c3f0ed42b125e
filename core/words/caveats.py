"""What a reader of the verdict and the plots would not expect."""

from dataclasses import replace

import numpy as np

from core.numbers.decision import Decision
from core.state.prior import UNIFORM
from core.state.view import View
from core.words import no_verdict
from core.words.columns import chance_text, names_of
from core.words.rounding import percent
from core.words.terms import is_about_lawyers, method_name

_WORTH_NAMING = 0.001


def warnings(view: View, decision: Decision | None) -> list[str]:
    if decision is None or view.unread:
        return []
    said = []
    if decision.shows_verdict:
        kinds = _unjudged, _level, _lead_from_prior
        said = [text for kind in kinds if (text := kind(decision))]
    return [*said, *no_verdict.without_trials(view)]


def too_few(decision: Decision) -> str:
    rows = decision.unjudged
    return decision.view.say.plural(
        "{names} has too few trials to judge: "
        "it comes first with probability {chance} with the prior, and {less} without.",
        "{names} have too few trials to judge: "
        "one of them comes first with probability {chance} with the prior, and {less} without.",
        len(rows),
        names=names_of(decision, rows),
        chance=percent(sum(decision.chances[row] for row in rows)),
        less=percent(sum(decision.chances_without_prior[row] for row in rows)),
    )


def _unjudged(decision: Decision) -> str:
    """The rest are compared only if the pull flatters none of them."""
    if not decision.unjudged:
        return ""
    rest = decision.without_unjudged()
    if len(rest.rows) == 1 or rest.flattered:
        return too_few(decision)
    among = decision.view.say(
        "Among the rest, {name} comes first with probability {chance}.",
        name=rest.names[rest.leader],
        chance=chance_text(rest, rest.leader),
    )
    return f"{too_few(decision)} {among}"


def _level(decision: Decision) -> str:
    rest, top = decision.ranking[len(decision.tied_leaders) :], decision.scores[decision.leader]
    if not rest or decision.scores[rest[0]] != top:
        return ""
    rows = [row for row in rest if decision.scores[row] == top]
    return decision.view.say.plural(
        "{names} is level, but has a shorter record.",
        "{names} are level, but have shorter records.",
        len(rows),
        names=names_of(decision, rows),
    )


def _lead_from_prior(decision: Decision) -> str:
    """A prior that the user typed is followed, but the page says when it picks the leader."""
    if not decision.has_own_prior:
        return ""
    say, view = decision.view.say, replace(decision.view, prior=UNIFORM)
    plain = Decision(view, decision.rows, decision.records, decision.names)
    if not plain.has_verdict:
        return say("The lead comes from this prior: with the uniform one there is no verdict.")
    if decision.leader in plain.tied_leaders:
        return ""
    return say(
        "The lead comes from this prior: with the uniform one it goes to {names}.",
        names=names_of(plain, plain.tied_leaders),
    )


def assumption(view: View, decision: Decision | None) -> str:
    """The method, what it takes for granted, and where it behaves oddly."""
    say = view.say
    assumed = say("Assumes independent, comparable trials, and rates that hold steady.")
    if is_about_lawyers(view):
        assumed = say("Assumes comparable cases: no picking of easy ones, no change in skill.")
    return " ".join([f"{method_name(view)}.", assumed, *(_oddities(decision) if decision else [])])


def _oddities(decision: Decision) -> list[str]:
    say, method = decision.view.say, decision.view.method
    if method == "normal":
        below, within = decision.rates.cdf(np.array([0.0, 1.0])).T
        parts = [
            say("{chance} of {name}", chance=percent(outside), name=name)
            for name, outside in zip(decision.names, (below + 1 - within).tolist(), strict=True)
            if outside >= _WORTH_NAMING
        ]
        if parts:
            return [say("It puts {parts} outside 0 to 1.", parts=say.listed(parts))]
    if method == "confidence" and (
        rows := [row for row, each in enumerate(decision.records) if not each.wins * each.losses]
    ):
        return [
            say(
                "For {names}, half the weight lies at exactly 0 or 1, which only the CDF can show.",
                names=names_of(decision, rows),
            )
        ]
    return []
