"""What the page is told about links, so that it can change one without asking."""

from typing import Any

from core.state.entry import EVERYDAY_COUNT
from core.state.limits import MAX_COINS, MAX_COUNT, MAX_SEED, MAX_WORLDS
from core.state.parameters import BY_SCOPE, FULL_NAMES, OWN_NAMES, PARAMETERS
from core.state.records import write_row
from core.state.view import HIDEABLE, MARKERS, PENALTIES, SECTIONS, View


def _up_to(power_of_ten: int) -> str:
    return rf"0|[1-9]\d{{0,{len(str(power_of_ten)) - 2}}}|{power_of_ten}"


_RATE = r"0|1|0\.\d{1,14}"
_MARKER = f"(?:{'|'.join(MARKERS)})"
_SECTION = f"(?:{'|'.join(SECTIONS)})"
_HIDEABLE = f"(?:all|{'|'.join(HIDEABLE)})"
_HIDDEN = f"|{_HIDEABLE}(?:,{_HIDEABLE})*"
_SEED = rf"0|[1-9]\d{{0,{len(str(MAX_SEED)) - 1}}}"
_SHAPE = r"(?:0\.[5-9]|[1-9]\d{0,4}(?:\.\d)?)"
_COIN_SHAPE = r"(?:0\.0[1-9]|0\.[1-9]\d?|[1-9]\d{0,4}(?:\.\d\d?)?)"
_SWITCH = "0|1|true|false"
PLAIN = {
    "h": _up_to(MAX_COUNT),
    "t": _up_to(MAX_COUNT),
    "hide": _HIDDEN,
    "show": _MARKER,
    "guess": _RATE,
    "coins": _up_to(MAX_COINS),
    "seed": _SEED,
    "mystery": _SEED,
    "openprior": _SWITCH,
    "locked": _SWITCH,
    "backto": f"(?:{_up_to(MAX_COUNT)}),(?:{_up_to(MAX_COUNT)})",
    "backhide": _HIDDEN,
    "level": r"[1-9]\d?(?:\.\d\d?)?",
    "prior": f"uniform|jeffreys|{_SHAPE},{_SHAPE}",
    "coin.prior": f"uniform|jeffreys|{_COIN_SHAPE},{_COIN_SHAPE}",
    "at": _RATE,
    "worlds": _up_to(MAX_WORLDS),
    "open": f"|all|{_SECTION}(?:,{_SECTION})*",
    "penalty": "|".join(PENALTIES),
    "try": r"[1-9]\d?",
    "embed": _SWITCH,
    "projector": _SWITCH,
    "keys": _SWITCH,
}
"""Texts that are sure to be accepted, and to mean just what they say."""


def link_facts() -> dict[str, Any]:
    scopes = {name: list(group) for name, group in BY_SCOPE.items()}
    scopes["lawyers"].append("row")
    scopes["carried"] += FULL_NAMES
    return {
        "defaults": {name: parameter.write(View()) for name, parameter in PARAMETERS.items()},
        "own": OWN_NAMES,
        "scopes": scopes,
        "rows": [write_row(record) for record in View.records],
        "plain": PLAIN,
        "markers": MARKERS,
        "counts": {"most": MAX_COUNT, "everyday": EVERYDAY_COUNT},
    }
