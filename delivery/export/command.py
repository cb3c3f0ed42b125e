"""`best-estimates export`."""

import argparse
import sys
from pathlib import Path
from typing import Any

from delivery.export.copy import export, form_of
from delivery.export.error import ExportError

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
    options = parser.parse_args(argv)
    path = Path(options.path).expanduser()
    try:
        page = export(path, options.link, layout)
    except ExportError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("The export was stopped.")
    print(f"Wrote {page}. {_WHAT_NEXT[form_of(path)]}")
