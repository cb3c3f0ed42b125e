"""Turns a step and its view into a question, and the two views around its answer."""

from collections.abc import Callable
from dataclasses import replace
from urllib.parse import parse_qsl, urlencode

from core.language import Message
from core.lessons import coin_questions, number_questions, table_questions
from core.lessons.question import Posed, multiple_choice
from core.lessons.step import Step, filled
from core.state.entry import InputError
from core.state.link import read_link, write_link
from core.state.view import MARKERS, View

_BY_TAB: dict[str, dict[str, Callable[[Step, View], Posed]]] = {
    "coin": {
        **dict.fromkeys(MARKERS, coin_questions.an_estimate),
        "best": coin_questions.the_best_guess,
        "low": coin_questions.an_end,
        "high": coin_questions.an_end,
        "area": coin_questions.an_area,
        "quantile": coin_questions.a_quantile,
        "a": number_questions.a_shape,
        "b": number_questions.a_shape,
        "sd": number_questions.the_spread,
        "next": number_questions.a_prediction,
    },
    "lawyers": {"leader": table_questions.the_leader, "chance": table_questions.a_chance},
}
KINDS = (*_BY_TAB["coin"], *_BY_TAB["lawyers"], "choice", "number")
TITLES = {
    "mode": Message("The mode"),
    "median": Message("The median"),
    "mean": Message("The mean"),
    "rule": Message("The +2/+2 rule"),
    "best": Message("The best guess"),
    "low": Message("An interval’s lower end"),
    "high": Message("An interval’s upper end"),
    "area": Message("An area"),
    "quantile": Message("A quantile"),
    "a": Message("The posterior’s a"),
    "b": Message("The posterior’s b"),
    "sd": Message("The standard deviation"),
    "next": Message("A prediction"),
    "leader": Message("The leading row"),
    "chance": Message("The probability of being best"),
}


def pose(step: Step, view: View) -> Posed:
    """Raises `InputError` if this view has no answer to the step's question."""
    posed = Posed(view, replace(view, hidden=()))
    if step.ask == "choice":
        choices = [filled(each, view) for each in step.choices]
        posed = posed._replace(question=multiple_choice(view, "", choices, [step.right - 1]))
    elif step.ask == "number":
        posed = number_questions.the_instructors_number(step, view)
    elif step.ask in _BY_TAB[view.tab]:
        posed = _BY_TAB[view.tab][step.ask](step, view)
    elif step.ask:
        raise InputError("This question is about the other tab.")
    return posed._replace(shows=_changed(posed.shows, step.then)) if step.then else posed


def _changed(view: View, changes: str) -> View:
    given = parse_qsl(changes)
    kept = [pair for pair in parse_qsl(write_link(view)) if pair[0] not in dict(given)]
    return read_link(urlencode(kept + given))[0]
