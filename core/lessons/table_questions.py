"""What a step can ask about a table."""

from dataclasses import replace
from fractions import Fraction

from core.language import Message
from core.lessons.question import (
    Posed,
    Question,
    multiple_choice,
    percent_key,
    probability,
    with_mixups,
)
from core.lessons.step import Step
from core.numbers.decision import Decision, decide
from core.state.entry import InputError
from core.state.view import MARKERS, View

_MOST_ROWS = 50
_CHANCE_MARGIN = 0.05
"""Three standard errors of a tally of 1,000 worlds, which is how a student finds it."""
_LEADER = {
    (True, False): Message("Which row has the highest expected rate?"),
    (True, True): Message("Which row has the lowest expected rate?"),
    (False, False): Message("Which row has the highest observed rate?"),
    (False, True): Message("Which row has the lowest observed rate?"),
}


def a_chance(step: Step, view: View) -> Posed:
    say, table = view.say, _decided(view)
    row = table.row_numbered(step.row)
    if row is None:
        raise InputError("Row {number} is missing, or has no trials.", number=step.row)
    name, chance = table.names[row], table.chances[row]
    if view.lowest_is_best:
        text = say("How probable is it that {name} has the lowest true rate?", name=name)
    else:
        text = say("How probable is it that {name} has the highest true rate?", name=name)
    question = probability(view, text, percent_key(chance), _CHANCE_MARGIN, step.within)
    mixups = [
        (float(table.expected[row]), say("That is about the rate itself.")),
        (1 - chance, say("That is the probability for all the other rows together.")),
        *(
            (other, say("That is the probability for {name}.", name=table.names[place]))
            for place, other in enumerate(table.chances)
        ),
    ]
    return _posed(view, with_mixups(question, mixups))


def the_leader(step: Step, view: View) -> Posed:
    say, table = view.say, _decided(view)
    merits = table.expected_merits
    # Where the prior flatters a short record, the verdict goes by the observed rate.
    by_expected = merits[table.leader] == max(merits)
    if not by_expected:
        merits = [Fraction(table.successes(each), each.trials) for each in table.records]
    text = say(_LEADER[by_expected, view.lowest_is_best])
    question = multiple_choice(view, text, table.names, table.tied_leaders)
    question["accepts"] = [(row, row) for row, each in enumerate(merits) if each == max(merits)]
    sign = -1 if view.lowest_is_best else 1
    shares = [sign * Fraction(each.wins, each.trials) for each in table.records]
    mixups = [
        (row, say("That row leads on its share so far, but a short record could be luck."))
        for row, share in enumerate(shares)
        if share == max(shares) > shares[table.leader]
    ]
    return _posed(view, with_mixups(question, mixups))


def _decided(view: View) -> Decision:
    if len(view.records) > _MOST_ROWS:
        raise InputError("A question needs a table of up to {most} rows.", most=_MOST_ROWS)
    table = decide(view)
    if table is None or not table.has_verdict:
        raise InputError("This table has no verdict to ask about.")
    return table


def _posed(view: View, question: Question) -> Posed:
    """The order of a sorted table, and a section that explains, would tell too."""
    handles = tuple(each for each in view.sections if each in ("record", "worlds", "target"))
    opens = replace(view, hidden=MARKERS, sort=None, sections=handles)
    return Posed(opens, replace(view, hidden=()), question)
