"""The two ways to install, each into a clean environment outside the checkout."""

import shutil
import subprocess
import sys

import pytest

from scripts.server import ROOT, Server
from tests.browser.driving import labels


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


@pytest.mark.parametrize("package", [wheel, git_url])
def test_the_installed_command_serves_the_whole_app(visit, tmp_path, package):
    source, environment = tmp_path / "source", tmp_path / "environment"
    copy_of_the_source(source)
    run(sys.executable, "-m", "venv", environment)
    run(environment / "bin/pip", "install", "--quiet", "--no-compile", package(source))
    shutil.rmtree(source)
    command = [str(environment / "bin/best-estimates"), "--no-browser", "--port", "{port}"]
    with Server(command, folder=tmp_path) as server:
        assert "median 0.275" in labels(visit(at=server))
    assert list(environment.glob("lib/*/site-packages/assets/vendor/LICENSE"))
    shutil.rmtree(environment)
