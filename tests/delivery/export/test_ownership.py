import json
import random
from pathlib import Path

import pytest

from delivery.export import ExportError, ownership
from delivery.export.portable import marks


def copy_of(folder, *parts):
    names = [marks.named(part, "bin") for part in parts]
    files = {folder / name: part for name, part in zip(names, parts, strict=True)}
    return files | {folder / "index.html": marks.sealed(f"<p>\n{json.dumps(names)}\n")}


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_new_copy_replaces_the_old_one_and_nothing_else(tmp_path):
    ownership.replace(copy_of(tmp_path, b"kept", b"old"))
    theirs = {
        tmp_path / "notes.txt": b"mine",
        tmp_path / "engine/0123456789abcdef.bin": b"mine too",
        tmp_path / marks.named(b"not in the page", "bin"): b"not in the page",
    }
    for path, content in theirs.items():
        path.write_bytes(content)
    ownership.replace(copy_of(tmp_path, b"kept", b"new"))
    assert contents(tmp_path) == copy_of(tmp_path, b"kept", b"new") | theirs


def test_an_old_part_that_someone_changed_is_not_deleted(tmp_path):
    ownership.replace(copy_of(tmp_path, b"old"))
    part = tmp_path / marks.named(b"old", "bin")
    part.write_bytes(b"changed")
    ownership.replace(copy_of(tmp_path, b"new"))
    assert part.read_bytes() == b"changed"


@pytest.mark.parametrize(
    "edit",
    [
        lambda page: b"<h1>My course</h1>",
        lambda page: b"",
        lambda page: page.replace(b"<p>", b"<p>Week 3"),
        lambda page: page + b"<footer>Week 3</footer>",
    ],
)
def test_a_page_that_is_not_just_as_it_was_written_is_left_alone(tmp_path, edit):
    ownership.replace(copy_of(tmp_path, b"old"))
    page = tmp_path / "index.html"
    page.write_bytes(edit(page.read_bytes()))
    before = contents(tmp_path)
    with pytest.raises(ExportError, match=r"index\.html was not written by export"):
        ownership.replace(copy_of(tmp_path, b"new"))
    assert contents(tmp_path) == before


def test_a_page_is_still_ours_after_git_changes_its_line_endings(tmp_path):
    ownership.replace(copy_of(tmp_path, b"old"))
    page = tmp_path / "index.html"
    page.write_bytes(page.read_bytes().replace(b"\n", b"\r\n"))
    ownership.replace(copy_of(tmp_path, b"new"))
    assert contents(tmp_path) == copy_of(tmp_path, b"new")


@pytest.mark.parametrize("make", [Path.mkdir, lambda path: path.symlink_to("nowhere")])
def test_a_folder_or_a_link_in_the_pages_place_is_refused(tmp_path, make):
    make(tmp_path / "index.html")
    with pytest.raises(ExportError, match="left alone"):
        ownership.replace(copy_of(tmp_path, b"new"))
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]


@pytest.mark.parametrize("step", ["write_bytes", "replace"])
@pytest.mark.parametrize("failing_call", range(4))
def test_a_failure_at_any_step_leaves_the_last_copy(tmp_path, monkeypatch, step, failing_call):
    ownership.replace(copy_of(tmp_path, b"kept", b"old"))
    real, calls = getattr(Path, step), iter(range(99))

    def failing(*arguments):
        if next(calls) == failing_call:
            raise OSError("No space left on device")
        return real(*arguments)

    monkeypatch.setattr(Path, step, failing)
    with pytest.raises(OSError, match="No space"):
        ownership.replace(copy_of(tmp_path, b"new", b"kept", b"newer"))
    assert contents(tmp_path) == copy_of(tmp_path, b"kept", b"old")


def test_any_run_of_exports_leaves_just_the_last(tmp_path):
    chance = random.Random(11)
    for _ in range(30):
        parts = chance.sample([bytes([n]) for n in range(8)], chance.randint(0, 5))
        ownership.replace(copy_of(tmp_path, *parts))
        assert contents(tmp_path) == copy_of(tmp_path, *parts)
