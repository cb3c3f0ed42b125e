import pytest
from playwright.sync_api import sync_playwright

from components.page import layout
from delivery.export import export
from scripts import chromium
from scripts.static import StaticHost
from tests.browser.driving import LAPTOP, wait_for_answer

SAVE_DATA = "Object.defineProperty(navigator.connection, 'saveData', { value: true })"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, bare=True)


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    export(site, "", layout())
    with StaticHost(site) as host:
        yield host


@pytest.fixture(params=["server", "folder"])
def site(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def new_page(browser):
    """Pages whose script errors and policy violations fail the test."""
    contexts, errors = [], []

    def note(message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            errors.append(message.text)

    def make(size=LAPTOP, saves_data=True, **options):
        phone = size[0] < 500
        viewport = {"width": size[0], "height": size[1]}
        options = {"has_touch": phone, "is_mobile": phone} | options
        contexts.append(browser.new_context(viewport=viewport, **options))
        if saves_data:
            # A copy then starts Python only for a view that needs it, which tests can watch for.
            contexts[-1].add_init_script(SAVE_DATA)
        page = contexts[-1].new_page()
        page.set_default_timeout(30_000)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", note)
        return page

    yield make
    for context in contexts:
        context.close()
    assert errors == []


def _opener(new_page, host):
    def open_link(query="", size=LAPTOP, at=host, **options):
        page = new_page(size, **options)
        page.goto(f"{at.url}?{query}")
        wait_for_answer(page)
        return page

    return open_link


@pytest.fixture
def visit(new_page, site):
    """Opens a link. The test runs once on the server, and once on the exported folder."""
    return _opener(new_page, site)


@pytest.fixture
def served(new_page, server):
    return _opener(new_page, server)
