"""The three ways to turn a record into uncertainty about its rate."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

import numpy as np

from core.numbers.rates import BetaRates, NormalRates, Rates
from core.state.prior import Prior
from core.state.records import Record


def takes_part(record: Record, method: str) -> bool:
    return 0 < record.wins < record.trials if method == "normal" else record.trials > 0


def describe(records: Sequence[Record], method: str, prior: Prior) -> Rates:
    wins = np.array([[record.wins] for record in records], dtype=float)
    losses = np.array([[record.losses] for record in records], dtype=float)
    if method == "bayes":
        return BetaRates(wins[None] + prior.a, losses[None] + prior.b)
    if method == "confidence":
        return BetaRates(np.array([wins, wins + 1]), np.array([losses + 1, losses]))
    trials = wins + losses
    return NormalRates(wins / trials, losses / trials, np.sqrt(wins * losses / trials**3))


def expected_rate(record: Record, method: str, prior: Prior) -> Fraction:
    """Exact, so that a tie is a tie and nothing else is."""
    if method == "bayes":
        (a, a_parts), (b, b_parts) = map(_as_typed, prior)
        parts = a_parts * b_parts
        wins = record.wins * parts + a * b_parts
        return Fraction(wins, wins + record.losses * parts + b * a_parts)
    if method == "confidence":
        return Fraction(2 * record.wins + 1, 2 * record.trials + 2)
    return Fraction(record.wins, record.trials)


@lru_cache(maxsize=16)
def _as_typed(shape: float) -> tuple[int, int]:
    return Decimal(str(shape)).as_integer_ratio()
