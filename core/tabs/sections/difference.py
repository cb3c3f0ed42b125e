"""How far ahead the leader is, and how far each row falls short."""

from core.figures.difference import Contest, difference_figure
from core.language import Message, Rounded
from core.numbers.comparison import expected_loss
from core.numbers.decision import Decision
from core.numbers.difference import Difference, difference
from core.numbers.spread import level_of
from core.tabs.content import Grid, Slots
from core.tabs.section import Part, Section
from core.words.columns import rate_decimals
from core.words.results import headings
from core.words.rounding import as_typed, bounded, fixed, percent
from core.words.terms import condition


def contest(decision: Decision) -> Contest:
    rival = decision.row_numbered(decision.view.against)
    if rival is None or rival == decision.leader:
        rival = decision.ranking[1]
    pair = (rival, decision.leader) if decision.view.lowest_is_best else (decision.leader, rival)
    return Contest(*pair, difference(decision.rates, *pair, level_of(decision.view)))


def result(decision: Decision, pair: Contest) -> str:
    return decision.view.say(
        "{first} has a higher true rate than {second} with probability {chance}.",
        first=decision.names[pair.first],
        second=decision.names[pair.second],
        chance=percent(pair.gap.chance_positive),
    )


def findings(decision: Decision, pair: Contest) -> list[str]:
    say, gap = decision.view.say, pair.gap
    said = [result(decision, pair)]
    if gap.chance_tied:
        tied = percent(gap.chance_tied)
        said.append(say("That counts half of the {chance} weight on an exact tie.", chance=tied))
    low, high = _interval(gap, rate_decimals(decision))
    expected = say(
        "The expected difference is {difference}, with a {level}% interval of {low} to {high}.",
        difference=_subtraction(decision, pair),
        level=as_typed(level_of(decision.view)),
        low=low,
        high=high,
    )
    return [*said, expected]


def losses(decision: Decision) -> Grid:
    say, decimals = decision.view.say, rate_decimals(decision)
    loss = expected_loss(decision.merits).tolist()
    # With a rival, no loss is exactly 0, though it may be too small to compute.
    rows = [
        [decision.names[row], say.number(bounded(max(loss[row], 1e-300), decimals))]
        for row in decision.ranking
    ]
    return {"head": [headings(decision.view)["name"], say("Expected loss")], "rows": rows}


def _interval(gap: Difference, decimals: int) -> list[Rounded]:
    """An end that is near 0 gets more decimals, since its sign is what a reader looks for."""
    for places in range(decimals, decimals + 3):
        ends = [bounded(end, places) for end in (gap.low, gap.high)]
        if not any(end.bound for end in ends):
            return ends
    return [bounded(end, decimals) for end in (gap.low, gap.high)]


def _subtraction(decision: Decision, pair: Contest) -> str:
    """It is spelled out only where it adds up in print, with at most one more decimal."""
    say, decimals = decision.view.say, rate_decimals(decision)
    first, second = decision.expected[pair.first], decision.expected[pair.second]
    for places in (decimals, decimals + 1):
        one, other, gap = (fixed(float(each), places) for each in (first, second, first - second))
        if one - other == gap and (gap or first == second):
            return f"{say.number(one)} − {say.number(other)} = {say.number(gap)}"
    return say.number(bounded(float(first - second), decimals + 1))


def fill(decision: Decision) -> Slots:
    view, pair = decision.view, contest(decision)
    meaning = view.say(
        "Expected loss is how far a true rate lies, on average, behind whichever comes first."
    )
    return {
        "paragraphs": {"difference": findings(decision, pair), "loss": [*condition(view), meaning]},
        "grids": {"loss": losses(decision)},
        "figures": {"difference": (difference_figure(decision, pair), result(decision, pair))},
    }


SECTION = Section(
    Message("Better by how much?"),
    [
        Part("menu", "against", Message("Against"), {"": Message("the runner-up")}),
        Part("paragraphs", "difference"),
        Part("grid", "loss", Message("Expected loss")),
        Part("note", "loss"),
    ],
    [Part("figure", "difference", Message("Difference"))],
    fill,
)
