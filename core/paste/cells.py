"""What one cell looks like, and the few headings that are recognised whole."""

import re
from contextlib import suppress
from functools import lru_cache

from core.state.entry import InputError, read_count, tidy

SAMPLE = 60
"""How many lines a table's layout, or a column's kind, is judged from."""
_DIGITS = r"(?:\d{1,3}(?:,\d\d)*(?:[,.'’_ ]\d{3})+|\d+)(?:[.,]\d+)?"
_NUMBER = rf"[-+−<>$£€]?(?:{_DIGITS}\.?|[.,]\d+)(?:[eE][-+]?\d+)?(?: ?%)?"
FRACTION = re.compile(
    rf"(?:[\d.,]+ ?% *(?=[(\[]))?[(\[]?([-−]?{_DIGITS}) ?(?:/|(?:out )?of|in|von|de) ?({_DIGITS})"
    r"(?![\d%]|[.,]\d| %)[)\]]?(?: ?= ?[\d.,]+ ?%?| ?\([\d.,]+ ?%?\))?"
)
"""Captures the counts of "215/230", "215 of 230 (93%)" and "93% (215/230)"."""
BRACKETED = re.compile(rf"({_NUMBER}) ?\(({_NUMBER})\)")
NUMERIC = re.compile(f"{FRACTION.pattern}|{BRACKETED.pattern}|{_NUMBER}|[(]{_NUMBER}[)]")
RATE = re.compile(r"\(?(?:.*%|0?[.,]\d+|\d+[.,](?:\d\d?|\d{4,}))\)?")
"""A percentage, or a decimal that cannot be a count with its thousands marked."""
TOTAL = re.compile(r"(?i)(?:grand )?totals?:?")
MISSING = {"", "na", "n/a", "nan", "<na>", "null", "?", ".", "-", "–", "—"}
YES, NO = {"yes", "y", "true", "1", "1.0"}, {"no", "n", "false", "0", "0.0"}

_OUTCOMES = [
    ("w won win wins victories", "l lost loss losses defeats"),
    ("success successes successful pass passed", "failure failures fail fails failed"),
    ("heads", "tails"),
    ("hits", "misses"),
    ("survived", "died"),
    ("yes true", "no false"),
    ("conversion conversions converted completed positives count", ""),
]
"""Words for what is counted, each with those for the rest. A missing one costs only a choice."""
_TRIALS = "trials cases n total totals attempts games played flips visitors patients participant"


@lru_cache(maxsize=1024)
def numbers_in(cell: str) -> int:
    """2 for a fraction, and 1 for anything else meant as a number, even one that is no count."""
    clean = tidy(cell) if len(cell) < 50 else ""
    return 2 if FRACTION.fullmatch(clean) else int(bool(NUMERIC.fullmatch(clean)))


def as_count(cell: str) -> int | None:
    with suppress(InputError):
        return read_count(cell, "")
    return None


@lru_cache(maxsize=1024)
def recognised(heading: str) -> tuple[str, int] | None:
    """Its role, and which pair of outcomes it is from. "Cases won" has one, but "Not won" none."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])|(?i:\bno\.)", " ", tidy(heading[:200])).lower()
    words = set(re.findall(r"%|[^\W_]+", text))
    words = words - {"number", "num", "count", "of"} or words
    if not (own := words - set(_TRIALS.split())):
        return ("trials", -1) if words else None
    for pair, sides in enumerate(_OUTCOMES):
        for role, known in zip(("successes", "failures"), sides, strict=True):
            if own <= set(known.split()):
                return role, pair
    return None
