"""The table's headings, each row's results, and the order of the rows."""

from collections.abc import Iterable
from typing import TypedDict

from core.language import Language
from core.numbers.decision import Decision
from core.numbers.spread import level_of
from core.state.records import Record, labels, name_in
from core.state.view import View
from core.words.columns import NO_NUMBER, chance_text, interval_text, rate_decimals, share
from core.words.rounding import as_typed
from core.words.terms import is_about_lawyers, voice

_HIDDEN = "?"


class OwnResults(TypedDict):
    """Those that owe nothing to the other rows."""

    share: str
    expected: str
    interval: str
    pull: list[float]
    """The observed rate and the expected one, as far as they are shown."""


class Result(OwnResults):
    label: str
    chance: str
    bar: float
    remark: str
    """It takes the place of the bar."""


Printed = dict[tuple[Record, int], OwnResults]
"""By record and decimals. The frames of a drag share one, since only one row moves."""


def headings(view: View) -> dict[str, str]:
    say = view.say
    if is_about_lawyers(view):
        own = say("Lawyer"), say("Won"), say("Share won"), say("Chance in the next case")
    else:
        counted = view.success_label or say("Count")
        own = view.rows_label or say("Name"), counted, say("Observed"), say("Expected")
    return dict(zip(("name", "wins", "share", "expected"), own, strict=True)) | {
        "trials": view.trials_label or say("Trials"),
        "interval": say("{level}% interval", level=as_typed(level_of(view))),
        "chance": say(voice(view).chance),
    }


def slider_names(view: View) -> dict[str, str]:
    """With no word from the user, "won" is a fair guess only where a high rate comes first."""
    say = view.say
    won, lost = say("Won"), say("Lost")
    if view.has_own_words or view.lowest_is_best:
        won, lost = view.success_label or say("Count"), view.failure_label or say("The rest")
    return {"won": won, "lost": lost, "length": say("Record length")}


def results(view: View, decision: Decision | None, printed: Printed) -> list[Result]:
    """One for every row of the table, whether it takes part or not."""
    say, decimals, unread = view.say, rate_decimals(decision), dict(view.unread)
    taking_part = {place: row for row, place in enumerate(decision.rows)} if decision else {}
    rows: list[Result] = []
    for place, name in enumerate(labels(view.records, say)):
        record, row = view.records[place], taking_part.get(place)
        if (record, decimals) not in printed:
            printed[record, decimals] = _own_results(view, record, decision, row, decimals)
        label = name_in(unread[place]).strip() or name if place in unread else name
        chance, bar, remark = NO_NUMBER, 0.0, ""
        if decision and row is not None:
            chance = _HIDDEN if view.verdict_is_hidden else chance_text(decision, row)
            if decision.shows_verdict:
                bar = round(decision.chances[row], 3)
                remark = say("too few trials") if row in decision.unjudged else ""
        own = printed[record, decimals]
        rows.append({**own, "label": label, "chance": chance, "bar": bar, "remark": remark})
    return rows


def _own_results(
    view: View, record: Record, decision: Decision | None, row: int | None, decimals: int
) -> OwnResults:
    say = view.say
    pull, interval = [record.wins / record.trials] if record.trials else [], NO_NUMBER
    if decision and row is not None:
        interval = interval_text(say, decision.spreads[row], decimals)
        pull += [] if view.verdict_is_hidden else [float(decision.expected[row])]
    lacking = _HIDDEN if row is not None else NO_NUMBER
    observed, expected, *_ = [*(say.number(share(it, decimals)) for it in pull), lacking, lacking]
    rounded = [round(rate, decimals + 2) for rate in pull]
    return {"share": observed, "expected": expected, "interval": interval, "pull": rounded}


def order(view: View, decision: Decision | None) -> list[int]:
    """The table's places, with the leading end first if it is sorted, and no number last."""
    places = list(range(len(view.records)))
    if decision is None or view.sort is None:
        return places
    if view.sort == "share":
        shares = [decision.successes(it) / it.trials if it.trials else -1 for it in view.records]
        return sorted(places, key=lambda place: -shares[place])
    if view.sort == "interval":
        worst = [each.high if view.lowest_is_best else -each.low for each in decision.spreads]
        rows = sorted(range(len(worst)), key=worst.__getitem__)
    elif view.verdict_is_hidden or (view.sort == "chance" and not decision.has_verdict):
        return places
    elif view.sort == "expected":
        rows = decision.ranked_by(decision.expected_merits)
    else:
        rows = sorted(decision.ranking, key=lambda row: -round(decision.chances[row], 9))
    return list(dict.fromkeys([*(decision.rows[row] for row in rows), *places]))


def in_words(view: View, rows: list[Result], most: int = 8) -> str:
    """The table, where it cannot be shown."""
    say, titles = view.say, headings(view)
    said = []
    for record, row in zip(view.records[:most], rows, strict=False):
        numbers = {
            titles["wins"]: f"{say.number(record.wins)}/{say.number(record.trials)}",
            titles["expected"]: row["expected"],
            titles["interval"]: row["interval"],
            titles["chance"]: row["chance"],
        }
        shown = [pair for pair in numbers.items() if pair[1] not in (NO_NUMBER, _HIDDEN)]
        said.append(f"{say.printed(row['label'])}: {paired(say, shown)}.")
    return " ".join(said)


def paired(say: Language, pairs: Iterable[tuple[str, str]]) -> str:
    """ "Gary 95.8%, Jon 69.4%"."""
    return say.separator.join(f"{say.printed(name)} {value}" for name, value in pairs)
