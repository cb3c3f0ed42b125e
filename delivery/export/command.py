"""`best-estimates export`."""

import argparse
import sys
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from core.language import ENGLISH
from core.lessons.file import read_file
from core.state.link import names_in
from delivery.export.copy import export, form_of
from delivery.export.error import ExportError
from delivery.export.home import home_of

_WHAT_NEXT = {
    "file": "It opens with a double click, and needs no network.",
    "folder": "Publish the whole of its folder on any static host.",
    "package": "Add it to your course site as a SCORM package, without unzipping it.",
}


def main(argv: list[str], layout: Any) -> None:
    parser = argparse.ArgumentParser(
        prog="best-estimates export", description="Make a copy of the page that needs no server."
    )
    parser.add_argument(
        "path", help="a folder for a web host, one file (.html), or a SCORM 1.2 package (.zip)"
    )
    parser.add_argument(
        "--link", default="", help='the view to open: a query like "h=14&t=6", or a whole address'
    )
    parser.add_argument("--lesson", type=Path, metavar="FILE", help="a lesson file to open on")
    options = parser.parse_args(argv)
    path = Path(options.path).expanduser()
    try:
        link = _with_lesson(options.link, options.lesson) if options.lesson else options.link
        page = export(path, link, layout)
    except ExportError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("The export was stopped.")
    form = form_of(path)
    size = "" if form == "folder" else f" It takes {page.stat().st_size / 1e6:.1f} MB."
    print(f"Wrote {page}. {_WHAT_NEXT[form]}{size}")


def _with_lesson(link: str, file: Path) -> str:
    """The link may still give the language, say."""
    home = home_of(link) if link else ""
    if "lesson" in names_in(home):
        raise ExportError("Give a lesson with --lesson or in --link, but not both.")
    try:
        content = file.expanduser().read_text(encoding="utf-8-sig", errors="replace")
    except OSError as error:
        raise ExportError(f"Cannot read {file}: {error.strerror}.") from error
    text, mistakes = read_file(content, ENGLISH)
    if mistakes:
        raise ExportError("\n".join([f"{file} cannot be used.", *mistakes]))
    return f"{home}&{urlencode({'lesson': text}, safe=':/,')}".lstrip("&")
