"""The page as one document: its styles, its layout, its first answers and its script."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote

from delivery.document import filled, with_parts
from delivery.prerender import prerender

ASSETS = Path(__file__).parent.parent / "assets"


class Page:
    def __init__(
        self, layout: Any, entry: str = "served.js", in_callbacks: Collection[str] = ()
    ) -> None:
        markup, self.islands = prerender(layout, in_callbacks)
        self.scripts = _read(ASSETS / "built" / entry).split("\n//--\n")
        self.template = with_parts(
            _read(ASSETS / "index.html"),
            styles=_read(ASSETS / "built/styles.css"),
            icon="data:image/svg+xml," + quote(_read(ASSETS / "icon.svg").strip(), safe="/=:,"),
            # So that no text of the layout passes for a place in the template.
            layout=markup.replace("{%", "{&#37;"),
            script="</script><script>".join(self.scripts),
        )

    def html(self, given: Mapping[str, Any], tail: str = "") -> str:
        return filled(self.template, given, tail)


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
