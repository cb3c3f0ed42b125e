"""A copy's languages, tried on two made-up ones."""

import json
import re

import pytest
from playwright.sync_api import expect

from components.page import layout
from core import language
from delivery.export import engine, export
from scripts.static import StaticHost
from tests import pseudo
from tests.browser.driving import wait_for_answer


@pytest.fixture
def made_up(tmp_path, monkeypatch):
    (tmp_path / "locale").mkdir()
    (tmp_path / "locale/xa.mo").write_bytes(pseudo.catalogue())
    (tmp_path / "locale/xb.mo").write_bytes(pseudo.catalogue().replace("ы".encode(), "я".encode()))
    monkeypatch.setattr(language, "_CATALOGUES", tmp_path / "locale")
    monkeypatch.setattr(engine, "_LOCALE", tmp_path / "locale")
    language.language_codes.cache_clear()
    yield
    language.language_codes.cache_clear()


def test_a_visit_fetches_only_its_own_language_and_starts_without_python(
    new_page, tmp_path, made_up
):
    text = export(tmp_path / "site", "h=14&t=6&lang=xa", layout()).read_text("utf-8")
    catalogues = json.loads(re.search(r'id="given"[^>]*>(.*?)</script>', text)[1])["catalogues"]
    assert "я" not in text
    with StaticHost(tmp_path / "site") as host:
        page = new_page()
        for query, tab, mean in [
            ("", pseudo.disguised("Lawyers"), "0,682"),
            ("?lang=en", "Lawyers", "0.682"),
            ("?lang=xb", pseudo.disguised("Lawyers").replace("ы", "я"), "0,682"),
        ]:
            page.goto(host.url + query)
            wait_for_answer(page)
            expect(page.locator('[data-marker="mean"]')).to_contain_text(mean)
            expect(page.get_by_role("tab").last).to_have_text(tab)
        assert not any("/engine/" in path for path in host.asked)

        page.goto(f"{host.url}?lang=XB-mx&row=A:1/1&row=B:0/1")
        expect(page.locator("#lawyers")).to_contain_text("83,3%")  # 5/6
        assert [code for code, name in catalogues.items() if f"/{name}" in host.asked] == ["xb"]
