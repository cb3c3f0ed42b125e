"""The two ways to install, into a clean environment outside the checkout."""

import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from scripts.server import ROOT, Server

USERS_SCRIPT = """
import best_estimates, best_estimates.app
import app, core, delivery, components.page
own = app.OWN and core.OWN and delivery.OWN and components.page.OWN
print(best_estimates.posterior(3, 9).mode, own)
"""


def run(*command, folder=None):
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def copy_of_the_source(folder):
    names = run("git", "ls-files", "--cached", "--others", "--exclude-standard", folder=ROOT)
    for name in names.splitlines():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)


def wheel(source):
    run(sys.executable, "-m", "build", "--quiet", folder=source)
    return next(source.glob("dist/*.whl"))


def git_url(source):
    run("git", "init", "--quiet", folder=source)
    run("git", "add", ".", folder=source)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    run("git", *author, "commit", "--quiet", "--message", "Copy", folder=source)
    return f"git+{source.as_uri()}"


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """The second install finds the dependencies that the first one brought."""
    folder = tmp_path_factory.mktemp("environment")
    run(sys.executable, "-m", "venv", folder)
    yield folder
    shutil.rmtree(folder)


@pytest.mark.parametrize("package", [wheel, git_url])
def test_the_installed_command_serves_and_exports(new_page, tmp_path, environment, package):
    source, command = tmp_path / "source", str(environment / "bin/best-estimates")
    python = environment / "bin/python"
    copy_of_the_source(source)
    folders = ("assets", "components", "core", "delivery")
    shipped = [each.relative_to(source) for name in folders for each in (source / name).rglob("*")]
    run(environment / "bin/pip", "uninstall", "--quiet", "--yes", "best-estimates")
    run(environment / "bin/pip", "install", "--quiet", "--no-compile", package(source))
    shutil.rmtree(source)
    (installed,) = environment.glob("lib/*/site-packages")
    assert [name for name in shipped if not (installed / "best_estimates" / name).exists()] == []
    (record,) = installed.glob("best_estimates-*.dist-info/RECORD")
    names = {line.partition("/")[0] for line in record.read_text().splitlines()}
    assert names == {"best_estimates", record.parent.name, ".."}

    (tmp_path / "components").mkdir()
    for name in ("app", "core", "delivery", "components/page"):
        (tmp_path / f"{name}.py").write_text("OWN = True")
    assert run(python, "-c", USERS_SCRIPT, folder=tmp_path) == "0.25 True\n"

    run(command, "export", "lesson.html", folder=tmp_path)
    # As `python -m best_estimates` would, it finds the user's files first.
    beside = {"PYTHONPATH": str(tmp_path)}
    with Server([command, "--no-browser", "--port", "{port}"], tmp_path, beside) as server:
        for address in (server.url, (tmp_path / "lesson.html").as_uri()):
            page = new_page()
            page.goto(address)
            expect(page.locator('[data-figure="coin"] svg')).to_contain_text("median 0.275")
            page.get_by_role("tab", name="Lawyers").click()
            expect(page.locator("#lawyers")).to_contain_text("38.4%")
            # No page comes with this answer, so the installed `core` has to run.
            page.goto(f"{address}?row=A:1/1&row=B:0/1")
            expect(page.locator("#lawyers")).to_contain_text("83.3%", timeout=60_000)
