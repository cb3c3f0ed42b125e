"""A view: everything that decides what the page shows."""

from dataclasses import dataclass

from core.language import ENGLISH, Language
from core.state.prior import UNIFORM, Prior
from core.state.records import LAWYERS, Record

TABS = ("coin", "lawyers")
OTHER_TAB = {"coin": "lawyers", "lawyers": "coin"}
MARKERS = ("mode", "median", "mean", "rule")
HIDEABLE = ("curve", *MARKERS, "next")
"""In the order that they are revealed. A link's "all" is the markers alone."""
EVENTS = ("exactly", "atmost", "atleast")
PENALTIES = ("miss", "distance", "square")
INTERVALS = ("central", "hdi")
DIRECTIONS = ("highest", "lowest")
METHODS = ("bayes", "confidence", "normal")
SECTIONS = (
    "record", "worlds", "target", "difference", "dominance",
    "integral", "simulation", "classical", "estimates",
)  # fmt: skip
"""In the order of the strip. Each is declared in the file of its name in core/tabs/sections/."""
SORTS = ("share", "expected", "interval", "chance")


@dataclass(frozen=True)
class View:
    tab: str = "coin"
    language: Language = ENGLISH
    prior: Prior = UNIFORM
    level: float | None = None
    """In percent."""
    hidden: tuple[str, ...] = ()

    heads: int = 3
    tails: int = 9
    pictured: str | None = None
    """The estimate whose picture is on show."""
    interval: str = "central"
    range_from: float | None = None
    range_to: float | None = None
    pin: tuple[int, int] | None = None
    pin_prior: Prior = UNIFORM
    prior_is_open: bool = False
    sd: bool = False
    zoom: bool = False
    rule: bool | None = None
    """None leaves it to `has_rule`."""
    guess: float | None = None
    penalty: str = "distance"
    coins: int = 0
    """How many the game has drawn from the curve."""
    is_guess_locked: bool = False
    counts_before: tuple[int, int] | None = None
    """What closing the game brings back, with the next two."""
    prior_before: Prior = UNIFORM
    hidden_before: tuple[str, ...] = ()
    next_flips: int | None = None
    """How many flips to predict. None closes the prediction."""
    count: int = 1
    event: str = "atleast"
    mystery: int | None = None
    """The seed of a mystery coin, whose first `flips` then decide heads and tails."""
    flips: int = 0
    truth: bool = False

    records: tuple[Record, ...] = LAWYERS
    unread: tuple[tuple[int, str], ...] = ()
    """The place and text of each row that could not be read. Its record has no trials."""
    best: str = "highest"
    method: str = "bayes"
    sort: str | None = None
    sections: tuple[str, ...] = ()
    """Those that are open."""
    edited_row: int | None = None
    """The row whose sliders are open, from 1. None leaves it to the table, and 0 is no row."""
    threshold: float | None = None
    worlds: int = 0
    """How many times a true rate has been drawn for every row."""
    against: int | None = None
    """Counted from 1. None follows the runner-up."""
    simulated_row: int | None = None
    """Counted from 1. None follows the leader."""
    draws: int = 10_000
    seed: int = 1

    title: str = ""
    question: str = ""
    success_label: str = ""
    """The event that is counted, which under `best=lowest` is the unwelcome one."""
    failure_label: str = ""
    trials_label: str = ""
    rows_label: str = ""

    other_tab: tuple[tuple[str, str], ...] = ()
    """The closed tab's own parameters, unread, under their full names."""

    lesson: str = ""
    """The name of a built-in one, or a whole one: see core/lessons/written.py."""
    step: int = 1
    """0 while the lesson is only carried along, as when it is being written."""
    student: str = ""

    exercise: int | None = None
    embed: bool = False
    projector: bool = False
    keys: bool = True

    @property
    def say(self) -> Language:
        return self.language

    @property
    def shaded(self) -> tuple[float, float] | None:
        """The shaded range, with an end that was left out filled in."""
        if self.range_from is None and self.range_to is None:
            return None
        return self.range_from or 0.0, 1.0 if self.range_to is None else self.range_to

    @property
    def has_rule(self) -> bool:
        """The rule is the textbook's, so an instructor's own example starts without it."""
        return not self.has_own_words if self.rule is None else self.rule

    @property
    def hides_curve(self) -> bool:
        return "curve" in self.hidden

    @property
    def is_predicting(self) -> bool:
        return self.next_flips is not None and (self.guess is None or self.hides_curve)

    @property
    def selected_count(self) -> int:
        """A count past the flips to predict is the last one, so that their slider can pass it."""
        return min(self.count, self.next_flips or 0)

    @property
    def lowest_is_best(self) -> bool:
        return self.best == "lowest"

    @property
    def verdict_is_hidden(self) -> bool:
        return set(MARKERS) <= set(self.hidden)

    @property
    def has_own_words(self) -> bool:
        return bool(
            self.success_label or self.failure_label or self.trials_label or self.rows_label
        )
