import pytest
from playwright.sync_api import sync_playwright

from scripts import chromium
from tests.browser.driving import LAPTOP, settle


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def new_page(browser):
    """Pages whose script errors and policy violations fail the test."""
    contexts, errors = [], []

    def note(message):
        expected = ("Failed to load resource", "server did not respond", "Failed to fetch")
        if message.type == "error" and not any(each in message.text for each in expected):
            errors.append(message.text)

    def make(size=LAPTOP, **options):
        phone = size[0] < 500
        viewport = {"width": size[0], "height": size[1]}
        contexts.append(
            browser.new_context(viewport=viewport, has_touch=phone, is_mobile=phone, **options)
        )
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", note)
        return page

    yield make
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def visit(new_page, server):
    def open_link(query="", size=LAPTOP, at=server, **options):
        page = new_page(size, **options)
        page.goto(f"{at.url}?{query}")
        settle(page)
        return page

    return open_link
