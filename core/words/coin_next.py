"""What "Next flips" says."""

from core.language import Rounded
from core.numbers.posterior import Array
from core.numbers.prediction import Prediction, chance_of, counts_in
from core.state.view import EVENTS, View
from core.words.coin_phrases import count_labels
from core.words.rounding import percent


def event_text(view: View) -> str:
    """ "at least 8 heads in the next 10 flips", for the middle of a sentence."""
    say, count = view.say, view.selected_count
    if view.has_own_words:
        heads = say("{count} “{success}”", count=count, success=count_labels(view)[0])
    else:
        heads = say.plural("{count} head", "{count} heads", count)
    return _in_the_next(view, _amount(view, view.event, heads))


def outcome_text(view: View) -> str:
    """What the bars count."""
    say = view.say
    name = say("“{text}”", text=count_labels(view)[0]) if view.has_own_words else say("heads")
    return _in_the_next(view, name)


def prediction_texts(view: View, prediction: Prediction | None) -> dict[str, str]:
    """With no prediction, the question alone."""
    say, flips = view.say, view.next_flips or 0
    texts = {
        "next-flips": say.number(flips),
        "next-event": say("Probability of {event}:", event=event_text(view)),
    }
    for event in EVENTS:
        texts[f"next-{event}"] = _amount(view, event, say.number(view.selected_count))
        chance = _chance(view, event, prediction.chances) if prediction else "?"
        texts[f"next-{event}-chance"] = say.printed(chance)
    texts["next-chance"] = texts[f"next-{view.event}-chance"]
    texts["next-note"] = _note(view, prediction) if prediction else say("Guess, then reveal it.")
    return texts


def _note(view: View, prediction: Prediction) -> str:
    say, (_, mode, at_mode) = view.say, prediction
    if view.next_flips == view.selected_count == 1 and view.event != "atmost":
        return say("That is the mean.")
    if mode is None or at_mode is None:
        return say("This curve has no single mode to compare with.")
    value = _chance(view, view.event, at_mode, is_certain=mode in (0, 1))
    if mode not in (0, 1):
        return say("If θ were exactly the mode, it would be {value}.", value=value)
    names = [say("a head"), say("a tail")]
    if view.has_own_words:
        names = [say("“{text}”", text=each) for each in count_labels(view)]
    return say(
        "If θ were exactly the mode, {outcome} could never come, and it would be {value}.",
        outcome=names[int(mode)],
        value=value,
    )


def _chance(view: View, event: str, chances: Array, is_certain: bool = False) -> Rounded:
    count = view.selected_count
    is_sure = len(counts_in(event, count, len(chances) - 1)) == len(chances)
    return percent(chance_of(event, count, chances), exact=is_certain or is_sure)


def _amount(view: View, event: str, amount: str) -> str:
    say = view.say
    if event == "exactly":
        return say("exactly {amount}", amount=amount)
    if event == "atmost":
        return say("at most {amount}", amount=amount)
    return say("at least {amount}", amount=amount)


def _in_the_next(view: View, what: str) -> str:
    say, flips = view.say, view.next_flips or 0
    if view.has_own_words and flips == 1:
        return say("{what} in the next one", what=what)
    if view.has_own_words:
        return say("{what} in the next {count}", what=what, count=flips)
    if flips == 1:
        return say("{what} in the next flip", what=what)
    return say("{what} in the next {count} flips", what=what, count=flips)
