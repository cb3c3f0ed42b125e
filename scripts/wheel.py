"""Hatch's hooks, which install everything under one name: `core` as `best_estimates.core`.

Names as common as `core` and `components` would clash with a user's own.
"""

import ast
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface

PACKAGE = "best_estimates"
MOVED = ("app", "assets", "components", "core", "delivery")


class Requirements(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        lines = Path(self.root, "requirements.txt").read_text(encoding="utf-8").splitlines()
        metadata["dependencies"] = [line for line in lines if not line.startswith("#")]


class OneName(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory()
        if version == "editable":
            return
        root, package = Path(self.root), Path(self._scratch.name, PACKAGE)
        shutil.copytree(root / PACKAGE, package)
        for name in MOVED:
            if (root / name).is_dir():
                shutil.copytree(root / name, package / name)
            else:
                shutil.copy(root / f"{name}.py", package)
        for path in package.rglob("*.py"):
            path.write_bytes(with_moved_imports(path.read_bytes()))
        build_data["force_include"][str(package)] = PACKAGE

    def finalize(self, *_: Any) -> None:
        self._scratch.cleanup()


def with_moved_imports(source: bytes) -> bytes:
    """Every line keeps its number, so a traceback still fits the repository."""
    lines = source.splitlines(keepends=True)
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.ImportFrom(str(module), _, 0) if module.partition(".")[0] in MOVED:
                old, new = "from ", f"from {PACKAGE}."
            case ast.Import(names) if any(it.name.partition(".")[0] in MOVED for it in names):
                if any(it.name not in MOVED for it in names):
                    raise ValueError(f"Write `{ast.unparse(node)}` as `from … import …`.")
                old, new = "import ", f"from {PACKAGE} import "
            case _:
                continue
        line, at = lines[node.lineno - 1], node.col_offset
        lines[node.lineno - 1] = line[:at] + new.encode() + line[at + len(old) :]
    return b"".join(lines)
