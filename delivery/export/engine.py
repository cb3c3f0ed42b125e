"""The engine as the browser gets it: Pyodide, NumPy and `core`, in small compressed parts.

Unzipped and joined, the parts are one run of files, each as its name, its size and its content,
with a line break after the first two. assets/transport/worker-files.js reads that.
"""

import gzip
import subprocess
import sys
import tarfile
import zipfile
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

import core
from core.language import language_codes
from delivery import document
from delivery.export import pieces, portable
from delivery.export.cache import cached, every_file, files_in
from delivery.export.error import ExportError
from delivery.export.imports import needed_by
from delivery.page import ASSETS

_LOCALE = Path(core.__file__).with_name("locale")
_INSIDE = Path(__file__).with_name("inside")
_UNCHANGED = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_PART_SIZE = 1_500_000
"""Before compression. Each part is a step of the progress bar."""


def parts() -> list[bytes]:
    """A change to `core` changes only the last, so browsers keep the rest."""
    sources = _sources()
    runtime = _runtime(needed_by(sources.values()))
    worker = (ASSETS / "built/worker.js").read_bytes()
    # Empty, they still tell `core` which languages there are.
    own = dict.fromkeys([_place_of(code) for code in language_codes()[1:]], b"")
    own[f"site-packages/{_path_of(core)}/locale/.keep"] = b""
    own |= files_in(_compiled(sources, runtime)) | {"worker.js": worker}
    return [*files_in(runtime, "parts/").values(), compressed(_joined(own))]


def catalogues() -> dict[str, bytes]:
    """Each is a part of its own, so that a visitor downloads only one."""
    return {
        code: compressed(_joined({_place_of(code): (_LOCALE / f"{code}.mo").read_bytes()}))
        for code in language_codes()[1:]
    }


def _place_of(code: str) -> str:
    return f"site-packages/{_path_of(core)}/locale/{code}.mo"


def _sources() -> dict[str, bytes]:
    """Each under its own name, which once installed is inside `best_estimates`."""
    paths = {"scipy/special.py": _INSIDE / "special.py"}
    paths |= {name: _INSIDE / name for name in ("reply.py", "save.py")}
    paths[f"{_path_of(document)}.py"] = Path(document.__file__)
    for package in (core, portable):
        folder = Path(package.__path__[0])
        for each in folder.rglob("*.py"):
            # The public functions are for scripts, and the page never calls them.
            if each.parent != folder / "api":
                paths[f"{_path_of(package)}/{each.relative_to(folder).as_posix()}"] = each
    return {name: path.read_bytes() for name, path in sorted(paths.items())}


def _path_of(module: ModuleType) -> str:
    return module.__name__.replace(".", "/")


def _runtime(modules: list[str]) -> Path:
    """`files` has Pyodide and NumPy, cut down to what these modules need. `parts` has it packed."""

    def fill(folder: Path) -> None:
        with tarfile.open(pieces.pyodide()) as npm, zipfile.ZipFile(pieces.numpy()) as wheel:
            names = (*_UNCHANGED, "python_stdlib.zip")
            whole = {name: _member(npm, f"package/{name}") for name in names}
            whole |= {f"site-packages/{name}": wheel.read(name) for name in wheel.namelist()}
        print("Preparing Python for the browser…", file=sys.stderr)
        with TemporaryDirectory() as scratch:
            _write(whole, Path(scratch))
            _run_inside("trim.py", Path(scratch), folder / "files", *modules)
        _write({name: whole[name] for name in _UNCHANGED}, folder / "files")
        run = _joined(dict(every_file(folder / "files")))
        starts = range(0, len(run), _PART_SIZE)
        packed = {f"{at:09}": compressed(run[at : at + _PART_SIZE]) for at in starts}
        _write(packed, folder / "parts")

    recipe = [
        each.read_bytes() for each in (Path(__file__), _INSIDE / "trim.py", _INSIDE / "run.mjs")
    ]
    return cached("runtime", (pieces.PYODIDE_SHA256, pieces.NUMPY_SHA256, modules, recipe), fill)


def _compiled(sources: Mapping[str, bytes], runtime: Path) -> Path:
    def fill(folder: Path) -> None:
        with TemporaryDirectory() as scratch:
            _write(files_in(runtime, "files/"), Path(scratch))
            _write(sources, Path(scratch, "sources"))
            _run_inside("compile_core.py", Path(scratch), folder)

    return cached("core", (runtime.name, sources, (_INSIDE / "compile_core.py").read_bytes()), fill)


def _run_inside(name: str, runtime: Path, output: Path, *arguments: str) -> None:
    """Bytecode belongs to one version of Python, so the runtime's own must make it."""
    output.mkdir(exist_ok=True)
    paths = (pieces.node(), _INSIDE / "run.mjs", _INSIDE / name, runtime, output)
    command = [*map(str, paths), *arguments]
    result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if result.returncode:
        raise ExportError(f"The engine could not be prepared.\n\n{result.stderr[-2000:]}")


def _member(archive: tarfile.TarFile, name: str) -> bytes:
    file = archive.extractfile(name)
    assert file
    return file.read()


def _write(files: Mapping[str, bytes], folder: Path) -> None:
    for name, content in files.items():
        if not name.endswith("/"):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)


def _joined(files: Mapping[str, bytes]) -> bytes:
    return b"".join(f"{name}\n{len(each)}\n".encode() + each for name, each in files.items())


def compressed(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)
