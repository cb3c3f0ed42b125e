"""The chore of adding a section, done as docs/structure.md says."""

import shutil
from pathlib import Path

from playwright.sync_api import expect
from scipy import stats

from scripts.server import ROOT, Server
from tests.browser.driving import address, button, drag, hold_answers, slider, text


def test_one_file_and_its_name_make_a_section_with_a_slider(served, tmp_path):
    for folder in ("assets", "components", "core", "delivery"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "app.py", tmp_path)
    shutil.copy(Path(__file__).with_name("made_up_section.py"), tmp_path / "core/tabs/sections")
    with (tmp_path / "core/state/view.py").open("a", encoding="utf-8") as view:
        view.write('SECTIONS += ("made_up_section",)\n')
    with Server(folder=tmp_path) as server:
        page = served("tab=lawyers&level=50", at=server)
        button(page, "Cover the rate").click()
        slider(page, "Coverage").focus()
        expect(slider(page, "Coverage")).to_have_attribute("aria-valuetext", "50")
        bar = page.locator('[data-figure="cover"] [data-mark="bar"]')
        width, held = bar.bounding_box()["width"], hold_answers(page)
        drag(page, 0.02, 0.98, name="Coverage")
        assert text(page, "cover") == f"From {stats.beta.ppf(0.005, 216, 16):.3f}"
        assert bar.bounding_box()["width"] > 3 * width
        assert held == []
        page.unroute_all()
        page.mouse.up()
        assert address(page) == {"tab": ["lawyers"], "level": ["99"], "open": ["made_up_section"]}
        button(page, "Share").click()
        expect(page.get_by_text("Its bar")).to_be_attached()
