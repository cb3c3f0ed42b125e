"""Every link parameter but `row`: its name, its field of the view, and how it is read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from typing import Any

from core.language import ENGLISH, Language, Message, language, language_codes
from core.state import limits, view
from core.state.entry import (
    InputError,
    parse_decimal,
    plain,
    quoted,
    read_choice,
    read_count,
    read_probability,
    read_words,
    tidy,
)
from core.state.prior import read_prior, write_prior
from core.state.view import View


@dataclass(frozen=True)
class Parameter:
    field: str
    title: Message
    """What messages call it."""
    parse: Callable[..., Any]
    format: Callable[[Any], str] = str
    reads_marks: bool = False
    """Whether `parse` must know the language, to tell thousands from decimals."""

    def read(self, text: str, typed_in: Language = ENGLISH) -> Any:
        default = getattr(View, self.field)
        if default in (None, (), "") and not text.strip():
            return default
        parse = partial(self.parse, language=typed_in) if self.reads_marks else self.parse
        return parse(text, self.title)

    def write(self, shown: View) -> str:
        value = getattr(shown, self.field)
        return "" if value is None else self.format(value)


def _read_level(text: str, what: Message) -> float:
    level = parse_decimal(tidy(text).removesuffix("%"))
    if level is None or not limits.MIN_LEVEL <= float(level) <= limits.MAX_LEVEL:
        raise InputError(
            "{what} cannot be {text}. Use a percentage from {least} to {most}, like 95.",
            what=what,
            text=quoted(text),
            least=limits.MIN_LEVEL,
            most=Decimal(plain(limits.MAX_LEVEL)),
        )
    return float(level)


def _read_counts(text: str, what: Message) -> tuple[int, int]:
    counts = text.split(",")
    if len(counts) != 2:
        raise InputError(
            "{what} cannot be {text}. Use two counts, like 3,9.", what=what, text=quoted(text)
        )
    each = Message("A count in {text}", text=quoted(text))
    return read_count(counts[0], each), read_count(counts[1], each)


def _read_language(text: str, what: Message) -> Language:
    """A course site may add a region, as in es-MX or de_du."""
    code = text.replace("_", "-").partition("-")[0]
    return language(read_choice(code, what, language_codes()))


def _read_some(
    text: str, what: Message, choices: Sequence[str], every: Sequence[str]
) -> tuple[str, ...]:
    chosen = {read_choice(part, what, (*choices, "all")) for part in text.split(",")}
    chosen.update(every if "all" in chosen else ())
    return tuple(choice for choice in choices if choice in chosen)


def _read_switch(text: str, what: Message) -> bool:
    return read_choice(text, what, ("1", "0", "true", "false")) in ("1", "true")


def _switch(field: str, title: Message) -> Parameter:
    return Parameter(field, title, _read_switch, lambda on: str(int(on)))


def _one_of(field: str, title: Message, choices: Sequence[str]) -> Parameter:
    return Parameter(field, title, partial(read_choice, choices=choices))


def _some_of(
    field: str, title: Message, choices: Sequence[str], every: Sequence[str] = ()
) -> Parameter:
    """`every` is what "all" stands for, if not for every choice."""
    read = partial(_read_some, choices=choices, every=every or choices)
    return Parameter(field, title, read, ",".join)


def _counts(field: str, title: Message) -> Parameter:
    return Parameter(field, title, _read_counts, lambda counts: f"{counts[0]},{counts[1]}")


def _count(field: str, title: Message, least: int = 0, most: int = limits.MAX_COUNT) -> Parameter:
    return Parameter(field, title, partial(read_count, least=least, most=most), reads_marks=True)


def _prior(field: str, title: Message, least: float = limits.MIN_COIN_PRIOR) -> Parameter:
    return Parameter(field, title, partial(read_prior, least=least), write_prior, reads_marks=True)


def _rate(field: str, title: Message) -> Parameter:
    return Parameter(field, title, read_probability, plain)


def _words(field: str, title: Message, most: int = limits.MAX_LABEL_LENGTH) -> Parameter:
    return Parameter(field, title, partial(read_words, most=most))


BY_SCOPE = {
    "both": {
        "tab": _one_of("tab", Message("The tab"), view.TABS),
        "lang": Parameter("language", Message("The language"), _read_language, lambda it: it.code),
        "prior": _prior("prior", Message("The prior")),
        "level": Parameter("level", Message("The interval’s level"), _read_level, plain),
        "hide": _some_of("hidden", Message("A hidden marker"), view.HIDEABLE, view.MARKERS),
        "title": _words("title", Message("The title"), limits.MAX_TITLE_LENGTH),
        "question": _words("question", Message("The question"), limits.MAX_QUESTION_LENGTH),
        "success": _words("success_label", Message("The word for success")),
        "failure": _words("failure_label", Message("The word for failure")),
        "trials": _words("trials_label", Message("The word for trials")),
        "rows": _words("rows_label", Message("The word for rows")),
        "seed": _count("seed", Message("The seed"), 0, limits.MAX_SEED),
    },
    "coin": {
        "h": _count("heads", Message("The count")),
        "t": _count("tails", Message("The count")),
        "show": _one_of("pictured", Message("The estimate on show"), view.MARKERS),
        "interval": _one_of("interval", Message("The kind of interval"), view.INTERVALS),
        "from": _rate("range_from", Message("The start of the range")),
        "to": _rate("range_to", Message("The end of the range")),
        "pin": _counts("pin", Message("The pin")),
        "pinprior": _prior("pin_prior", Message("The pin’s prior")),
        "openprior": _switch("prior_is_open", Message("The switch for the prior’s sliders")),
        "sd": _switch("sd", Message("The standard deviation switch")),
        "zoom": _switch("zoom", Message("The zoom switch")),
        "rule": _switch("rule", Message("The rule switch")),
        "guess": _rate("guess", Message("The guess")),
        "penalty": _one_of("penalty", Message("The penalty"), view.PENALTIES),
        "coins": _count("coins", Message("The number of coins"), 0, limits.MAX_COINS),
        "locked": _switch("is_guess_locked", Message("The guess’s lock")),
        "backto": _counts("counts_before", Message("The counts before the game")),
        "backprior": _prior("prior_before", Message("The prior")),
        "backhide": _some_of(
            "hidden_before", Message("A hidden marker"), view.HIDEABLE, view.MARKERS
        ),
        "next": _count("next_flips", Message("The number to predict"), 1, limits.MAX_NEXT_FLIPS),
        "count": _count("count", Message("The selected count"), 0, limits.MAX_NEXT_FLIPS),
        "event": _one_of("event", Message("The event to predict"), view.EVENTS),
        "mystery": _count("mystery", Message("The mystery’s seed"), 0, limits.MAX_SEED),
        "flips": _count("flips", Message("The mystery’s length"), 0, limits.MAX_MYSTERY_FLIPS),
        "truth": _switch("truth", Message("The truth switch")),
    },
    "lawyers": {
        "best": _one_of("best", Message("The direction"), view.DIRECTIONS),
        "method": _one_of("method", Message("The method"), view.METHODS),
        "sort": _one_of("sort", Message("The sort order"), view.SORTS),
        "open": _some_of("sections", Message("An open section"), view.SECTIONS),
        "edit": _count("edited_row", Message("The selected row"), 0, limits.MAX_ROWS),
        "at": _rate("threshold", Message("The threshold")),
        "worlds": _count("worlds", Message("The number of worlds"), 0, limits.MAX_WORLDS),
        "against": _count("against", Message("The row to compare with"), 1, limits.MAX_ROWS),
        "simulate": _count("simulated_row", Message("The simulated row"), 1, limits.MAX_ROWS),
        "draws": _count(
            "draws", Message("The number of draws"), limits.MIN_DRAWS, limits.MAX_DRAWS
        ),
    },
    "carried": {
        "step": _count("step", Message("The step"), 0, limits.MAX_STEPS),
        "student": _words("student", Message("The student’s ID"), limits.MAX_STUDENT_LENGTH),
        "lesson": Parameter("lesson", Message("The lesson"), lambda text, _: text),
    },
    "page": {
        "try": _count("exercise", Message("The question to try"), 1, 99),
        "embed": _switch("embed", Message("The embed switch")),
        "projector": _switch("projector", Message("The projector switch")),
        "keys": _switch("keys", Message("The keys switch")),
    },
}
"""Grouped by whose answer they change: both tabs', one tab's, or none.

The page carries some along without sending them, and the last few set its form.
"""

PARAMETERS = {name: each for group in BY_SCOPE.values() for name, each in group.items()}
STRICTER = {("lawyers", "prior"): _prior("prior", Message("The prior"), limits.MIN_PRIOR)}
"""By tab and name: the parameters that take fewer values on one tab."""

OWN_NAMES = ("prior", "question", "success", "failure", "trials", "rows")
"""Each tab has its own of these. In full one is `coin.prior`, and `prior` is the open tab's."""
FULL_NAMES = [f"{tab}.{name}" for tab in view.TABS for name in OWN_NAMES]
