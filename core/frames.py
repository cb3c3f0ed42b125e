"""What the page looks up in place of asking: one request answers a slider's whole range."""

from collections.abc import Callable, Iterable
from typing import Any, NotRequired, TypedDict

from core.state.parameters import BY_SCOPE
from core.state.view import View


class Stop(TypedDict):
    """One place of a slider's thumb."""

    value: float
    """Where it stands on the slider. Values ascend."""
    text: str
    """What the link's parameter holds there."""
    frame: dict[str, Any]
    """The parts of the answer that differ there, under the answer's own keys."""


class Frames(TypedDict):
    """Without a `parameter` it is a table that belongs to no slider, all in `shared`."""

    reads: list[str]
    """They hold for every link that agrees on these parameters, apart from the one that moves."""
    shared: NotRequired[object]
    parameter: NotRequired[str]
    place: NotRequired[int]
    """Which `row` moves, from 0."""
    stops: NotRequired[list[Stop]]
    """The view's own value is among them, if it has one."""
    whole: NotRequired[bool]
    """Whether a frame leaves nothing out of date, so that an exported copy need not ask."""
    goes_on: NotRequired[bool]
    """Whether a thumb that is left on the last stop should get a longer range."""


FrameMaker = Callable[[View], Frames | None]
"""A slider's is called only for a view whose `handles` name it."""


def reading_all_but(tab: str, ignored: Iterable[str] = ()) -> list[str]:
    """Every parameter that can change this tab's answer, less those that the frames ignore."""
    names = [*BY_SCOPE["both"], *BY_SCOPE[tab], *(["row"] if tab == "lawyers" else [])]
    return [name for name in names if name not in ignored]


def share_along(usual: Iterable[float], value: float) -> float:
    """Where a thumb stands, from 0 to 1, when its value has joined a slider's usual stops."""
    stops = sorted({*usual, value})
    return stops.index(value) / (len(stops) - 1)


def page_messages(view: View) -> Frames:
    """The language's catalogue, for the layout and the scripts: see assets/words/language.js."""
    language = view.language
    # The standard library has no public way to list a catalogue.
    entries: dict[str | tuple[str, int], str] = getattr(language.catalogue, "_catalog", {})
    form: Callable[[int], int] = getattr(language.catalogue, "plural", lambda n: int(n != 1))
    messages = {
        key if isinstance(key, str) else f"{key[1]} {key[0]}": text
        for key, text in entries.items()
        if key
    }
    return {
        "reads": ["lang"],
        "shared": {
            "code": language.code,
            "messages": messages,
            # Past 100, gettext's rules repeat with every hundred.
            "forms": "".join(str(form(count)) for count in range(200)),
            "decimalMark": language.decimal_mark,
            "thousandsMark": language.thousands_mark,
        },
    }
