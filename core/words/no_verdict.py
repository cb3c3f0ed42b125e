"""What is said in place of a verdict, and of the rows that take no part."""

from core.numbers.decision import Decision
from core.numbers.methods import can_describe
from core.state.limits import MAX_ROWS
from core.state.records import labels, name_in, row_place
from core.state.view import View
from core.words.phrases import agree, capitalised, listed, method_name
from core.words.terms import terms


def headline(view: View, decision: Decision | None) -> str:
    words = terms(view)
    if len(view.records) > MAX_ROWS:
        return "No verdict: the table is too long."
    if view.unread:
        return f"No verdict until {agree(view.unread, 'a row is', 'some rows are')} mended."
    if _undescribed(view):
        return "No verdict by this method."
    if decision is None:
        return f"No verdict: no {words.trials} yet."
    if decision.obstacle == "lone":
        return f"Nothing to compare {listed(decision.names)} with."
    return f"No verdict: {words.no_success}."


def reasons(view: View, decision: Decision | None) -> list[str]:
    if (excess := len(view.records) - MAX_ROWS) > 0:
        return [f"Remove {excess:,} of its rows."]
    if view.unread:
        rows = [view.say(row_place(place + 1, name_in(text))) for place, text in view.unread]
        return [f"{listed(rows)} cannot be read. The other rows keep their own numbers."]
    if left_out := undescribed(view):
        return [*left_out, "The Bayesian posterior and the confidence distribution can."]
    if decision is None:
        return ["Enter some counts in the table."]
    if decision.obstacle == "lone":
        return without_trials(view) or ["Add a row to compare it with."]
    said = "Nothing can separate identical records."
    if len(decision.tied_leaders) < len(decision.rows):
        said = (
            "Only the pull towards a half sets these expected rates apart, "
            "and it favours the shortest record."
        )
    return [said, *without_trials(view)]


def undescribed(view: View) -> list[str]:
    """Name the rows with trials that the method cannot describe, and why."""
    if not (names := _undescribed(view)):
        return []
    return [
        f"{capitalised('the ' + method_name(view))} cannot describe {listed(names)}: it gives no "
        f"spread to {agree(names, 'a record', 'records')} in which every result is the same."
    ]


def without_trials(view: View) -> list[str]:
    rows = zip(labels(view.records), view.records, strict=True)
    if not (names := [name for name, record in rows if not record.trials]):
        return []
    has, takes = agree(names, "has", "have"), agree(names, "takes", "take")
    return [f"{listed(names)} {has} no {terms(view).trials}, and so {takes} no part."]


def _undescribed(view: View) -> list[str]:
    rows = zip(labels(view.records), view.records, strict=True)
    return [name for name, each in rows if each.trials and not can_describe(each, view.method)]
