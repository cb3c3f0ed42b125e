"""What a copy is made of: a page, the parts that it fetches, and the licences."""

import gzip
import json
from base64 import b64encode
from collections.abc import Callable, Mapping
from html import escape
from typing import NamedTuple

from core.engine import shipment
from delivery.document import filled
from delivery.export.portable.marks import named, sealed
from delivery.export.portable.packs import packs_for

PAGE, LICENCES = "index.html", "best-estimates-licences.txt"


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
        earlier: Mapping[str, bytes],
        progress: Callable[[float], None],
    ) -> None:
        """`earlier` and `progress` are as for `packs_for`."""
        self._template, self._licences = json.loads(gzip.decompress(kit.blank))
        self._parts: dict[str, bytes] = {}
        """In the order in which a visit needs them."""
        self._given = {
            "home": home,
            "answers": [shipment(home)],
            "packs": [
                {"name": self._add(each.content, "answers"), "links": each.links, "key": each.key}
                for each in packs_for(home, earlier, progress)
            ],
            "parts": [self._add(each) for each in kit.engine],
            "catalogues": {code: self._add(each) for code, each in kit.catalogues.items()},
            "blank": self._add(kit.blank),
        }

    def as_file(self) -> bytes:
        # Last in the file, so that the first view shows while the browser is still reading them.
        tail = [f"<script>{_as_script(*each)}</script>" for each in self._parts.items()]
        licences = escape(self._licences, quote=False)
        tail.append(f'<template id="licences"><pre>\n{licences}</pre></template>')
        return sealed(filled(self._template, self._given, "\n".join(tail)))

    def as_folder(self) -> dict[str, bytes]:
        """Each file by its path. The page comes last."""
        files, scripts = dict(self._parts), {}
        for name, part in self._parts.items():
            # A sandboxed frame can fetch nothing, but it can run a script.
            script = _as_script(name, part).encode()
            scripts[name] = named(script, "js", name.partition("/")[0])
            files[scripts[name]] = script
        page = filled(self._template, self._given | {"scripts": scripts})
        return files | {LICENCES: sealed(self._licences), PAGE: sealed(page)}

    def _add(self, part: bytes, folder: str = "engine") -> str:
        name = named(part, "bin", folder)
        self._parts[name] = part
        return name


def _as_script(name: str, part: bytes) -> str:
    """assets/transport/worker-parts.js listens for it."""
    detail = f'["{name}","{b64encode(part).decode()}"]'
    return f'dispatchEvent(new CustomEvent("engine-part",{{detail:{detail}}}))'
