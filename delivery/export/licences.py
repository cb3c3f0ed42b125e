"""The licences of everything in a copy."""

import zipfile
from importlib.metadata import distribution
from pathlib import Path

from delivery.export import pieces
from delivery.page import ASSETS

_RULE = "=" * 80


def text() -> str:
    notices = Path(__file__).with_name("notices")
    files = {
        "uqr": notices / "uqr.txt",
        f"Pyodide {pieces.PYODIDE}": notices / "pyodide.txt",
        "Python, in Pyodide": notices / "python.txt",
        "Other libraries in Pyodide": notices / "libraries.txt",
    }
    texts = {"Best Estimates": _own()}
    texts |= {title: path.read_text("utf-8") for title, path in files.items()}
    with zipfile.ZipFile(pieces.numpy()) as wheel:
        for name in sorted(wheel.namelist()):
            rest = name.partition(".dist-info/licenses/")[2]
            if rest and not rest.endswith("/"):
                texts[f"NumPy {pieces.NUMPY}: {rest}"] = wheel.read(name).decode()
    return "".join(f"{_RULE}\n{title}\n{_RULE}\n\n{each}\n\n" for title, each in texts.items())


def _own() -> str:
    """A checkout has it at its root, and an installed wheel among its metadata."""
    if (ASSETS.parent / "pyproject.toml").exists():
        return (ASSETS.parent / "LICENSE").read_text("utf-8")
    return distribution("best-estimates").read_text("licenses/LICENSE") or ""
