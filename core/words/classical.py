"""The methods side by side, and what to make of their disagreement."""

from core.numbers.decision import Decision
from core.state.records import labels
from core.state.view import View
from core.words.advice import chance_text, expected_text, left_out
from core.words.phrases import Grid, capitalised, listed, method_name, terms

Outcomes = list[tuple[View, Decision | None]]

METHOD_TITLES = {
    "bayes": "Bayesian posterior",
    "confidence": "Confidence distribution",
    "normal": "Normal approximation",
}


def side_by_side(view: View, outcomes: Outcomes) -> Grid:
    rows = [["Leader"], ["Likeliest best"], *([name] for name in labels(view.records))]
    for _, decision in outcomes:
        cells = ["no number"] * len(rows)
        if decision:
            cells[:2] = _leaders(decision), _likeliest(decision)
            for row, place in enumerate(decision.rows):
                cells[2 + place] = f"{chance_text(decision, row)} ({expected_text(decision, row)})"
        for cells_so_far, cell in zip(rows, cells, strict=True):
            cells_so_far.append(cell)
    methods = [capitalised(method_name(variant)) for variant, _ in outcomes]
    return Grid(["Probability best (expected rate)", *methods], rows)


def lessons(view: View, outcomes: Outcomes) -> list[str]:
    decisions = [decision for _, decision in outcomes if decision and len(decision.rows) > 1]
    omissions = [sentence for variant, _ in outcomes for sentence in left_out(variant)]
    if not decisions:
        return ["With one row there is no ranking for the methods to differ on.", *omissions]
    likeliest = _by_answer(decisions, [_likeliest(decision) for decision in decisions])
    leaders = _by_answer(decisions, [_leaders(decision) for decision in decisions])
    said = [_agreement("The likeliest best", likeliest), _agreement("The leader", leaders)]
    if len(likeliest) > 1 or len(leaders) > 1:
        words = terms(view)
        said.append(
            f"The methods differ in how they treat a short record. The uniform prior adds one "
            f"{words.event} and one {words.other_event} to everyone, which pulls a short record "
            "furthest towards a half. The Jeffreys prior and the confidence distribution pull "
            "about half as hard, and the normal approximation not at all. A short record’s wide "
            "curve often comes out on top even when its average does not, so small shifts can "
            "reorder who is likeliest best."
        )
    said.append(_adviser(decisions, leaders, likeliest))
    said.append(
        "Under the two classical methods the percentages are weights of confidence, "
        "not probabilities about the rates."
    )
    return said + omissions


def _leaders(decision: Decision) -> str:
    return listed([decision.names[row] for row in decision.tied_leaders])


def _likeliest(decision: Decision) -> str:
    return listed([decision.names[row] for row in decision.likeliest])


def _by_answer(decisions: list[Decision], answers: list[str]) -> dict[str, list[str]]:
    """The methods that give each answer."""
    methods: dict[str, list[str]] = {}
    for decision, answer in zip(decisions, answers, strict=True):
        methods.setdefault(answer, []).append(f"the {method_name(decision.view)}")
    return methods


def _agreement(subject: str, methods: dict[str, list[str]]) -> str:
    if len(methods) == 1:
        return f"{subject} is the same under every method that applies: {next(iter(methods))}."
    parts = [f"{answer} under {listed(names)}" for answer, names in methods.items()]
    return f"{subject} depends on the method: {'; '.join(parts)}."


def _adviser(
    decisions: list[Decision], leaders: dict[str, list[str]], likeliest: dict[str, list[str]]
) -> str:
    usual = max(leaders, key=lambda answer: len(leaders[answer]))
    votes = len(leaders[usual])
    if 2 * votes <= len(decisions):
        return (
            "An honest adviser tells the client that these records do not settle it: the choice "
            "turns on the method, and only more cases can change that."
        )
    support = "every method" if votes == len(decisions) else f"{votes} of {len(decisions)} methods"
    settled = list(likeliest) == [usual] and all(
        sum(each.chances[row] for row in each.tied_leaders) >= 0.95 for each in decisions
    )
    caveat = (
        "that the choice of method hardly matters here"
        if settled
        else "that these records cannot show who is really best"
    )
    return (
        f"An honest adviser tells the client that the best bet for the next case is {usual}, "
        f"by {support}, and {caveat}."
    )
