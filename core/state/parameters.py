"""Every link parameter but `row`: its name, its field of the view, and how it is read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from core.state import limits
from core.state.prior import read_prior, write_prior
from core.state.typed import (
    InputError,
    parse_decimal,
    plain,
    quoted,
    read_choice,
    read_count,
    read_probability,
    tidy,
)
from core.state.view import DETAILS, MARKERS, METHODS, TABS, View


@dataclass(frozen=True)
class Parameter:
    field: str
    title: str
    """What messages call it."""
    parse: Callable[[str, str], Any]
    format: Callable[[Any], str] = str

    def read(self, text: str) -> Any:
        default = getattr(View, self.field)
        if default in (None, ()) and not text.strip():
            return default
        return self.parse(text, self.title)

    def write(self, view: View) -> str:
        value = getattr(view, self.field)
        return "" if value is None else self.format(value)


def _read_level(text: str, what: str) -> float:
    level = parse_decimal(tidy(text).removesuffix("%"))
    if level is None or not limits.MIN_LEVEL <= float(level) <= limits.MAX_LEVEL:
        raise InputError(
            f"{what} cannot be {quoted(text)}. "
            f"Use a percentage from {limits.MIN_LEVEL} to {limits.MAX_LEVEL}, like 95."
        )
    return float(level)


def _read_pin(text: str, what: str) -> tuple[int, int]:
    counts = text.split(",")
    if len(counts) != 2:
        raise InputError(f"{what} cannot be {quoted(text)}. Use heads and tails, like 3,9.")
    heads, tails = (read_count(count, f"A count in the pin {quoted(text)}") for count in counts)
    return heads, tails


def _read_some(text: str, what: str, choices: Sequence[str]) -> tuple[str, ...]:
    chosen = {read_choice(part, what, (*choices, "all")) for part in text.split(",")}
    return tuple(choice for choice in choices if choice in chosen or "all" in chosen)


def _read_switch(text: str, what: str) -> bool:
    return read_choice(text, what, ("1", "0", "true", "false")) in ("1", "true")


def _switch(field: str, title: str) -> Parameter:
    return Parameter(field, title, _read_switch, lambda on: str(int(on)))


def _one_of(field: str, title: str, choices: Sequence[str]) -> Parameter:
    return Parameter(field, title, partial(read_choice, choices=choices))


def _some_of(field: str, title: str, choices: Sequence[str]) -> Parameter:
    return Parameter(field, title, partial(_read_some, choices=choices), ",".join)


def _count(field: str, title: str, least: int = 0, most: int = limits.MAX_COUNT) -> Parameter:
    return Parameter(field, title, partial(read_count, least=least, most=most))


PARAMETERS = {
    "tab": _one_of("tab", "The tab", TABS),
    "h": _count("heads", "Heads"),
    "t": _count("tails", "Tails"),
    "prior": Parameter("prior", "The prior", read_prior, write_prior),
    "level": Parameter("level", "The interval’s level", _read_level, plain),
    "from": Parameter("range_from", "The start of the range", read_probability, plain),
    "to": Parameter("range_to", "The end of the range", read_probability, plain),
    "hide": _some_of("hidden", "A hidden marker", MARKERS),
    "pin": Parameter("pin", "The pin", _read_pin, lambda pin: f"{pin[0]},{pin[1]}"),
    "pinprior": Parameter("pin_prior", "The pin’s prior", read_prior, write_prior),
    "best": _one_of("best", "The best rate", ("highest", "lowest")),
    "method": _one_of("method", "The method", METHODS),
    "open": _some_of("details", "An open section", DETAILS),
    "simulate": _count("simulated_row", "The simulated row", 1, limits.MAX_ROWS),
    "draws": _count("draws", "Draws", limits.MIN_DRAWS, limits.MAX_DRAWS),
    "seed": _count("seed", "The seed", 0, limits.MAX_SEED),
    "embed": _switch("embed", "The embed switch"),
    "projector": _switch("projector", "The projector switch"),
    "keys": _switch("keys", "The keys switch"),
}
