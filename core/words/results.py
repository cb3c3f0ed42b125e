"""The table's headings and each row's results."""

from typing import NamedTuple

from core.numbers.decision import Decision
from core.state.records import Record, labels
from core.state.view import View
from core.words.advice import chance_text, expected_text
from core.words.digits import decimals_for, estimate, percent
from core.words.phrases import isolated, listed, method_name, terms

_NO_NUMBER = "–"


class Result(NamedTuple):
    label: str
    share: str
    expected: str = _NO_NUMBER
    interval: str = _NO_NUMBER
    chance: str = _NO_NUMBER
    bar: float = 0


def headings(view: View) -> dict[str, str]:
    words = terms(view)
    return {
        "name": words.candidate,
        "trials": "Trials",
        "wins": words.counted,
        "share": f"% {words.counted.lower()}",
        "expected": "Expected",
        "interval": "95% interval",
        "chance": "Probability best",
        "edit": "Change",
        "win": f"+{'fail' if view.lowest_is_best else 'win'}",
        "loss": f"+{'pass' if view.lowest_is_best else 'loss'}",
    }


def results(view: View, decision: Decision | None) -> list[Result]:
    """One for every row of the table, described by the method or not."""
    names = labels(view.records)
    rows = [Result(name, _share(record)) for name, record in zip(names, view.records, strict=True)]
    if decision is None:
        return rows
    rates = decision.rates
    lows, highs, sds = rates.quantile(0.025).tolist(), rates.quantile(0.975).tolist(), rates.sd
    for row, place in enumerate(decision.rows):
        decimals = decimals_for(sds[row])
        rows[place] = rows[place]._replace(
            expected=expected_text(decision, row),
            interval=f"{estimate(lows[row], decimals)} to {estimate(highs[row], decimals)}",
            chance=chance_text(decision, row),
            bar=round(decision.chances[row], 4),
        )
    return rows


def records_line(view: View) -> str:
    """The data and the method, as a figure's subtitle."""
    rows = [
        f"{isolated(name)} {record.wins:,}/{record.trials:,}"
        for name, record in zip(labels(view.records), view.records, strict=True)
    ]
    return f"{listed(rows, most=5)}; {method_name(view)}"


def description(kind: str, view: View, rows: list[Result]) -> str:
    """The densities or the CDFs in words."""
    parts = [
        f"{isolated(row.label)} (expected {row.expected}, 95% from {row.interval})"
        for row in rows
        if row.expected != _NO_NUMBER
    ]
    curves = listed(parts, most=8) if parts else "no row"
    return f"{kind} of the {terms(view).rate} for {curves}. The table has every number."


def _share(record: Record) -> str:
    return percent(record.wins / record.trials, exact=True) if record.trials else _NO_NUMBER
