"""Writing a copy to disk."""

import json
from pathlib import Path
from typing import Any

from delivery.export import engine, licences, ownership
from delivery.export.error import ExportError
from delivery.export.home import home_of
from delivery.export.portable.contents import PAGE, Copy, Kit
from delivery.page import Page


def is_one_file(path: Path) -> bool:
    return path.suffix.lower() in (".html", ".htm")


def export(path: Path, link: str, layout: Any) -> Path:
    """Write one file if `path` ends in .html, and otherwise a folder. Returns the page's path."""
    home = home_of(link)
    page = path if is_one_file(path) else path / PAGE
    try:
        # Nobody should wait for the engine only to be refused.
        ownership.check(page)
        copy = Copy(_kit(layout), home, earlier={}, progress=lambda _: None)
        if is_one_file(path):
            ownership.replace({path: copy.as_file()})
        else:
            ownership.replace({path / name: each for name, each in copy.as_folder().items()})
    except OSError as error:
        raise ExportError(f"Cannot write {error.filename or path}: {error.strerror}.") from error
    return page


def _kit(layout: Any) -> Kit:
    blank = json.dumps([Page(layout, "exported.js").template, licences.text()])
    return Kit(engine.parts(), engine.catalogues(), engine.compressed(blank.encode()))
