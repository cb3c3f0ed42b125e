"""Folders that are slow to make, kept between exports."""

import json
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from delivery.export.portable.marks import fingerprint

SETTING = "BEST_ESTIMATES_CACHE"
_CHECKSUMS = "checksums.json"


def location() -> Path:
    return Path(os.environ.get(SETTING) or user_cache_path("best-estimates")).absolute()


def cached(kind: str, inputs: object, fill: Callable[[Path], None]) -> Path:
    """The folder that `fill` makes from these inputs. It is made again if any of it is damaged."""
    folder = location() / f"{kind}-{fingerprint(repr((inputs, _CHECKSUMS)).encode())}"
    if _is_whole(folder):
        return folder
    location().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="unfinished-", dir=location()) as scratch:
        draft = Path(scratch, kind)
        draft.mkdir()
        fill(draft)
        sums = {name: fingerprint(content) for name, content in every_file(draft)}
        (draft / _CHECKSUMS).write_text(json.dumps(sums))
        # Another export may get there first, at any moment.
        if folder.exists() and not _is_whole(folder):
            with suppress(FileNotFoundError):
                folder.rename(Path(scratch, "damaged"))
        try:
            draft.rename(folder)
        except OSError:
            if not _is_whole(folder):
                raise
    return folder


def every_file(folder: Path) -> Iterator[tuple[str, bytes]]:
    paths = {each.relative_to(folder).as_posix(): each for each in folder.rglob("*")}
    return ((name, path.read_bytes()) for name, path in sorted(paths.items()) if path.is_file())


def files_in(folder: Path, under: str = "") -> dict[str, bytes]:
    """What was put in a cached folder, without anything that a file manager has left there."""
    names = sorted(name for name in _checksums(folder) if name.startswith(under))
    return {name.removeprefix(under): (folder / name).read_bytes() for name in names}


def _checksums(folder: Path) -> dict[str, str]:
    return dict(json.loads((folder / _CHECKSUMS).read_bytes()))


def _is_whole(folder: Path) -> bool:
    try:
        listed = _checksums(folder).items()
        return all(fingerprint((folder / name).read_bytes()) == known for name, known in listed)
    except (OSError, ValueError):
        return False
