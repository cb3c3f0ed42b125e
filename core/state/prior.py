"""The Beta prior, and how it is written."""

import re
from decimal import Decimal
from typing import NamedTuple

from core.language import ENGLISH, Language, Value
from core.state.entry import InputError, parse_decimal, plain, quoted, tidy, with_decimal_point
from core.state.limits import MAX_PRIOR, MIN_COIN_PRIOR


class Prior(NamedTuple):
    a: float
    b: float


UNIFORM = Prior(1, 1)
JEFFREYS = Prior(0.5, 0.5)
NAMED_PRIORS = {"uniform": UNIFORM, "jeffreys": JEFFREYS}


def read_prior(
    text: str, what: Value, language: Language = ENGLISH, least: float = MIN_COIN_PRIOR
) -> Prior:
    """Read `uniform`, `jeffreys`, `2,5`, `Beta(2, 5)` or, with decimal commas, `0,5; 0,5`."""
    clean = tidy(text).lower()
    if clean in NAMED_PRIORS:
        return NAMED_PRIORS[clean]
    pair = " ".join(clean.removeprefix("beta").strip("() ").split())
    # A link has no semicolon, and so means the same in every language.
    pair = with_decimal_point(pair, language) if ";" in pair else pair
    for separator in (" ?; ?", " ?, ", " ,", " ", ","):
        parts = re.split(separator, pair)
        if len(parts) == 2:
            a, b = (_shape(part, decimal_commas=";" in pair) for part in parts)
            if a and b and float(min(a, b)) >= least and max(a, b) <= MAX_PRIOR:
                return Prior(float(plain(float(a))), float(plain(float(b))))
            break
    raise InputError(
        "{what} cannot be {text}. Use uniform, jeffreys, or two numbers "
        "from {least} to {most}, like 2,5.",
        what=what,
        text=quoted(text),
        least=Decimal(plain(least)),
        most=MAX_PRIOR,
    )


def _shape(text: str, decimal_commas: bool) -> Decimal | None:
    if not re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+", text):
        return parse_decimal(text)
    # Beside a semicolon, "2,500" could as well be two and a half.
    return None if decimal_commas and text[-3:] != "000" else Decimal(text.replace(",", ""))


def write_prior(prior: Prior) -> str:
    names = {named: name for name, named in NAMED_PRIORS.items()}
    return names.get(prior, f"{plain(prior.a)},{plain(prior.b)}")
