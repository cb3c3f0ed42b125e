import gzip
import json
import re

import pytest

from components.page import layout
from delivery.export import ExportError, engine, export, main


def given_in(page):
    return json.loads(re.search(r'id="given"[^>]*>(.*?)</script>', page.read_text("utf-8"))[1])


def test_a_folder_holds_the_page_the_engine_and_the_licences(tmp_path, capsys):
    site = tmp_path / "new/site"
    main([str(site), "--link", "h=14&t=6"], layout())
    assert str(site / "index.html") in capsys.readouterr().out
    given = given_in(site / "index.html")
    assert "h=14&t=6" in given["home"]
    listed = {*given["scripts"], *given["scripts"].values()}
    found = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    assert found == {"index.html", "best-estimates-licences.txt", *listed}
    assert sum((site / part).stat().st_size for part in given["parts"]) < 8_000_000


def test_one_file_holds_everything(tmp_path):
    page = export(tmp_path / "Lesson.HTML", "", layout())
    assert list(tmp_path.iterdir()) == [page]
    assert 5_000_000 < page.stat().st_size < 13_000_000


@pytest.mark.parametrize(
    ("path", "holder"), [("site", "site/best-estimates-licences.txt"), ("a.html", "a.html")]
)
def test_the_licences_travel_with_the_copy(tmp_path, path, holder):
    export(tmp_path / path, "", layout())
    text = (tmp_path / holder).read_text("utf-8")
    for owner in (
        "Best Estimates\n" + "=" * 80 + "\n\nMIT License",
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "NumPy Developers",
        "Emscripten authors",
        "Project Nayuki",
    ):
        assert owner in text


def test_exporting_again_keeps_the_engine_and_leaves_nothing_over(tmp_path):
    before = given_in(export(tmp_path, "h=1", layout()))
    after = given_in(export(tmp_path, "h=2", layout()))
    assert after["parts"] == before["parts"]
    assert after["scripts"] != before["scripts"]
    found = {path.relative_to(tmp_path).as_posix() for path in tmp_path.glob("*/*")}
    assert found == {*after["scripts"], *after["scripts"].values()}


@pytest.mark.parametrize(
    ("theirs", "path", "cause"),
    [
        ("index.html", ".", "was not written by export"),
        ("best-estimates-licences.txt", ".", "was not written by export"),
        ("lesson.html", "lesson.html", "was not written by export"),
        ("site", "site", "is a file, not a folder"),
        ("engine", ".", "is a file, not a folder"),
    ],
)
def test_someone_elses_file_stops_the_export(tmp_path, theirs, path, cause):
    (tmp_path / theirs).write_text("mine")
    with pytest.raises(SystemExit, match=cause):
        main([str(tmp_path / path)], layout())
    assert [each.name for each in tmp_path.iterdir()] == [theirs]
    assert (tmp_path / theirs).read_text() == "mine"


def test_a_core_that_cannot_run_in_the_browser_leaves_the_last_copy(tmp_path, monkeypatch):
    page = export(tmp_path / "lesson.html", "h=1", layout())
    before = page.read_bytes()
    sources = engine._sources() | {"core/engine.py": b"import scipy.stats"}
    sources["core/was_engine.py"] = engine._sources()["core/engine.py"]
    monkeypatch.setattr(engine, "_sources", lambda: sources)
    with pytest.raises(ExportError, match=r"No module named 'scipy\.stats'"):
        export(page, "h=2", layout())
    assert page.read_bytes() == before


def test_the_engine_is_bytecode_of_only_what_is_needed():
    run = b"".join(map(gzip.decompress, engine.parts()))
    names = []
    while run:
        name, size, run = run.split(b"\n", 2)
        names.append(name.decode())
        run = run[int(size) :]
    assert {"site-packages/core/engine.pyc", "site-packages/numpy/__init__.pyc"} <= set(names)
    assert [name for name in names if re.search(r"\.pyi?$|/tests/|f2py", name)] == []
