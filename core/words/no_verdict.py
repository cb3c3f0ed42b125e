"""What is said in place of a verdict, and of the rows that take no part."""

from collections.abc import Callable

from core.language import Message
from core.numbers.decision import Decision
from core.numbers.methods import takes_part
from core.state.limits import MAX_ROWS
from core.state.records import Record, labels
from core.state.view import View
from core.words.rounding import percent

KEPT_BACK = Message("This would give the verdict away. Reveal it first.")


def headline(view: View, decision: Decision | None) -> str:
    say = view.say
    if len(view.records) > MAX_ROWS:
        return say("No verdict: the table is too long.")
    if view.unread:
        return say("No verdict until the table is mended.")
    if undescribed(view):
        return say("No verdict by this method.")
    if decision is None:
        return say("No verdict: no trials yet.")
    if decision.obstacle == "lone":
        return say("Nothing to compare {name} with.", name=decision.names[0])
    rate = percent(view.lowest_is_best, exact=True)
    return say("No verdict: every observed rate is {rate}.", rate=rate)


def reasons(view: View, decision: Decision | None) -> list[str]:
    say = view.say
    if view.unread:
        return []
    if left_out := undescribed(view):
        return left_out
    if decision is None:
        return [say("Enter some counts in the table.")]
    if decision.obstacle != "lone" and len(decision.tied_leaders) < len(decision.rows):
        return [say("Only the pull towards a half sets these rows apart.")]
    return []


def undescribed(view: View) -> list[str]:
    names = _named(view, lambda each: each.trials > 0 and not takes_part(each, view.method))
    if not names:
        return []
    return [
        view.say(
            "The normal approximation cannot describe {names}: it needs both kinds of result.",
            names=view.say.listed(names),
        )
    ]


def without_trials(view: View) -> list[str]:
    if not (names := _named(view, lambda each: not each.trials)):
        return []
    return [
        view.say.plural(
            "{names} has no trials, and so takes no part.",
            "{names} have no trials, and so take no part.",
            len(names),
            names=view.say.listed(names),
        )
    ]


def _named(view: View, is_meant: Callable[[Record], bool]) -> list[str]:
    places = [place for place, record in enumerate(view.records) if is_meant(record)]
    names = labels(view.records, view.say) if places else []
    return [names[place] for place in places]
