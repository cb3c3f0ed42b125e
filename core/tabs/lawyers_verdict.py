"""The part of the Lawyers tab's answer that follows a record's thumb: the verdict and the table."""

from typing import TypedDict

from core.numbers.decision import Decision
from core.state.view import View
from core.words import advice, caveats, results
from core.words.results import Printed, Result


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
        "headline": advice.headline(view, decision),
        "advice": " ".join(advice.sentences(view, decision)),
        "warning": " ".join(caveats.warnings(view, decision)),
        "assumption": caveats.assumption(view, decision),
    }
    leader = decision.rows[decision.leader] if decision and decision.shows_verdict else None
    rows = results.results(view, decision, printed)
    return {
        "texts": texts,
        "announcement": " ".join(filter(None, map(texts.get, ("headline", "advice", "warning")))),
        "table": {"rows": rows, "order": results.order(view, decision), "leader": leader},
    }
