"""Whole messages with named values, in one language. A view carries its own; none is global."""

import gettext
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

_CATALOGUES = Path(__file__).with_name("locale")
_RIGHT_TO_LEFT = {"R", "AL", "RLE", "RLO", "RLI"}


class Rounded(NamedTuple):
    """A number with just the digits that will be printed. core/words/rounding.py makes them."""

    value: Decimal
    bound: str = ""
    """ "<" or ">", if the number itself would pass for 0 or 1."""
    is_percent: bool = False


class Message:
    """A message that is written where its language is not yet known, as in a table or an error."""

    def __init__(self, text: str, /, **values: "Value") -> None:
        self.text, self.values = text, values


Value = str | int | Decimal | Rounded | Message
"""A string is a user's own text, or one that has been said already. Round a float first."""


@dataclass(frozen=True)
class Language:
    code: str
    catalogue: gettext.NullTranslations = field(compare=False, repr=False)

    def __call__(self, message: str | Message, /, **values: Value) -> str:
        """By convention this is called `say`, the name that the catalogue is extracted by."""
        if isinstance(message, Message):
            return self(message.text, **(message.values | values))
        return self._filled(self.catalogue.gettext(message), values)

    def plural(self, one: str, many: str, count: int, /, **values: Value) -> str:
        """Either form may mention {count}."""
        return self._filled(self.catalogue.ngettext(one, many, count), values | {"count": count})

    def number(self, number: int | Decimal | Rounded) -> str:
        """Only an `int` has its thousands marked, so write a year or a seed as a `Decimal`."""
        if isinstance(number, Rounded):
            digits, say = self.number(number.value), self
            return number.bound + (say("{number}%", number=digits) if number.is_percent else digits)
        return format(number, "," if isinstance(number, int) else "f").translate(self._signs)

    def listed(self, items: Sequence[Value], most: int = 4) -> str:
        """ "A, B and C", or "A, B, C and 7 others"."""
        say, shown = self, [self.printed(item) for item in items[:most]]
        if len(shown) == 1:
            return shown[0]
        first = (self.separator if "," in "".join(shown) else ", ").join(shown[:-1])
        if len(items) > most:
            rest = len(items) - most + 1
            return say.plural(
                "{first} and {count} other", "{first} and {count} others", rest, first=first
            )
        return say("{first} and {last}", first=first, last=shown[-1])

    def printed(self, value: Value) -> str:
        if isinstance(value, str):
            return isolated(value)
        return self(value) if isinstance(value, Message) else self.number(value)

    @cached_property
    def decimal_mark(self) -> str:
        return self.catalogue.pgettext("decimal mark", ".")

    @cached_property
    def thousands_mark(self) -> str:
        return self.catalogue.pgettext("thousands mark", ",")

    @cached_property
    def separator(self) -> str:
        """Between the items of a list, where a comma could be taken for a decimal one."""
        return self.catalogue.pgettext("list separator", ", ")

    @cached_property
    def _signs(self) -> dict[int, str]:
        return str.maketrans({".": self.decimal_mark, ",": self.thousands_mark, "-": "−"})

    def _filled(self, text: str, values: dict[str, Value]) -> str:
        return text.format_map({name: self.printed(value) for name, value in values.items()})


ENGLISH = Language("en", gettext.NullTranslations())


@cache
def language_codes() -> tuple[str, ...]:
    names = sorted(each.name for each in _CATALOGUES.iterdir())
    return (ENGLISH.code, *(name.removesuffix(".mo") for name in names if name.endswith(".mo")))


@cache
def language(code: str) -> Language:
    """A catalogue is part of the package, and is read once, as a module is."""
    if code == ENGLISH.code:
        return ENGLISH
    with (_CATALOGUES / f"{code}.mo").open("rb") as compiled:
        return Language(code, gettext.GNUTranslations(compiled))


def isolated(text: str) -> str:
    """Keep right-to-left text from reordering the words and numbers that stand beside it."""
    if text.isascii() or "\u2068" in text:
        return text
    turns = any(unicodedata.bidirectional(char) in _RIGHT_TO_LEFT for char in text)
    return f"\u2068{text}\u2069" if turns else text
