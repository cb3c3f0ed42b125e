"""The verdict: the question, a headline, its reason, how sure it is, and any warning."""

from core.language import Message
from core.numbers.decision import Decision, assurance_of
from core.state.records import labels
from core.state.view import View
from core.words import caveats, no_verdict
from core.words.columns import chance_text, names_of, rate_decimals, share
from core.words.rounding import percent
from core.words.terms import is_about_lawyers, voice

_HEADLINES = {
    ("highest", ""): (
        Message("Highest rate: {names}."),
        Message("Highest rate of “{event}”: {names}."),
    ),
    ("highest", "observed"): (
        Message("Highest observed rate: {names}."),
        Message("Highest observed rate of “{event}”: {names}."),
    ),
    ("highest", "expected"): (
        Message("Highest expected rate: {names}."),
        Message("Highest expected rate of “{event}”: {names}."),
    ),
    ("lowest", ""): (
        Message("Lowest rate: {names}."),
        Message("Lowest rate of “{event}”: {names}."),
    ),
    ("lowest", "observed"): (
        Message("Lowest observed rate: {names}."),
        Message("Lowest observed rate of “{event}”: {names}."),
    ),
    ("lowest", "expected"): (
        Message("Lowest expected rate: {names}."),
        Message("Lowest expected rate of “{event}”: {names}."),
    ),
}
"""By direction, and by which rate is meant where the two pick different rows."""
_HOW_SURE = {
    "sure": Message("There is little doubt: {claim}"),
    "clear": Message("It is likely, but not sure: {claim}"),
    "unsure": Message("You cannot be sure: {claim}"),
}


def question(view: View) -> str:
    """It reads only the records, so it gives no verdict away."""
    say = view.say
    if not is_about_lawyers(view):
        return (
            say("Which rate is lowest?") if view.lowest_is_best else say("Which rate is highest?")
        )
    rows = [*zip(labels(view.records, say), view.records, strict=True)]
    name, longest = max(rows, key=lambda row: row[1].trials)
    ahead = [who for who, it in rows if it.wins * longest.trials > longest.wins * it.trials]
    if view.unread or not ahead:
        return say("Whom would you hire?")
    return say.plural(
        "{names} has won a larger share than {name}. Whom would you hire?",
        "{names} have won a larger share than {name}. Whom would you hire?",
        len(ahead),
        names=say.listed(ahead),
        name=name,
    )


def headline(view: View, decision: Decision | None) -> str:
    say = view.say
    if view.verdict_is_hidden:
        return ""
    if decision is None or not decision.has_verdict:
        return no_verdict.headline(view, decision)
    names = names_of(decision, decision.tied_leaders)
    if is_about_lawyers(view):
        if len(decision.tied_leaders) > 1:
            return say("A tie between {names}.", names=names)
        if decision.flattered:
            return say("Going by the share won, hire {name}.", name=names)
        return say("Hire {name}.", name=names)
    basis = "observed" if decision.flattered else "expected" if decision.pulled_back else ""
    message = _HEADLINES[view.best, basis][bool(view.success_label)]
    return say(message, event=view.success_label, names=names)


def advice(view: View, decision: Decision | None) -> list[str]:
    """All that follows the headline."""
    return [*sentences(view, decision), *caveats.warnings(view, decision)]


def in_a_line(view: View, decision: Decision) -> str:
    """The headline, and the one thing that must go with it."""
    said = [headline(view, decision) or question(view)]
    if decision.shows_verdict:
        said.append(caveats.too_few(decision) if decision.unjudged else _how_sure(decision))
    return " ".join(said)


def sentences(view: View, decision: Decision | None) -> list[str]:
    if view.verdict_is_hidden:
        return [view.say("Read the records and the curves, and say how sure you are.")]
    if decision is None or not decision.has_verdict:
        return no_verdict.reasons(view, decision)
    # Beside rows that cannot be judged, the leader's probability says more of the prior than of it.
    how_sure = "" if decision.unjudged else _how_sure(decision)
    return [*filter(None, (reason(decision), how_sure, _likelier(decision)))]


def reason(decision: Decision) -> str:
    view, say, leader = decision.view, decision.view.say, decision.leader
    if decision.flattered:
        return say.plural(
            "{names} is ahead on expected rate only because a short record is pulled towards ½.",
            "{names} are ahead on expected rate only because a short record is pulled towards ½.",
            len(decision.flattered),
            names=names_of(decision, decision.by_chance(decision.flattered)),
        )
    if decision.pulled_back:
        centre = percent(view.prior.a / sum(view.prior)) if decision.has_own_prior else "½"
        trials = [each.trials for each in decision.records]
        shorter = [row for row in decision.pulled_back if trials[row] < trials[leader]] or [leader]
        return say.plural(
            "A short record is weak evidence, so {names} is pulled further towards {centre}.",
            "A short record is weak evidence, so {names} are pulled further towards {centre}.",
            len(shorter),
            names=names_of(decision, shorter),
            centre=centre,
        )
    if is_about_lawyers(view):
        rate = share(float(decision.expected[leader]), rate_decimals(decision))
        return say("Nobody has a better chance of winning the next case: {rate}.", rate=rate)
    return say("The observed and the expected rates agree on that.")


def _how_sure(decision: Decision) -> str:
    view, leader = decision.view, decision.leader
    say, name, chance = view.say, decision.names[leader], chance_text(decision, leader)
    if len(decision.tied_leaders) > 1:
        return say("Identical records tie: each has probability {chance}.", chance=chance)
    claim = say(voice(view).claim, name=name, chance=chance)
    if decision.assurance == assurance_of(decision.chances[leader]):
        return say(_HOW_SURE[decision.assurance], claim=claim)
    less = percent(decision.chances_without_prior[leader])
    doubt = say("With no prior it is only {chance}.", chance=less)
    if view.method == "normal":
        doubt = say("By the confidence distribution it is only {chance}.", chance=less)
    return f"{claim} {doubt}"


def _likelier(decision: Decision) -> str:
    """Beside rows that cannot be judged, the reason has accounted for all that are flattered."""
    named = {*decision.flattered} if decision.unjudged else ()
    rows = [row for row in decision.likelier if row not in named]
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
