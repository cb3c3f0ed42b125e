"""What a copy is made of: a page, the parts that it fetches, and the licences."""

import gzip
import json
from base64 import b64encode
from collections.abc import Callable, Mapping
from html import escape
from typing import Literal, NamedTuple

from core.engine import answer_for, shipment
from core.lessons import lesson_title, question_count, steps_with_frames
from core.state.link import read_link
from core.words.heading import PRODUCT
from delivery.document import filled
from delivery.export.portable.archive import MANIFEST, manifest, zipped
from delivery.export.portable.marks import named, sealed
from delivery.export.portable.packs import packs_for
from delivery.export.portable.plans import other_tabs

PAGE, LICENCES = "index.html", "best-estimates-licences.txt"
Form = Literal["file", "folder", "package"]
_ANSWERS_SHARE = 0.7
"""Of the work. The rest is packing."""


class Kit(NamedTuple):
    """The gzipped parts that every copy of one version has, whatever its view."""

    engine: list[bytes]
    catalogues: dict[str, bytes]
    """By their languages' codes."""
    blank: bytes
    """The page's template and the licences, as JSON."""


class Copy:
    def __init__(
        self,
        kit: Kit,
        home: str,
        form: Form,
        earlier: Mapping[str, bytes],
        progress: Callable[[float], None],
    ) -> None:
        """`earlier` and `progress` are as for `packs_for`."""
        self._template, self._licences = json.loads(gzip.decompress(kit.blank))
        self._view, self._form, self._progress = read_link(home)[0], form, progress
        self._parts: dict[str, bytes] = {}
        """In the order in which a visit needs them."""
        # A lesson's package has only the student's page, and Python only if a step can need it.
        is_for_students = form == "package" and bool(self._view.lesson)
        has_engine = not is_for_students or bool(steps_with_frames(self._view))
        self._has_marks = is_for_students and question_count(self._view) > 0
        packs = packs_for(
            home, earlier, lambda done: progress(done * _ANSWERS_SHARE), is_for_students
        )
        # A link to it would otherwise wait a round trip for its pack.
        other_tab = [] if self._view.lesson else other_tabs(self._view)
        self._given = {
            "home": home,
            "isForStudents": is_for_students,
            "hasMarks": self._has_marks,
            "answers": [
                shipment(home),
                *({"link": it, "answer": answer_for(it)} for it in other_tab),
            ],
            "packs": [
                {"name": self._add(each.content, "answers"), "links": each.links, "key": each.key}
                for each in packs
            ],
            "parts": [self._add(each) for each in kit.engine if has_engine],
            "catalogues": {
                code: self._add(each) for code, each in kit.catalogues.items() if has_engine
            },
            "blank": None if is_for_students else self._add(kit.blank),
        }

    def packed(self) -> bytes:
        """As one file to hand on. A folder is zipped."""
        if self._form == "file":
            return self._file()
        files = self.folder()
        if self._form == "package":
            title = lesson_title(self._view) or self._view.title or PRODUCT
            files = {MANIFEST: manifest(title, files, self._has_marks)} | files
        return zipped(files, lambda done: self._progress(1 - (1 - done) * (1 - _ANSWERS_SHARE)))

    def _file(self) -> bytes:
        # Last in the file, so that the first view shows while the browser is still reading them.
        tail = [f"<script>{_as_script(*each)}</script>" for each in self._parts.items()]
        licences = escape(self._licences, quote=False)
        tail.append(f'<template id="licences"><pre>\n{licences}</pre></template>')
        return sealed(filled(self._template, self._given, "\n".join(tail)))

    def folder(self) -> dict[str, bytes]:
        """Each file by its path. The page comes last."""
        # An upload has a limit, so a package holds each part once, in the form that works anywhere.
        is_once = self._form == "package"
        files, scripts = {} if is_once else dict(self._parts), {}
        for name, part in self._parts.items():
            # A sandboxed frame can fetch nothing, but it can run a script.
            script = _as_script(name, part).encode()
            scripts[name] = named(script, "js", name.partition("/")[0])
            files[scripts[name]] = script
        page = filled(self._template, self._given | {"scripts": scripts, "onlyScripts": is_once})
        return files | {LICENCES: sealed(self._licences), PAGE: sealed(page)}

    def _add(self, part: bytes, folder: str = "engine") -> str:
        name = named(part, "bin", folder)
        self._parts[name] = part
        return name


def _as_script(name: str, part: bytes) -> str:
    """assets/transport/worker-parts.js listens for it."""
    detail = f'["{name}","{b64encode(part).decode()}"]'
    return f'dispatchEvent(new CustomEvent("engine-part",{{detail:{detail}}}))'
