"""Extract every message into core/locale/messages.pot, and compile each translation beside it."""

import ast
import io
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parent.parent
LOCALE = ROOT / "core/locale"
_KEYWORDS = {
    **dict.fromkeys(("say", "Message", "InputError", "words"), (1,)),
    "plural": (1, 2),
    "pgettext": ((1, "c"), 2),
}


def template() -> Catalog:
    found = Catalog(project="Best Estimates", header_comment="# Written by `make build`.")
    python = [path for folder in ("core", "components") for path in ROOT.glob(f"{folder}/**/*.py")]
    scripts = [path for path in ROOT.glob("assets/**/*.js") if path.parent.name != "built"]
    for path in sorted([*python, *ROOT.glob("delivery/*.py"), *scripts]):
        method = _python_calls if path.suffix == ".py" else "javascript"
        options = {"parse_template_string": True, "jsx": False}
        for _, text, _, context in extract_from_file(method, path, _KEYWORDS, (), options):  # type: ignore[arg-type]
            found.add(text, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=context)
    return found


def built() -> dict[Path, bytes]:
    """Each file that `make build` writes, with its content."""
    written = io.BytesIO()
    write_po(written, template(), width=100, omit_header=True, include_lineno=False)
    files = {LOCALE / "messages.pot": written.getvalue()}
    for path in sorted(LOCALE.glob("*.po")):
        files[path.with_suffix(".mo")] = compiled(read_po(io.BytesIO(path.read_bytes())))
    return files


def compiled(catalogue: Catalog) -> bytes:
    # Babel would stamp each build with the time.
    catalogue.creation_date = datetime.fromtimestamp(0, UTC)
    written = io.BytesIO()
    write_mo(written, catalogue)
    return written.getvalue()


def _python_calls(
    source: io.BytesIO, *_: object, **__: object
) -> Iterator[tuple[int, str, tuple[str | None, ...], list[str]]]:
    """Babel's own reader misses a message that stands inside another's arguments."""
    for node in ast.walk(ast.parse(source.read())):
        if isinstance(node, ast.Call) and node.args:
            name = getattr(node.func, "attr", None) or getattr(node.func, "id", "")
            texts = tuple(_literal(each) for each in node.args)
            if name in _KEYWORDS and texts[0]:
                yield node.lineno, name, texts, []


def _literal(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


if __name__ == "__main__":
    for file, content in built().items():
        file.write_bytes(content)
