"""Using the page as a person would, and reading it back."""

from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from scripts.server import ROOT

LAPTOP, FRAME, PHONE, NARROWEST = (1280, 720), (800, 600), (390, 844), (320, 568)
MEASURE = Path(__file__).with_name("measure.js").read_text(encoding="utf-8")
ENGINE = "**/_dash-update-component*"
expect.set_options(timeout=20_000)


def measure(page, what, *arguments):
    """Call one of the functions in measure.js."""
    return page.evaluate(f"(given) => {{ {MEASURE}; return {what}(...given); }}", list(arguments))


def wait_for_answer(page):
    """Until everything on view answers the present state, at the present size."""
    page.wait_for_selector("html[data-ready]", state="attached")
    assert measure(page, "answered")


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
    wait_for_answer(page)


def address(page):
    wait_for_answer(page)
    parts = urlsplit(page.evaluate("location.href"))
    return parse_qs(parts.query or parts.fragment)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def textbox(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def slider(page, name="Heads"):
    return page.get_by_role("slider", name=name, exact=True)


def enter(page, name, text):
    box = textbox(page, name)
    box.fill(text)
    box.press("Enter")
    wait_for_answer(page)
    return box


def open_more(page, *groups):
    button(page, "More").click()
    for group in groups:
        page.locator("#more summary", has_text=group).click()


def point(page, fraction, name="Heads"):
    box = slider(page, name).bounding_box()
    return box["x"] + fraction * box["width"], box["y"] + box["height"] / 2


def drag(page, *fractions, name="Heads"):
    """Move a thumb through these places and keep hold of it."""
    page.mouse.move(*point(page, fractions[0], name))
    page.mouse.down()
    for fraction in fractions[1:]:
        page.mouse.move(*point(page, fraction, name), steps=5)
    measure(page, "rested")
    return float(slider(page, name).input_value())


def hold_answers(page):
    """Keep requests from reaching the server. Each held route can be let through later."""
    held = []
    page.route(ENGINE, lambda route: held.append(route))
    return held


def text(page, slot):
    return page.locator(f'[data-text="{slot}"]:visible').inner_text()


def labels(page, figure="coin"):
    return page.locator(f'[data-figure="{figure}"] text[data-mark]').all_text_contents()


def column(page, name):
    cells = page.locator(f"#records .{name}")
    return cells.evaluate_all(
        "cells => cells.map(c => c.querySelector('input')?.value ?? c.textContent)"
    )


def with_tools(page):
    if page.locator("#own-table").is_hidden():
        button(page, "Your own table").click()
    return page


def paste(page, table):
    if page.locator("#paste").is_hidden():
        button(with_tools(page), "Paste a table").click()
    textbox(page, "Table").fill(table)
    button(page, "Use table").click()


def axe_violations(page):
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({ rules: { 'target-size': { enabled: true } } })")
    assert found["passes"]
    return {
        each["id"]: [node["html"][:150] for node in each["nodes"]] for each in found["violations"]
    }
