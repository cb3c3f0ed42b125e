"""Saving a copy, in a copy and on a server."""

import base64
import gzip
import json
import math
import re
import shlex
import zipfile

import pytest
from playwright.sync_api import expect

from components.page import layout
from delivery.export import export, main
from tests.browser.driving import axe_violations, button, textbox, wait_for_answer
from tests.browser.test_parity import differences

GIVEN = re.compile(r'(<script id="given"[^>]*>)(.*?)(</script>)')
VIEW = "h=14&t=6&level=95&title=Zo%C3%AB%27s+%24HOME+%22coin%22!"


def open_forms(page):
    button(page, "Share").click()
    button(page, "Save a copy").click()


def saved(page, form, path):
    with page.expect_download(timeout=90_000) as download:
        button(page, form).click()
    download.value.save_as(path)
    size = math.ceil(path.stat().st_size / 1e5) / 10
    expect(page.locator("#saving")).to_contain_text(f"{download.value.suggested_filename}, {size}")
    return path


def files_of(path):
    """A single file is read as the folder that it stands for."""
    if path.suffix == ".zip":
        with zipfile.ZipFile(path) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
    if path.is_dir():
        paths = (each for each in path.rglob("*") if each.is_file())
        return {each.relative_to(path).as_posix(): each.read_bytes() for each in paths}
    part = re.compile(rb'<script>dispatchEvent.*?\["([\w/.]+)","([^"]*)"\].*?</script>\n')
    parts = {
        name.decode(): base64.b64decode(text) for name, text in part.findall(path.read_bytes())
    }
    return parts | {"index.html": part.sub(b"", path.read_bytes())}


def product(path):
    """All of it, less the checksums of answers, whose unprinted digits differ between engines."""
    files = files_of(path)
    page = files.pop("index.html").decode()
    given = json.loads(GIVEN.search(page)[2])
    for pack in given["packs"]:
        name = pack.pop("name")
        script = files.pop(given.get("scripts", {}).pop(name, ""), b"")
        zipped = files.pop(name, None) or base64.b64decode(script.split(b'"')[-2])
        pack["content"] = json.loads(gzip.decompress(zipped))
    manifest = re.sub(rb"answers/\w+", b"", files.pop("imsmanifest.xml", b""))
    around = GIVEN.sub("", page).rpartition("<!--")[0]
    return {"given": given, "page": around, "manifest": manifest, "files": files}


def test_a_copy_of_a_copy_is_what_the_command_makes(new_page, folder, tmp_path):
    page = new_page()
    page.goto(f"{folder.url}?{VIEW}&embed=0&projector=0")
    wait_for_answer(page)
    open_forms(page)
    assert axe_violations(page) == {}
    file = saved(page, "One file", tmp_path / "saved.html")
    expected = product(export(tmp_path / "made.html", VIEW, layout()))
    assert list(differences(expected, product(file))) == []
    assert "NumPy Developers" in file.read_text("utf-8")

    page = new_page(offline=True)
    page.goto(file.as_uri())
    expect(page.locator('[data-marker="mean"]')).to_contain_text("0.682")  # 15/22
    expect(page).to_have_title('Zoë\'s $HOME "coin"!')
    assert page.workers == []
    open_forms(page)
    page.evaluate(
        """() => {
          const bar = document.querySelector("#saving progress");
          window.shares = [];
          new MutationObserver(() => shares.push(bar.value)).observe(bar, { attributes: true });
        }"""
    )
    for form, name, query in [
        ("Zipped folder", "made", VIEW),
        ("Homework package", "made.zip", "lesson=homework"),
    ]:
        export(tmp_path / name, query, layout())
        found = product(saved(page, form, tmp_path / "saved.zip"))
        assert list(differences(product(tmp_path / name), found)) == []
    assert (tmp_path / "saved.zip").stat().st_size < 1e6
    assert len(set(page.evaluate("shares"))) > 10
    # The command knows it for its own, so it can update it.
    export(file, "", layout())


def test_a_view_with_a_fault_is_not_saved(new_page, folder):
    page = new_page()
    page.goto(f"{folder.url}?level=150")
    wait_for_answer(page)
    open_forms(page)
    button(page, "One file").click()
    expect(page.locator("#saving")).to_contain_text(re.compile("Nothing was downloaded.*150"))
    expect(button(page, "One file")).to_be_enabled()


@pytest.mark.parametrize(
    ("form", "path"), [("One file", "lesson.html"), ("Course package", "lesson.zip")]
)
def test_a_server_gives_the_command_for_this_view(served, tmp_path, monkeypatch, form, path):
    page = served(VIEW)
    open_forms(page)
    button(page, form).click()
    command = textbox(page, "This page is on a server. To make the copy, run:").input_value()
    assert not re.search(r"[$`!\\]", command)
    python, script, verb, *rest = shlex.split(command)
    assert (python, script, verb) == (".venv/bin/python", "app.py", "export")
    monkeypatch.chdir(tmp_path)
    main(rest, layout())
    fields = product(tmp_path / path)["given"]["answers"][0]["answer"]["fields"]
    assert (fields["h"], fields["level"], fields["title"]) == ("14", "95", 'Zoë\'s $HOME "coin"!')
