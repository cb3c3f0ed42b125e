"""Numbers as people type them."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal

from core.language import ENGLISH, Language, Message, Value
from core.state.limits import MAX_COUNT, MAX_TYPED_LENGTH

# A lone point before three digits is left out: "2.500" may be two and a half.
_GROUPED = re.compile(
    r"[1-9]\d{0,2}(?:(?:[, '’_]\d{3})+|(?:\.\d{3}){2,}|(?:,\d\d)+,\d{3})", re.ASCII
)
EVERYDAY_COUNT = rf"\d{{1,15}}|{_GROUPED.pattern}"
"""Counts that are just their digits. The page reads these itself, so that +1 need not wait."""
_LINE_BREAKS_AND_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]+")
_SWAPPED_MARKS = str.maketrans(".,", ",.")
_WHOLE = re.compile(r"(.+?)(?:[.,]0{1,2}|\.0{4,}|\.)?")
_EXPONENT = re.compile(r"\d(?:[.,]\d{1,9})?[eE]\+?\d{1,2}")
_DECIMAL = re.compile(r"\d+[.,]?\d*|[.,]\d+")
POINT_BEFORE_THREE_DIGITS = re.compile(r"[1-9]\d{0,2}\.\d{3}")


class InputError(ValueError):
    """Something a user gave cannot be used. The message is written for that user."""

    def __init__(self, text: str, /, **values: Value) -> None:
        self.message = Message(text, **values)

    def __str__(self) -> str:
        return ENGLISH(self.message)


def quoted(text: str) -> Message:
    """A user's text, shortened if it would swamp the message around it."""
    return Message("“{text}”", text=shortened(text, 80))


def shortened(text: str, most: int = 40) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def tidy(text: str) -> str:
    """Fold full-width digits and odd spaces, and drop invisible characters and padding."""
    if not text.isascii():
        text = "".join(map(_folded, text))
    return text.strip()


def _folded(char: str) -> str:
    category = unicodedata.category(char)
    if category == "Nd":
        return str(unicodedata.decimal(char))
    if category == "Cf":
        return ""
    # A raised digit is a footnote or a power: folding it would turn 215¹ into 2151.
    return char if category == "No" else unicodedata.normalize("NFKC", char)


def with_decimal_point(text: str, language: Language) -> str:
    """Where the language writes 1.200,5, the 1,200.5 that means the same."""
    return text.translate(_SWAPPED_MARKS) if language.decimal_mark == "," else text


def read_count(
    text: str, what: Value, least: int = 0, most: int = MAX_COUNT, language: Language = ENGLISH
) -> int:
    """Read a whole number, with or without thousands separators."""
    clean = tidy(text).removeprefix("+") if len(text) <= MAX_TYPED_LENGTH else ""
    clean = with_decimal_point(clean, language)
    if _EXPONENT.fullmatch(clean):
        clean = f"{Decimal(clean.replace(',', '.')).normalize():f}"
    whole = _WHOLE.fullmatch(clean)
    if whole and (whole[1].isdecimal() or _GROUPED.fullmatch(whole[1])):
        count = int(re.sub(r"\D", "", whole[1]))
        if least <= count <= most:
            return count
    values: dict[str, Value] = {"what": what, "text": quoted(text), "least": least, "most": most}
    if not text.strip():
        raise InputError("{what} is empty. Use a whole number from {least} to {most}.", **values)
    if POINT_BEFORE_THREE_DIGITS.fullmatch(clean):
        raise InputError(
            "{what} cannot be {text}: its mark could be for decimals or for thousands. "
            "Use a whole number from {least} to {most}.",
            **values,
        )
    raise InputError(
        "{what} cannot be {text}. Use a whole number from {least} to {most}.", **values
    )


def parse_decimal(text: str) -> Decimal | None:
    """The unsigned number in `text`, with a decimal point or comma, or None."""
    clean = tidy(text) if len(text) <= MAX_TYPED_LENGTH else ""
    return Decimal(clean.replace(",", ".")) if _DECIMAL.fullmatch(clean) else None


def read_probability(text: str, what: Value) -> float:
    """Read 0.35, 0,35 or 35%."""
    clean = tidy(text)
    number = parse_decimal(clean.removesuffix("%"))
    if number is not None and clean.endswith("%"):
        number /= 100
    if number is None or number > 1:
        raise InputError(
            "{what} cannot be {text}. Use a number from 0 to 1, like 0.35.",
            what=what,
            text=quoted(text),
        )
    return float(number)


def read_choice(text: str, what: Value, choices: Sequence[str]) -> str:
    choice = tidy(text).lower()
    if choice not in choices:
        raise InputError(
            "{what} cannot be {text}. Use one of these: {choices}.",
            what=what,
            text=quoted(text),
            choices=", ".join(choices),
        )
    return choice


def read_words(text: str, what: Value, most: int) -> str:
    """Read a name or a label, as one line."""
    words = _LINE_BREAKS_AND_CONTROLS.sub(" ", text).strip()
    if len(words) > most:
        raise InputError("{what} is too long. Use up to {most} characters.", what=what, most=most)
    return words


def plain(number: float) -> str:
    """Write a number as it would be typed: no exponent and no trailing zeros."""
    return f"{Decimal(f'{number:.15g}'):f}"
