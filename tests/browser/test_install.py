"""The two ways to install, into a clean environment outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import distribution

import nbformat
import pytest
from jupyter_client import AsyncKernelManager
from nbclient import NotebookClient
from packaging.requirements import Requirement
from playwright.sync_api import expect
from scipy.stats import beta, betabinom

from scripts.server import ROOT, Server

USERS_SCRIPT = """
import best_estimates, best_estimates.app
import app, core, delivery, components.page
own = app.OWN and core.OWN and delivery.OWN and components.page.OWN
coin = best_estimates.posterior(3, 9)
print(coin.mode, own, "median 0.275" in coin._repr_html_())
try:
    best_estimates.explore()
except ImportError as error:
    print(error)
"""


def run(*command, folder=None):
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def copy_of_the_source(folder):
    names = run("git", "ls-files", "--cached", "--others", "--exclude-standard", folder=ROOT)
    for name in names.splitlines():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)


def wheel(source):
    run(sys.executable, "-m", "build", "--quiet", "--no-isolation", folder=source)
    return next(source.glob("dist/*.whl")).as_uri()


def git_url(source):
    run("git", "init", "--quiet", folder=source)
    run("git", "add", ".", folder=source)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    run("git", *author, "commit", "--quiet", "--message", "Copy", folder=source)
    return f"git+{source.as_uri()}"


class Environment:
    def __init__(self, folder):
        run(sys.executable, "-m", "venv", "--without-pip", folder)
        self.python, self.command = folder / "bin/python", str(folder / "bin/best-estimates")
        (self.packages,) = folder.glob("lib/*/site-packages")
        self._lent = set()
        lines = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
        self.lend(*(line for line in lines if not line.startswith("#")))

    def lend(self, *requirements):
        """Link libraries and all that they declare from the tests' environment, to save minutes.

        Nothing undeclared comes along, and pip still checks each version.
        """
        for wanted in {*map(Requirement, requirements)} - self._lent:
            self._lent.add(wanted)
            library = distribution(wanted.name)
            names = {*re.findall(r'^"?([^/,]+)', library.read_text("RECORD"), re.MULTILINE)}
            for name in names - {"..", "__pycache__", *os.listdir(self.packages)}:
                (self.packages / name).symlink_to(library.locate_file(name))
            for each in map(Requirement, library.requires or []):
                extras = ({"extra": extra} for extra in wanted.extras or {""})
                if not each.marker or any(map(each.marker.evaluate, extras)):
                    self.lend(str(each))

    def install(self, package, source, extra=""):
        copy_of_the_source(source)
        folders = ("assets", "components", "core", "delivery")
        shipped = [it.relative_to(source) for name in folders for it in (source / name).rglob("*")]
        wanted = f"best-estimates{extra} @ {package(source)}"
        run(self.python, "-m", "pip", "install", "--quiet", "--no-compile", wanted)
        shutil.rmtree(source)
        assert [it for it in shipped if not (self.packages / "best_estimates" / it).exists()] == []
        (record,) = self.packages.glob("best_estimates-*.dist-info/RECORD")
        names = {line.partition("/")[0] for line in record.read_text().splitlines()}
        assert names == {"best_estimates", record.parent.name, ".."}

    def check_the_example_notebook(self, folder):
        self.lend("ipykernel", "pandas")
        kernel = AsyncKernelManager()
        kernel.kernel_spec.argv[0] = str(self.python)
        notebook = nbformat.read(ROOT / "examples/clinics.ipynb", as_version=4)
        client = NotebookClient(notebook, kernel, resources={"metadata": {"path": folder}})
        # Playwright has this thread's event loop.
        with ThreadPoolExecutor() as thread:
            thread.submit(client.execute, cleanup_kc=True).result()
        table, figure, verdict, key = (it.outputs for it in notebook.cells if "outputs" in it)
        assert f"{438 / 545:.3f}" in table[0].data["text/html"]
        assert "application/vnd.jupyter.widget-view+json" in figure[0].data
        assert "<img" in figure[1].data["text/html"]
        assert "South" in verdict[0].data["text/plain"]
        printed = "".join(output.text for output in key)
        for value in (beta.median(53, 10), beta.sf(0.8, 53, 10), betabinom.pmf(10, 10, 53, 10)):
            assert f"{value:.3f}" in printed


@pytest.fixture
def environment(tmp_path):
    return Environment(tmp_path / "environment")


def test_from_a_git_url_with_the_extra(tmp_path, environment):
    environment.lend("anywidget")
    environment.install(git_url, tmp_path / "source", "[notebook]")
    (facts,) = environment.packages.glob("best_estimates-*.dist-info/METADATA")
    assert re.search(r"Requires-Dist: anywidget.*extra == .notebook.", facts.read_text("utf-8"))
    assert "export" in run(environment.command, "--help", folder=tmp_path)
    environment.check_the_example_notebook(tmp_path)


def test_from_the_wheel_it_serves_exports_and_runs_the_notebook(new_page, tmp_path, environment):
    environment.install(wheel, tmp_path / "source")
    (tmp_path / "components").mkdir()
    for name in ("app", "core", "delivery", "components/page"):
        (tmp_path / f"{name}.py").write_text("OWN = True")
    numbers, refusal = run(environment.python, "-c", USERS_SCRIPT, folder=tmp_path).splitlines()
    assert numbers == "0.25 True True"
    assert "best-estimates[notebook]" in refusal

    command = environment.command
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

    environment.lend("anywidget")
    environment.check_the_example_notebook(tmp_path)
