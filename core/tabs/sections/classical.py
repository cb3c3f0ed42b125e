"""The closing exercise: the methods side by side, and what one could say of them aloud."""

from dataclasses import replace

from core.language import Language, Message
from core.numbers.decision import Decision, decide
from core.numbers.dominance import verdicts
from core.state.prior import JEFFREYS, UNIFORM
from core.state.records import labels
from core.state.view import View
from core.tabs.content import Grid, Slots
from core.tabs.section import WORKED_OUT, Part, Section
from core.tabs.sections import dominance
from core.words import no_verdict
from core.words.columns import NO_NUMBER, chance_text, names_of
from core.words.rounding import percent
from core.words.terms import condition, is_about_lawyers, method_name

Outcome = tuple[View, Decision | None]


def by_every_method(view: View, own: Decision | None) -> list[Outcome]:
    """The uniform prior, Jeffreys, the user's own prior, and the classical two."""
    priors = dict.fromkeys([UNIFORM, JEFFREYS, view.prior])
    variants = [replace(view, method="bayes", prior=prior) for prior in priors]
    variants += [replace(view, method=method) for method in ("confidence", "normal")]
    return [(each, own if each == view else decide(each)) for each in variants]


def votes(outcomes: list[Outcome]) -> list[Decision]:
    """A method that left a row out, or has no verdict for another reason, has no say."""
    return [decision for _, decision in outcomes if decision and decision.has_verdict]


def question(view: View) -> str:
    if is_about_lawyers(view):
        return view.say("Would classical statistics agree? What would you tell the client?")
    return view.say("Would classical statistics agree?")


def answer(own: Decision | None, outcomes: list[Outcome]) -> list[str]:
    if not (voters := votes(outcomes)):
        return [no_verdict.headline(*outcomes[0])]
    decision = own if own and own.has_verdict else voters[0]
    say, leader = decision.view.say, decision.leader
    names = names_of(decision, decision.tied_leaders)
    chances = [each.chances[leader] for each in voters]
    said = [
        say(
            "The lead goes to {names} by {count} of the {methods} methods.",
            names=names,
            count=sum(leader in each.tied_leaders for each in voters),
            methods=len(outcomes),
        )
    ]
    low, high = percent(min(chances)), percent(max(chances))
    if low != high:
        runs = say(
            "The probability for {name} runs from {low} to {high}.",
            name=names_of(decision, [leader]),
            low=low,
            high=high,
        )
        said.append(runs)
    if not {"neither", "same"} & {*dominance.kinds(decision, verdicts(decision))}:
        safest = say(
            "If you dislike risk, {name} is also the safest ({method}).",
            name=names,
            method=method_name(decision.view),
        )
        said += [*condition(decision.view), safest]
    return said


def side_by_side(view: View, outcomes: list[Outcome]) -> Grid:
    say = view.say
    rows = [[title] for title in (say("Leader"), say("Likeliest"), *labels(view.records, say))]
    for _, decision in outcomes:
        cells = [say("no verdict")] + [NO_NUMBER] * (len(rows) - 1)
        if decision and decision.has_verdict:
            likeliest = names_of(decision, decision.likeliest)
            cells[:2] = names_of(decision, decision.tied_leaders), likeliest
            for row, place in enumerate(decision.rows):
                cells[2 + place] = chance_text(decision, row)
        for cells_so_far, cell in zip(rows, cells, strict=True):
            cells_so_far.append(cell)
    return {"head": ["", *(method_name(each) for each, _ in outcomes)], "rows": rows}


def notes(say: Language, outcomes: list[Outcome]) -> list[str]:
    said = [
        say("The last two methods give weights of confidence, not probabilities about the rates."),
        *(said for view, _ in outcomes for said in no_verdict.undescribed(view)),
    ]
    if not all(_adds_up(each.chances) for each in votes(outcomes)):
        said.append(say("Rounding keeps the probabilities from adding up exactly."))
    return said


def _adds_up(chances: list[float]) -> bool:
    """As printed, where each probability keeps its own rounding."""
    column = [percent(chance) for chance in chances]
    least = sum(each.value for each in column if each.bound != "<")
    return least <= 100 <= sum(100 if each.bound == ">" else each.value for each in column)


def fill(decision: Decision) -> Slots:
    view, own = decision.view, decision if decision.rows else None
    outcomes = by_every_method(view, own)
    said = " ".join(answer(own, outcomes))
    return {
        "paragraphs": {"classical": [said], "methods": notes(view.say, outcomes)},
        "grids": {"classical": side_by_side(view, outcomes)},
    }


_METHODS = {
    "bayes": Message("Bayesian posterior"),
    "confidence": Message("Confidence distribution"),
    "normal": Message("Normal approximation"),
}
SECTION = Section(
    Message("Other methods"),
    [
        Part("text", "classical-question"),
        Part("paragraphs", "classical"),
        Part("menu", "method", Message("Method"), _METHODS),
    ],
    [Part("grid", "classical", Message("The methods compared")), Part("note", "methods")],
    fill,
    group=WORKED_OUT,
    needs="table",
    question=question,
)
