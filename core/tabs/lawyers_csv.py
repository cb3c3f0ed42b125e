"""The Lawyers tab's numbers as CSV."""

from collections.abc import Sequence

from core.numbers.comparison import expected_loss
from core.numbers.decision import Decision, decide
from core.numbers.spread import level_of
from core.numbers.threshold import chance_of_reaching
from core.numbers.worlds import worlds
from core.state.view import View
from core.words import threshold
from core.words.rounding import as_typed
from core.words.spreadsheet import as_csv
from core.words.terms import is_about_lawyers, method_name

Column = tuple[str, Sequence[object]]
"""Its heading, and a value for each row that takes part. What the page withholds has none."""


def spreadsheet(view: View) -> str:
    say, decision = view.say, decide(view)
    head = [
        view.rows_label or say("name"),
        view.trials_label or say("trials"),
        view.success_label or (say("won") if is_about_lawyers(view) else say("count")),
    ]
    rows: list[list[object]] = [[each.name, each.trials, each.wins] for each in view.records]
    for place, text in view.unread:
        rows[place] = [text, "", ""]
    for heading, values in [*_results(view, decision), *(_extras(decision) if decision else [])]:
        head.append(heading)
        by_place = dict(zip(decision.rows if decision else [], values, strict=False))
        for place, row in enumerate(rows):
            row.append(by_place.get(place, ""))
    same = {say("method"): method_name(view)} | ({say("title"): view.title} if view.title else {})
    return as_csv([[*head, *same], *([*row, *same.values()] for row in rows)])


def _extras(decision: Decision) -> list[Column]:
    view, columns = decision.view, list[Column]()
    if view.threshold is not None:
        chances = chance_of_reaching(decision, view.threshold).round(10).tolist()
        columns.append((threshold.heading(view, view.threshold), chances))
    if view.worlds:
        heading = view.say.plural("first in {count} world", "first in {count} worlds", view.worlds)
        columns.append((heading, worlds(decision, [view.worlds])[0].tally))
    return columns


def _results(view: View, decision: Decision | None) -> list[Column]:
    say, level, spreads = view.say, as_typed(level_of(view)), decision.spreads if decision else []
    expected, chances, losses = [], [], []
    if decision and not view.verdict_is_hidden:
        expected = [float(rate) for rate in decision.expected]
        if decision.obstacle in (None, "lone"):
            chances = [round(chance, 10) for chance in decision.chances]
        if decision.has_verdict:
            losses = expected_loss(decision.merits).round(12).tolist()
    chance = say("probability lowest") if view.lowest_is_best else say("probability highest")
    return [
        (say("expected rate"), expected),
        (say("{level}% from", level=level), [each.low for each in spreads]),
        (say("{level}% to", level=level), [each.high for each in spreads]),
        (say("probability best") if is_about_lawyers(view) else chance, chances),
        (say("expected loss"), losses),
    ]
