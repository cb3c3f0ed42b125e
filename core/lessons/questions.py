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
from core.state.view import View

COMPUTED: dict[str, dict[str, tuple[Callable[[Step, View], Posed], Message]]] = {
    "coin": {
        "mode": (coin_questions.an_estimate, Message("The mode")),
        "median": (coin_questions.an_estimate, Message("The median")),
        "mean": (coin_questions.an_estimate, Message("The mean")),
        "rule": (coin_questions.an_estimate, Message("The +2/+2 rule")),
        "best": (coin_questions.the_best_guess, Message("The best guess")),
        "low": (coin_questions.an_end, Message("An interval’s lower end")),
        "high": (coin_questions.an_end, Message("An interval’s upper end")),
        "area": (coin_questions.an_area, Message("An area")),
        "quantile": (coin_questions.a_quantile, Message("A quantile")),
        "a": (number_questions.a_shape, Message("The posterior’s a")),
        "b": (number_questions.a_shape, Message("The posterior’s b")),
        "sd": (number_questions.the_spread, Message("The standard deviation")),
        "next": (number_questions.a_prediction, Message("A prediction")),
    },
    "lawyers": {
        "leader": (table_questions.the_leader, Message("The leading row")),
        "chance": (table_questions.a_chance, Message("The probability of being best")),
    },
}
"""By tab, what poses each kind of question, and its title in the editor and in results."""
TITLES = {ask: title for kinds in COMPUTED.values() for ask, (_, title) in kinds.items()}
KINDS = (*TITLES, "choice", "number")


def pose(step: Step, view: View) -> Posed:
    """Raises `InputError` if this view has no answer to the step's question."""
    posed = Posed(view, replace(view, hidden=()))
    if step.ask == "choice":
        choices = [filled(each, view) for each in step.choices]
        posed = posed._replace(question=multiple_choice(view, "", choices, [step.right - 1]))
    elif step.ask == "number":
        posed = number_questions.the_instructors_number(step, view)
    elif step.ask in COMPUTED[view.tab]:
        posed = COMPUTED[view.tab][step.ask][0](step, view)
    elif step.ask:
        raise InputError("This question is about the other tab.")
    return posed._replace(shows=_changed(posed.shows, step.then)) if step.then else posed


def _changed(view: View, changes: str) -> View:
    given = parse_qsl(changes)
    kept = [pair for pair in parse_qsl(write_link(view)) if pair[0] not in dict(given)]
    return read_link(urlencode(kept + given))[0]
