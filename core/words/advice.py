"""The verdict: a headline, at most two sentences, and any warning."""

from core.numbers.decision import Decision
from core.state.view import View
from core.words import caveats, no_verdict
from core.words.columns import chance_text, expected_text, names_of, rate_decimals, share
from core.words.terms import is_about_lawyers, voice


def headline(view: View, decision: Decision | None) -> str:
    say = view.say
    if view.verdict_is_hidden:
        return _question(view)
    if decision is None or not decision.has_verdict:
        return no_verdict.headline(view, decision)
    names = names_of(decision, decision.tied_leaders)
    if is_about_lawyers(view):
        if len(decision.tied_leaders) > 1:
            return say("A tie between {names}.", names=names)
        return say("Hire {name}.", name=names)
    event = view.success_label
    if view.lowest_is_best:
        if event:
            return say("Lowest rate of “{event}”: {names}.", event=event, names=names)
        return say("Lowest rate: {names}.", names=names)
    if event:
        return say("Highest rate of “{event}”: {names}.", event=event, names=names)
    return say("Highest rate: {names}.", names=names)


def advice(view: View, decision: Decision | None) -> list[str]:
    """All that follows the headline."""
    return [*sentences(view, decision), *caveats.warnings(view, decision)]


def in_a_line(view: View, decision: Decision) -> str:
    """The headline, and the one thing that must go with it."""
    said = [headline(view, decision)]
    if decision.shows_verdict:
        said.append(caveats.too_few(decision) if decision.unjudged else _how_sure(decision))
    return " ".join(said)


def sentences(view: View, decision: Decision | None) -> list[str]:
    if view.verdict_is_hidden:
        return [view.say("Read the records and the curves, and say how sure you are.")]
    if decision is None or not decision.has_verdict:
        return no_verdict.reasons(view, decision)
    # Beside rows that cannot be judged, the leader's probability says more of the prior than of it.
    how_sure = [] if decision.unjudged else [_how_sure(decision)]
    return [*how_sure, _likelier(decision) or _basis(decision)]


def _question(view: View) -> str:
    say = view.say
    if is_about_lawyers(view):
        return say("Whom should you hire?")
    return say("Which rate is lowest?") if view.lowest_is_best else say("Which rate is highest?")


def _how_sure(decision: Decision) -> str:
    say, chance = decision.view.say, chance_text(decision, decision.leader)
    if len(decision.tied_leaders) > 1:
        return say("Identical records tie: each has probability {chance}.", chance=chance)
    message = voice(decision.view).how_sure[decision.assurance]
    return say(message, name=decision.names[decision.leader], chance=chance)


def _basis(decision: Decision) -> str:
    say, leader = decision.view.say, decision.leader
    if decision.flattered:
        observed = share(decision.records[leader], rate_decimals(decision))
        return say("The lead goes by the observed rate, {rate}.", rate=observed)
    rate = expected_text(decision, leader)
    if is_about_lawyers(decision.view):
        return say(
            "{name} has the best chance of winning the next case, {rate}.",
            name=decision.names[leader],
            rate=rate,
        )
    return say("The lead goes by the expected rate, {rate}.", rate=rate)


def _likelier(decision: Decision) -> str:
    """The warning names those that have too few trials."""
    rows = [row for row in decision.likelier if row not in decision.unjudged]
    if not rows:
        return ""
    say, spreads = decision.view.say, decision.spreads
    names = names_of(decision, rows)
    if all(spreads[row].sd > spreads[decision.leader].sd for row in rows):
        return say.plural(
            "{names} is likelier to come first, as a less certain rate has more room both ways.",
            "{names} are likelier to come first, as a less certain rate has more room both ways.",
            len(rows),
            names=names,
        )
    return say.plural(
        "{names} is likelier to come first, but that chance ignores by how much.",
        "{names} are likelier to come first, but that chance ignores by how much.",
        len(rows),
        names=names,
    )
