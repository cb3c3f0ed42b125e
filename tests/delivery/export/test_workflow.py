"""The GitHub Actions workflow. Its own commands run here; GitHub's actions and `gh` cannot."""

import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest
import yaml

from scripts.server import ROOT

WORKFLOW = ROOT / ".github/workflows/publish.yml"


@pytest.mark.parametrize(
    "linter",
    ["check-jsonschema --builtin-schema vendor.github-workflows", "zizmor --offline"],
)
def test_it_passes_a_linter(linter):
    name, *options = linter.split()
    subprocess.run([Path(sys.executable).with_name(name), *options, WORKFLOW], check=True)


def test_its_commands_make_what_it_uploads(tmp_path):
    checkout, tools = tmp_path / "checkout", tmp_path / "environment"
    listed = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listed, cwd=ROOT, text=True).splitlines():
        if (ROOT / name).is_file():
            (checkout / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, checkout / name)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tools], check=True)
    # It borrows pip and the dependencies, which tests/browser/test_install.py installs afresh.
    (packages,) = tools.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    (tools / "bin/gh").write_text('#!/bin/sh\necho "$@" > asked-of-gh')
    (tools / "bin/gh").chmod(0o755)
    settings = os.environ | {"PATH": f"{tools}/bin:{os.defpath}", "GITHUB_REF_NAME": "v9"}

    jobs = yaml.safe_load(WORKFLOW.read_text())["jobs"]
    steps = [step for job in jobs.values() for step in job["steps"]]
    for command in dict.fromkeys(step["run"] for step in steps if "run" in step):
        subprocess.run(["bash", "-ec", command], cwd=checkout, env=settings, check=True)

    (site,) = (step["with"]["path"] for step in steps if "upload-pages" in step.get("uses", ""))
    assert "Best Estimates" in (checkout / site / "index.html").read_text("utf-8")
    *asked, file, package, _ = (checkout / "asked-of-gh").read_text().split()
    assert asked == ["release", "create", "v9"]
    assert 5_000_000 < (checkout / file).stat().st_size < 13_000_000
    with zipfile.ZipFile(checkout / package) as archive:
        assert b'scormtype="sco"' in archive.read("imsmanifest.xml")
        assert b'"home":"lesson=homework"' in archive.read("index.html")
