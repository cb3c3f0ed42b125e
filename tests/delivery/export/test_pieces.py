import os
import shutil
import zipfile

import pytest

from delivery.export import ExportError, cache, pieces
from delivery.export.imports import needed_by


@pytest.fixture
def shelf(tmp_path, monkeypatch):
    """With an empty cache, this folder is all that pip can see."""
    (tmp_path / "shelf").mkdir()
    monkeypatch.setenv(cache.SETTING, str(tmp_path / "cache"))
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path / "shelf"))
    return tmp_path / "shelf"


def test_with_no_network_and_no_cache_it_says_what_is_needed(shelf):
    with pytest.raises(ExportError, match="The first export needs a network") as refusal:
        pieces.pyodide()
    assert str(cache.location()) in str(refusal.value)
    assert list(cache.location().iterdir()) == []


def test_a_piece_with_another_checksum_is_neither_used_nor_kept(shelf):
    name = f"numpy-{pieces.NUMPY}"
    with zipfile.ZipFile(shelf / f"{name}-py3-none-any.whl", "w") as wheel:
        about = f"Metadata-Version: 2.1\nName: numpy\nVersion: {pieces.NUMPY}\n"
        wheel.writestr(f"{name}.dist-info/METADATA", about)
        wheel.writestr(f"{name}.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any\n")
    with pytest.raises(ExportError, match=f"not the pinned file.*{pieces.NUMPY_SHA256}"):
        pieces.numpy()
    assert list(cache.location().iterdir()) == []


def test_a_folder_is_made_once_for_the_same_inputs(shelf):
    made = []
    folders = [cache.cached("kind", inputs, made.append) for inputs in (1, 2, 1)]
    assert len(made) == 2
    assert folders[0] == folders[2] != folders[1]


def test_two_exports_may_fill_the_cache_at_once(shelf):
    def overtaken(folder):
        cache.cached("kind", 1, lambda other: (other / "file").write_text("first"))
        (folder / "file").write_text("second")

    assert (cache.cached("kind", 1, overtaken) / "file").read_text() == "first"


@pytest.mark.parametrize(
    "harm",
    [
        lambda folder: (folder / "parts/2").unlink(),
        lambda folder: (folder / "parts/2").write_text("twa"),
        lambda folder: (folder / "checksums.json").write_text("{"),
        lambda folder: shutil.rmtree(folder / "parts"),
        lambda folder: (folder / "parts/.DS_Store").write_text("not ours"),
    ],
)
def test_a_damaged_folder_is_made_again(shelf, harm):
    def fill(folder):
        (folder / "parts").mkdir()
        (folder / "parts/1").write_text("one")
        (folder / "parts/2").write_text("two")

    harm(cache.cached("kind", 1, fill))
    assert cache.files_in(cache.cached("kind", 1, fill), "parts/") == {"1": b"one", "2": b"two"}
    assert len(list(cache.location().iterdir())) == 1


def test_late_imports_are_found_in_the_text():
    source = b"""
import numpy as np
from urllib import parse
from typing import Any
from core.state import view
from . import sibling

def rarely():
    import csv, plotly
    return np.random.default_rng(np.sum([1]))
"""
    expected = ["csv", "numpy", "numpy.random", "typing", "urllib", "urllib.parse"]
    assert needed_by([source]) == expected
