"""Writing a copy without harm to anything else in its place."""

import re
import secrets
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from delivery.export.error import ExportError
from delivery.export.portable.marks import fingerprint, is_sealed

_PART = re.compile(rb'"((?:answers|engine)/[0-9a-f]{16}\.(?:bin|js))"')


def check(path: Path) -> None:
    """Refuse unless the place is free, or holds a file of ours."""
    above = next(each for each in path.absolute().parents if each.exists())
    if not above.is_dir():
        raise ExportError(f"{above} is a file, not a folder. Choose another path.")
    if (path.exists() or path.is_symlink()) and not _is_ours(path):
        raise ExportError(
            f"{path} was not written by export, or has been changed since, so it was left alone. "
            "Move it, or choose another path."
        )


def replace(files: Mapping[Path, bytes]) -> None:
    """The last file is the page. The old copy works until that is swapped for the new one."""
    for path in files:
        check(path)
    page = list(files)[-1]
    earlier = _PART.findall(page.read_bytes()) if page.exists() else []
    new = [path for path in files if not path.exists()]
    drafts = {path: path.with_name(f".{secrets.token_hex(8)}.draft") for path in files}
    try:
        for path, draft in drafts.items():
            draft.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(files[path])
        for path, draft in drafts.items():
            draft.replace(path)
    except BaseException:
        if not page.exists() or page.read_bytes() != files[page]:
            _remove([*drafts.values(), *new])
        raise
    unused = {page.parent / name.decode() for name in earlier} - files.keys()
    _remove([path for path in unused if _is_ours(path)])


def _is_ours(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    content = path.read_bytes()
    return is_sealed(content) or path.stem == fingerprint(content)


def _remove(paths: list[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()
