"""Using the page as a person would, and reading it back."""

from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

LAPTOP, FRAME, PHONE, NARROWEST = (1280, 720), (800, 600), (390, 844), (320, 568)
MEASURE = Path(__file__).with_name("measure.js").read_text(encoding="utf-8")
expect.set_options(timeout=20_000)


def measure(page, what, *arguments):
    """Call one of the functions in measure.js."""
    return page.evaluate(f"(given) => {{ {MEASURE}; return {what}(...given); }}", list(arguments))


def settle(page):
    """Wait until everything on view is core's answer to the present state and size."""
    page.wait_for_selector("html[data-ready]", state="attached")
    assert measure(page, "settled")


def switch(page, query):
    """Open another link without loading the page again."""
    page.evaluate(
        """(query) => new Promise((opened) => {
          addEventListener("hashchange", opened, { once: true });
          history.replaceState(null, "", location.pathname);
          location.hash = query;
        })""",
        query,
    )
    settle(page)


def address(page):
    """The address bar's parameters, once it has caught up."""
    settle(page)
    page.wait_for_timeout(500)
    parts = urlsplit(page.url)
    return parse_qs(parts.query or parts.fragment)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def slider(page, name="Heads"):
    return page.get_by_role("slider", name=name, exact=True)


def enter(page, name, text):
    box = page.get_by_role("textbox", name=name, exact=True)
    box.fill(text)
    box.press("Enter")
    settle(page)
    return box


def point(page, fraction):
    box = slider(page).bounding_box()
    return box["x"] + fraction * box["width"], box["y"] + box["height"] / 2


def drag(page, *fractions):
    """Move the Heads thumb through these places and keep hold of it."""
    page.mouse.move(*point(page, fractions[0]))
    page.mouse.down()
    for fraction in fractions[1:]:
        page.mouse.move(*point(page, fraction), steps=5)
    return int(slider(page).input_value())


def hold_answers(page):
    """Keep callbacks from reaching the server. Each held route can be let through later."""
    held = []
    page.route("**/_dash-update-component*", lambda route: held.append(route))
    return held


def labels(page, figure="coin"):
    return page.locator(f'[data-figure="{figure}"] .annotation-text').all_text_contents()


def column(page, name):
    cells = page.locator(f"#records .{name}")
    return cells.evaluate_all(
        "cells => cells.map(c => c.querySelector('input')?.value ?? c.textContent)"
    )


def paste(page, text):
    if page.locator("#paste").is_hidden():
        button(page, "Paste a table").click()
    page.get_by_role("textbox", name="Table", exact=True).fill(text)
    button(page, "Use table").click()
    settle(page)
