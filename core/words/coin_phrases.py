"""The coin tab's messages, in the view's own words. The drag's preview is sent them too."""

from typing import NamedTuple

from core.language import Language, Message, Value, isolated
from core.numbers.penalty import HIT
from core.state.view import View
from core.words.rounding import as_typed

NAMES = {
    "mode": Message("mode"),
    "median": Message("median"),
    "mean": Message("mean"),
    "rule": Message("+2/+2 rule"),
}
PLAYERS = {
    "you": Message("you"),
    **{name: NAMES[name] for name in ("mode", "median", "mean")},
    "best": Message("best"),
}
PENALTY_NAMES = {
    "miss": Message("All or nothing"),
    "distance": Message("Distance"),
    "square": Message("Square"),
}

_ALWAYS = NAMES | {
    "counts": Message("{heads}, {tails}"),
    "beta": Message("Beta({a}, {b})"),
    "summary": Message("{counts}, {prior}: the posterior is {posterior}"),
    "hidden": Message("{name} hidden"),
    "no-mode": Message("no single mode"),
    "both-ends": Message("0 and 1"),
    "half-way": Message("50% point"),
    "piece": Message("{low} to {high}"),
    "pieces": Message("{first} and {last}"),
    "no-piece": Message("no single one"),
    "central": Message("{level}% interval: {pieces}"),
    "hdi": Message("{level}% highest density: {pieces}"),
    "named": Message("the posterior: how plausible each θ is"),
    "posterior": Message("posterior"),
    "guess": Message("your guess {value}"),
    "window": Message("{marker}: the window catches {area}"),
    "level": Message("{marker}: it balances"),
    "tips-left": Message("{marker}: it tips left"),
    "tips-right": Message("{marker}: it tips right"),
    "truth": Message("true value {value}"),
    "truth-scored": Message("true value {value}, so you lose {loss}"),
    "sd": Message("standard deviation {value}"),
    "left-note": Message(
        "The tail is longer on the left, so more area lies left of the peak. "
        "Report the median, which halves the area."
    ),
    "right-note": Message(
        "The tail is longer on the right, so more area lies right of the peak. "
        "Report the median, which halves the area."
    ),
    "even-note": Message("The curve is symmetric, so the estimates coincide."),
    "peakless-note": Message(
        "The curve has no single peak. Report the median, which halves the area."
    ),
    "curve-note": Message("What will the posterior be? Predict it, then reveal it."),
    "hidden-note": Message("Where would you put the hidden estimates? Guess, then reveal them."),
    "mode-note": Message("The mode is where the curve is highest: no θ is more plausible."),
    "median-note": Message("The median halves the area: θ is as likely above it as below."),
    "miss-rule": Message("Your loss is 1, unless you are within {hit} of θ."),
    "distance-rule": Message("Your loss is your distance from θ."),
    "square-rule": Message("Your loss is your squared distance from θ."),
    "task": Message("Drag your guess to where you would lose least, then lock it in."),
    "average-of": Message("average of {count}"),
    "true-value": Message("true value"),
    "your-long-run": Message("In the long run you lose {loss}."),
    "your-average": Message("Your average loss so far is {loss}."),
    "luck": Message("Luck favours a guess that loses more in the long run."),
}
_COIN = {
    "question": Message("A bent coin gave {heads} and {tails}. What is its chance of heads?"),
    "unflipped": Message("With only the prior to go on, what is a bent coin’s chance of heads?"),
    "game-question": Message("After {heads} and {tails}, which guess loses least?"),
    "axis": Message("θ, the coin’s chance of heads"),
    "zoomed": Message("θ, the coin’s chance of heads (zoomed in)"),
    "drawn": Message("this coin: θ = {value}, so you lose {loss}"),
    "mean-note": Message(
        "The curve balances at the mean, the chance of heads next. It is the share of heads, "
        "counting the dashed, imaginary flips."
    ),
    "rule-note": Message("Add two imaginary heads and two tails, and take the share of heads."),
}
# Nobody can inflect an unknown label, so it stands only as a heading or in quotation marks.
_OWN = {
    "heads": Message("{success}: {count}"),
    "tails": Message("{failure}: {count}"),
    "question": Message("{trials}: {total}. {heads}. What is the true rate of “{success}”?"),
    "game-question": Message("{trials}: {total}. {heads}. Which guess at the rate loses least?"),
    "axis": Message("θ, the rate of “{success}”"),
    "zoomed": Message("θ, the rate of “{success}” (zoomed in)"),
    "drawn": Message("this draw: θ = {value}, so you lose {loss}"),
    "mean-note": Message(
        "The curve balances at the mean, the chance for the next one. It is the observed share, "
        "counting the dashed, imaginary ones."
    ),
    "rule-note": Message("Add two imaginary ones to each count, and take the share."),
}


class Wording(NamedTuple):
    """Call it with a message's key. By convention it is called `phrase`."""

    say: Language
    messages: dict[str, Message]
    given: dict[str, str]
    """What any message may mention. A user's text is only ever a value, never a template."""

    def __call__(self, key: str, **values: Value) -> str:
        return self.say(self.messages[key], **self.given, **values)

    def templates(self) -> dict[str, str]:
        return {key: self.say.catalogue.gettext(each.text) for key, each in self.messages.items()}


def wording(view: View) -> Wording:
    given = dict(zip(("success", "failure", "trials"), count_labels(view), strict=True))
    given = {name: isolated(label) for name, label in given.items()}
    messages = _ALWAYS | (_OWN if view.has_own_words else _COIN)
    return Wording(view.say, messages, given | {"hit": view.say.number(as_typed(HIT))})


def count_labels(view: View) -> tuple[str, str, str]:
    """What the two counts, and their sum, are called."""
    say = view.say
    if not view.has_own_words:
        return say("Heads"), say("Tails"), say("The flips")
    outcomes = say("Success"), say("Failure")
    counted, other = outcomes[::-1] if view.lowest_is_best else outcomes
    failure = view.failure_label or (say("Other") if view.success_label else other)
    return view.success_label or counted, failure, view.trials_label or say("Trials")
