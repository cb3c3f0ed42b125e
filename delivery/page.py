"""The page as one document: its styles, its layout, its first answers and its script."""

import re
from collections.abc import Collection, Mapping
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

import orjson

from core.words.heading import PRODUCT
from delivery.prerender import prerender

ASSETS = Path(__file__).parent.parent / "assets"
_PLACE = re.compile(r"\{%(\w+)%\}")


class Page:
    def __init__(
        self, layout: Any, entry: str = "served.js", in_callbacks: Collection[str] = ()
    ) -> None:
        markup, self.islands = prerender(layout, in_callbacks)
        self.script = _read(ASSETS / "built" / entry)
        fixed = {
            "styles": _read(ASSETS / "built/styles.css"),
            "icon": "data:image/svg+xml," + quote(_read(ASSETS / "icon.svg").strip(), safe="/=:,"),
            "layout": markup,
            "script": self.script,
        }
        self._around = [
            _PLACE.sub(lambda place: fixed[place[1]], text)
            for text in re.split(r"\{%(?:title|given|tail)%\}", _read(ASSETS / "index.html"))
        ]

    def html(self, given: Mapping[str, Any], tail: str = "") -> str:
        """`given` reaches assets/page/given.js. `tail` is HTML to put after the page's script."""
        return "".join(self.pieces(given, tail))

    def pieces(self, given: Mapping[str, Any], tail: str = "") -> list[str]:
        """The document in parts. The first and every second one after it never change."""
        first = given["answers"][0] if given["answers"] else {}
        answer = first.get("answer", {})
        title = escape(answer.get("texts", {}).get("title") or PRODUCT)
        # With no "<" in it, no text can end the element or start a comment.
        data = (
            orjson.dumps(given, option=orjson.OPT_SERIALIZE_NUMPY).decode().replace("<", r"\u003c")
        )
        middle = (
            _without_script(answer.get("summary"), first.get("link", given.get("asked", "")))
            + f'<script id="given" type="application/json">{data}</script>'
        )
        start, head, script, end = self._around
        return [start, title, head, middle, script, tail, end]


def _without_script(summary: str | None, link: str) -> str:
    whole = "&".join(pair for pair in link.split("&") if pair.partition("=")[0] != "embed")
    return (
        f"<noscript><main><p>{escape(summary or 'This view needs JavaScript.')}</p>"
        f'<p><a href="?{escape(whole)}" target="_blank" rel="noopener">Open the full page</a>, '
        "which needs JavaScript. If a click does nothing, open the link in a new tab.</p>"
        "</main></noscript>\n"
    )


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
