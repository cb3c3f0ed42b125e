"""Answers and frames that are made beforehand, so that the likely views need no Python."""

import gzip
import json
from collections.abc import Callable, Mapping
from typing import NamedTuple

from core.engine import frames_for, shipment
from core.state.link import read_link
from delivery.export.portable.marks import fingerprint
from delivery.export.portable.plans import Plan, plans_for

MOST_BYTES = 1_500_000
"""Past this, only the needed packs are added. The single file has to carry them all."""


class Pack(NamedTuple):
    links: tuple[str, ...]
    """The page fetches it when it comes to any of these."""
    key: str
    """Two copies of one version hold the same under the same key."""
    content: bytes


def packs_for(
    home: str, earlier: Mapping[str, bytes], progress: Callable[[float], None]
) -> list[Pack]:
    """`earlier` has packs that need not be made again, by their keys."""
    (needed, likely), code = plans_for(home), read_link(home)[0].language.code
    packs: list[Pack] = []
    for done, plan in enumerate([*needed, *likely], 1):
        if done <= len(needed) or sum(len(each.content) for each in packs) < MOST_BYTES:
            key = fingerprint(repr((plan._replace(wanted_at=()), code)).encode())
            packs.append(Pack(plan.wanted_at, key, earlier.get(key) or _packed(plan, code)))
        progress(done / len(needed + likely))
    return packs


def _packed(plan: Plan, home_language: str) -> bytes:
    shipments = [shipment(link, plan.with_sliders) for link in plan.links]
    for each in shipments:
        # The page itself has this catalogue.
        if each["answer"]["fields"]["lang"] == home_language:
            each["frames"].pop("messages", None)
    outline = {"link": plan.outline, "frames": frames_for(plan.outline, ["lesson"])}
    content = [outline, *shipments] if plan.outline else shipments
    text = json.dumps(content, allow_nan=False, separators=(",", ":"))
    return gzip.compress(text.encode(), compresslevel=6, mtime=0)
