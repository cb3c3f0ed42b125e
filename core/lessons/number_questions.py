"""What a step can ask that is worked out, and not found by pointing at the curve."""

from dataclasses import replace

from core.language import Message, Rounded
from core.lessons.coin_questions import AREA_MARGIN
from core.lessons.question import (
    Key,
    Posed,
    numeric,
    percent_key,
    probability,
    round_down,
    with_mixups,
)
from core.lessons.step import Step
from core.numbers.coin import coin_of
from core.numbers.prediction import beta_binomial, binomial, chance_of, counts_in
from core.state.entry import InputError
from core.state.view import MARKERS, View
from core.words.coin_next import event_text
from core.words.rounding import as_typed, decimals_for, estimate

_SHAPES = {
    "a": Message("The posterior is Beta(a, b). What is a?"),
    "b": Message("The posterior is Beta(a, b). What is b?"),
}


def a_shape(step: Step, view: View) -> Posed:
    say, coin, place = view.say, coin_of(view), "ab".index(step.ask)
    shapes, counts = (coin.belief.a, coin.belief.b), (coin.view.heads, coin.view.tails)
    key = Key(shapes[place], Rounded(as_typed(shapes[place])))
    solution = say(
        "The prior’s {prior} and the count, {count}, make {value}.",
        prior=as_typed(view.prior[place]),
        count=counts[place],
        value=key.printed,
    )
    margin = step.within or 0
    question = numeric(view, say(_SHAPES[step.ask]), solution, key, margin, margin)
    mixups = [
        (counts[place], say("That is the count alone, without the prior.")),
        (view.prior[place], say("That is the prior alone, without the count.")),
        (shapes[1 - place], say("That is for the other outcome.")),
    ]
    opens = replace(view, hidden=("curve", *MARKERS), guess=None)
    return Posed(opens, replace(view, hidden=(), guess=None), with_mixups(question, mixups))


def the_spread(step: Step, view: View) -> Posed:
    say, sd = view.say, coin_of(view).belief.sd
    key, margin = Key(sd, estimate(sd, decimals_for(sd))), step.within or round_down(sd / 40)
    text = say("What is the standard deviation of θ?")
    solution = say("The standard deviation is {value}.", value=key.printed)
    question = numeric(view, text, solution, key, margin, margin)
    with_mixups(question, [(sd**2, say("That is the variance."))])
    shows = replace(view, sd=True, hidden=(), guess=None)
    return Posed(replace(view, sd=False, hidden=MARKERS, pictured=None), shows, question)


def a_prediction(step: Step, view: View) -> Posed:
    if not view.next_flips:
        raise InputError("Open “Next flips” in this step’s view, and choose a bar.")
    say, belief, flips = view.say, coin_of(view).belief, view.next_flips
    event = view.event, view.selected_count
    is_certain = len(counts_in(*event, flips)) > flips
    key = percent_key(chance_of(*event, beta_binomial(belief, flips)), exact=is_certain)
    alone = [
        *((each, say("That takes θ to be the mode, and no other value.")) for each in belief.modes),
        (belief.mean, say("That takes θ to be the mean, and no other value.")),
    ]
    mixups = [(chance_of(*event, binomial(rate, flips)), words) for rate, words in alone]
    # It can be worked out exactly, so the margin need not let a shortcut pass.
    gaps = [0.9 * gap for each, _ in mixups if (gap := abs(each - key.value)) > 0.001]
    text = say("What is the probability of {event}?", event=event_text(view))
    question = probability(view, text, key, min([AREA_MARGIN, *gaps]), step.within)
    question["within"] = step.within or AREA_MARGIN / 2
    mixups.append((1 - key.value, say("That is the probability that it does not happen.")))
    view = replace(view, guess=None)
    opens = replace(view, hidden=(*MARKERS, "next"))
    return Posed(opens, replace(view, hidden=()), with_mixups(question, mixups))


def the_instructors_number(step: Step, view: View) -> Posed:
    assert step.value is not None
    key = Key(step.value, Rounded(as_typed(step.value)))
    margin = step.within or 0
    solution = view.say("The answer is {answer}.", answer=key.printed)
    question = numeric(view, "", solution, key, margin, margin)
    return Posed(view, replace(view, hidden=()), question)
