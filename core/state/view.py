"""A view: everything that decides what the page shows."""

from dataclasses import dataclass

from core.state.prior import UNIFORM, Prior
from core.state.records import LAWYERS, Record

TABS = ("coin", "lawyers")
MARKERS = ("mode", "median", "mean", "rule")
METHODS = ("bayes", "confidence", "normal")
DETAILS = ("integral", "dominance", "simulation", "classical")


@dataclass(frozen=True)
class View:
    tab: str = "coin"
    prior: Prior = UNIFORM

    heads: int = 3
    tails: int = 9
    level: float | None = None
    range_from: float | None = None
    range_to: float | None = None
    hidden: tuple[str, ...] = ()
    pin: tuple[int, int] | None = None
    pin_prior: Prior = UNIFORM

    records: tuple[Record, ...] = LAWYERS
    best: str = "highest"
    method: str = "bayes"
    details: tuple[str, ...] = ()
    simulated_row: int | None = None
    """Counted from 1. None follows the leader."""
    draws: int = 10_000
    seed: int = 1

    embed: bool = False
    projector: bool = False
    keys: bool = True

    @property
    def shaded(self) -> tuple[float, float] | None:
        """The shaded range, with an end that was left out filled in."""
        if self.range_from is None and self.range_to is None:
            return None
        return self.range_from or 0.0, 1.0 if self.range_to is None else self.range_to

    @property
    def lowest_is_best(self) -> bool:
        return self.best == "lowest"
