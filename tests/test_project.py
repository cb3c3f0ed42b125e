import ast
import graphlib
import re

import pytest

from core.state.parameters import PARAMETERS
from scripts import reply_types
from scripts.catalogues import built
from scripts.server import ROOT
from tests.examples import view_of

IMPURE = {"dash", "flask", "os", "sys", "pathlib", "socket", "time", "datetime", "random"}
MANUAL = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def imports(folder):
    """The full name of everything that the folder's files import."""
    found = set()
    # The one file that reads anything: the catalogues, which are part of the package.
    for path in {*(ROOT / folder).rglob("*.py")} - {ROOT / "core/language.py"}:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                found |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                found |= {f"{node.module}.{alias.name}" for alias in node.names}
    return found


@pytest.mark.parametrize(
    ("package", "forbidden"),
    [
        ("core", {"app", "components", "delivery", *IMPURE}),
        ("components", {"app", "delivery", "numpy", "scipy"}),
        ("delivery", {"app", "components"}),
    ],
)
def test_imports_point_one_way(package, forbidden):
    packages = {name.split(".")[0] for name in imports(package)}
    assert "core" in packages
    assert not packages & {*forbidden, "benchmarks", "scripts", "tests"}


def test_the_parts_of_core_form_no_cycle():
    parts = [path.parent.name for path in ROOT.glob("core/*/__init__.py")]
    needs = {
        part: {name.split(".")[1] for name in imports(f"core/{part}") if name.startswith("core.")}
        - {part}
        for part in parts
    }
    assert "state" in needs["paste"]
    needs = {part: others & {*parts} for part, others in needs.items()}
    assert next(graphlib.TopologicalSorter(needs).static_order()) == "state"


def test_the_bundled_library_s_licence_is_that_of_the_pinned_version():
    pinned = ROOT / "node_modules/uqr/LICENSE"
    assert (ROOT / "delivery/export/notices/uqr.txt").read_bytes() == pinned.read_bytes()


def test_the_built_catalogues_are_up_to_date():
    stale = [path.name for path, content in built().items() if path.read_bytes() != content]
    assert stale == [], "Run: make build"


def test_the_scripts_types_are_up_to_date():
    assert reply_types.FILE.read_text(encoding="utf-8") == reply_types.declarations(), "make build"


def test_the_docs_list_every_link_parameter():
    manual = (ROOT / "docs/links.md").read_text(encoding="utf-8")
    listed = re.findall(r"^\| `(\w+)`", manual.partition("## A lesson in a link")[0], re.MULTILINE)
    assert sorted(listed) == sorted([*PARAMETERS, "row"])


def test_every_link_to_the_app_in_the_manual_opens_cleanly():
    manual = "\n".join(page.read_text(encoding="utf-8") for page in MANUAL)
    links = re.findall(r"http://localhost:8050/\?([^)\s]+)", manual)
    assert {view_of(query).tab for query in links} == {"coin", "lawyers"}


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_every_link_within_the_manual_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings
            ]
