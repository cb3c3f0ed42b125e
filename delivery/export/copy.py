"""Writing a copy to disk."""

import json
from pathlib import Path
from typing import Any

from delivery.export import engine, licences, ownership
from delivery.export.error import ExportError
from delivery.export.home import home_of
from delivery.export.portable.contents import PAGE, Copy, Form, Kit
from delivery.page import Page

_FORMS: dict[str, Form] = {".html": "file", ".htm": "file", ".zip": "package"}


def form_of(path: Path) -> Form:
    return _FORMS.get(path.suffix.lower(), "folder")


def export(path: Path, link: str, layout: Any) -> Path:
    """Write the form that the path's ending names. Returns the file's path, or a folder's page."""
    home, form = home_of(link), form_of(path)
    page = path / PAGE if form == "folder" else path
    try:
        # Nobody should wait for the engine only to be refused.
        ownership.check(page)
        copy = Copy(_kit(layout), home, form, earlier={}, progress=lambda _: None)
        if form == "folder":
            ownership.replace({path / name: each for name, each in copy.folder().items()})
        else:
            ownership.replace({path: copy.packed()})
    except OSError as error:
        raise ExportError(f"Cannot write {error.filename or path}: {error.strerror}.") from error
    return page


def _kit(layout: Any) -> Kit:
    blank = json.dumps([Page(layout, "exported.js").template, licences.text()])
    return Kit(engine.parts(), engine.catalogues(), engine.compressed(blank.encode()))
