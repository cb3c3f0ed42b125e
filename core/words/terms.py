"""What a table is about. Only of the lawyers do we know what is counted, and what is wanted."""

from typing import NamedTuple

from core.language import Message
from core.state.prior import JEFFREYS, UNIFORM
from core.state.records import LAWYERS, name_in
from core.state.view import View
from core.words.rounding import as_typed


class Voice(NamedTuple):
    """The messages that differ between advice on the lawyers, and facts with their direction."""

    chance: Message
    """The name of the probability of being best."""
    chance_of: Message
    """That of one row, in a formula."""
    claim: Message
    condition: Message | None
    """What a section assumes if it needs a preference."""


_LAWYERS_NAMES = {lawyer.name for lawyer in LAWYERS}
_OF_LAWYERS = Voice(
    Message("Probability best"),
    Message("P({name} is best)"),
    Message("{name} is best with probability {chance}."),
    None,
)
_BY_DIRECTION = {
    "highest": Voice(
        Message("Probability highest"),
        Message("P({name} is highest)"),
        Message("{name} has the highest true rate with probability {chance}."),
        Message("Suppose that a high rate is what you want."),
    ),
    "lowest": Voice(
        Message("Probability lowest"),
        Message("P({name} is lowest)"),
        Message("{name} has the lowest true rate with probability {chance}."),
        Message("Suppose that a low rate is what you want."),
    ),
}


def is_about_lawyers(view: View) -> bool:
    """One Jon among other names is no sign of it."""
    if view.has_own_words or view.lowest_is_best:
        return False
    names = [record.name for record in view.records] + [name_in(text) for _, text in view.unread]
    return len(_LAWYERS_NAMES.intersection(names)) >= 2


def is_own(view: View) -> bool:
    """Any table but the three lawyers, whatever their counts."""
    return not is_about_lawyers(view) or len(view.records) != len(LAWYERS)


def voice(view: View) -> Voice:
    return _OF_LAWYERS if is_about_lawyers(view) else _BY_DIRECTION[view.best]


def condition(view: View) -> list[str]:
    return [view.say(assumed)] if (assumed := voice(view).condition) else []


def rate_title(view: View) -> str:
    say = view.say
    if is_about_lawyers(view):
        return say("θ, the true win rate")
    if view.success_label:
        return say("θ, the true rate of “{event}”", event=view.success_label)
    return say("θ, the true rate")


def method_name(view: View) -> str:
    """It stands by itself, as a heading does, and never inside a sentence."""
    say = view.say
    if view.method != "bayes":
        is_normal = view.method == "normal"
        return say("Normal approximation") if is_normal else say("Confidence distribution")
    if view.prior in (UNIFORM, JEFFREYS):
        return say("Uniform prior") if view.prior == UNIFORM else say("Jeffreys prior")
    return say("{beta} prior", beta=beta_name(view, *view.prior))


def beta_name(view: View, a: float, b: float) -> str:
    return view.say("Beta({a}, {b})", a=as_typed(a), b=as_typed(b))


def plot_titles(view: View) -> dict[str, str]:
    say = view.say
    if is_about_lawyers(view):
        densities = say("How plausible each win rate θ is")
    elif view.success_label:
        densities = say("How plausible each rate θ of “{event}” is", event=view.success_label)
    else:
        densities = say("How plausible each rate θ is")
    return {"densities": densities, "cdfs": say("The chance that the rate is below θ")}
