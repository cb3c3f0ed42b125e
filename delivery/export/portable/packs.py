"""Answers and frames that are made beforehand, so that the likely views need no Python."""

import gzip
import json
from collections.abc import Callable, Mapping
from typing import NamedTuple

from core.engine import answer_for, frames_for
from core.state.link import read_link
from core.state.view import View
from core.tabs import lawyers_worlds
from delivery.export.portable.marks import fingerprint
from delivery.export.portable.plans import Answers, only, plans_for, plans_for_students, values_of

MOST_BYTES = 1_300_000
"""Past this, only the needed packs are added. The single file has to carry them all."""


class Pack(NamedTuple):
    links: list[str]
    """The page fetches it when it comes to any of these."""
    key: str
    """Two copies of one version hold the same under the same key."""
    content: bytes


class _Frames(NamedTuple):
    name: str
    reads: list[str]
    view: View
    links: list[str]
    """Its pack's own list."""

    def serves(self, name: str, view: View) -> bool:
        return name == self.name and values_of(view, self.reads) == values_of(self.view, self.reads)


def packs_for(
    home: str,
    earlier: Mapping[str, bytes],
    progress: Callable[[float], None],
    is_for_students: bool = False,
) -> list[Pack]:
    """`earlier` has packs that need not be made again, by their keys."""
    needed, likely = (plans_for_students if is_for_students else plans_for)(home)
    packer = _Packer(read_link(home)[0], earlier)
    for done, plan in enumerate(needed + likely, 1):
        if done <= len(needed) or sum(len(each.content) for each in packer.packs) < MOST_BYTES:
            if isinstance(plan, Answers):
                packer.add_answers(plan)
            else:
                packer.add_frames(plan.link)
        progress(done / len(needed + likely))
    return packer.packs


class _Packer:
    def __init__(self, home: View, earlier: Mapping[str, bytes]) -> None:
        self.packs: list[Pack] = []
        self._earlier = earlier
        # The page itself has its own language's catalogue.
        self._frames = [_Frames("messages", ["lang"], home, [])]

    def add_answers(self, plan: Answers) -> None:
        def shipments() -> list[object]:
            found: list[object] = []
            if plan.outline:
                found.append({"link": plan.outline, "frames": frames_for(plan.outline, ["lesson"])})
            return found + [{"link": link, "answer": answer_for(link)} for link in plan.links]

        if plan.links:
            self._add(list(plan.wanted_at), plan._replace(wanted_at=()), shipments)

    def add_frames(self, link: str) -> None:
        view = read_link(link)[0]
        for name in answer_for(link)["handles"]:
            if known := next((each for each in self._frames if each.serves(name, view)), None):
                known.links.append(link)
            else:
                self._add_new_frames(name, link, view)

    def _add_new_frames(self, name: str, link: str, view: View) -> None:
        # The page asks for its words by the language alone.
        links = [link, only(link, {"lang"})] if name == "messages" else [link]
        if name in lawyers_worlds.FRAMES:
            # These take longest. Without what cannot change them, an earlier copy's will often do.
            link = only(link, {"tab", "row", *lawyers_worlds.READS})
        content = self._add(
            links, (name, link), lambda: [{"link": link, "frames": frames_for(link, [name])}]
        )
        for frames in json.loads(gzip.decompress(content))[0]["frames"].values():
            self._frames.append(_Frames(name, frames["reads"], view, links))

    def _add(self, links: list[str], recipe: object, make: Callable[[], list[object]]) -> bytes:
        key = fingerprint(repr(recipe).encode())
        if not (content := self._earlier.get(key)):
            text = json.dumps(make(), allow_nan=False, separators=(",", ":"))
            content = gzip.compress(text.encode(), compresslevel=6, mtime=0)
        self.packs.append(Pack(links, key, content))
        return content
