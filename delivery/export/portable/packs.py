"""Answers and frames that are made beforehand, so that the likely views need no Python."""

import gzip
import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from core.engine import shipment
from core.frames import reading_all_but
from core.language import language, language_codes
from core.state.link import read_link, write_link
from core.state.parameters import PARAMETERS
from core.state.view import TABS, View
from delivery.export.portable.marks import fingerprint

MOST_BYTES = 1_000_000
"""Past this, only the needed packs are added. The single file has to carry them all."""


class Plan(NamedTuple):
    """What goes in one pack. The page fetches it when it comes to any of the links."""

    links: tuple[str, ...]
    with_sliders: bool = True
    is_needed: bool = False


class Pack(NamedTuple):
    links: tuple[str, ...]
    key: str
    """Two copies of one version hold the same under the same key."""
    content: bytes


def packs_for(
    home: str, earlier: Mapping[str, bytes], progress: Callable[[float], None]
) -> list[Pack]:
    """`earlier` has packs that need not be made again, by their keys."""
    view = read_link(home)[0]
    plans = list(dict.fromkeys(_plans(view)))
    packs: list[Pack] = []
    for done, plan in enumerate(plans, 1):
        if plan.is_needed or sum(len(each.content) for each in packs) < MOST_BYTES:
            key = fingerprint(repr((plan.links, plan.with_sliders, view.language.code)).encode())
            packs.append(Pack(plan.links, key, earlier.get(key) or _packed(plan, view)))
        progress(done / len(plans))
    return packs


def _plans(home: View) -> Iterator[Plan]:
    """The likeliest first."""
    yield Plan((write_link(home),), is_needed=True)
    own = [home, *(replace(home, tab=tab) for tab in TABS if tab != home.tab)]
    # The presets lead back to these.
    usual = [View(tab=tab, language=home.language) for tab in TABS]
    views = [each for start in (*own, *usual) for each in (start, *_nearby(start))]
    views += [replace(each, language=language(code)) for code in language_codes() for each in own]
    distinct = {_shown_by(each): each for each in reversed(views)}
    for each in views[1:]:
        if distinct[_shown_by(each)] is each:
            yield Plan((write_link(each),))


def _nearby(view: View) -> list[View]:
    game = [replace(view, guess=0.5)] if view.tab == "coin" else []
    return [replace(view, hidden=()), *game]


def _shown_by(view: View) -> tuple[object, ...]:
    """Views that differ only on the tab that is not open have one answer."""
    names = reading_all_but(view.tab)
    return tuple(view.records if name == "row" else PARAMETERS[name].write(view) for name in names)


def _packed(plan: Plan, home: View) -> bytes:
    shipments = [shipment(link, plan.with_sliders) for link in plan.links]
    for each in shipments:
        # The page itself has this catalogue.
        if each["answer"]["fields"]["lang"] == home.language.code:
            each["frames"].pop("messages", None)
    text = json.dumps(shipments, allow_nan=False, separators=(",", ":"))
    return gzip.compress(text.encode(), compresslevel=6, mtime=0)
