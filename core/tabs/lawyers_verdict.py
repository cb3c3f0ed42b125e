"""The part of the Lawyers tab's answer that follows a record's thumb: the verdict and the table."""

from typing import TypedDict

from core.numbers.decision import Decision
from core.state.prior import UNIFORM
from core.state.view import View
from core.words import advice, caveats, results
from core.words.results import Printed, Result
from core.words.terms import method_name


class Table(TypedDict):
    """For assets/table/. Its places count the link's rows from 0."""

    rows: list[Result]
    order: list[int]
    leader: int | None


class Verdict(TypedDict):
    texts: dict[str, str]
    announcement: str
    table: Table


def verdict(view: View, decision: Decision | None, printed: Printed) -> Verdict:
    texts = {
        "asks": "" if view.question else advice.question(view),
        "headline": advice.headline(view, decision),
        "advice": " ".join(advice.sentences(view, decision)),
        "warning": " ".join(caveats.warnings(view, decision)),
        "method": "" if (view.method, view.prior) == ("bayes", UNIFORM) else method_name(view),
        "assumption": caveats.assumption(view, decision),
    }
    leader = decision.rows[decision.leader] if decision and decision.shows_verdict else None
    rows = results.results(view, decision, printed)
    spoken = texts["headline"] or texts["asks"], texts["advice"], texts["warning"]
    return {
        "texts": texts,
        "announcement": " ".join(filter(None, spoken)),
        "table": {"rows": rows, "order": results.order(view, decision), "leader": leader},
    }
