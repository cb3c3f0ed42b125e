"""Opening "Your own table" on the Lawyers tab."""

from tests.browser.driving import button


def with_tools(page):
    if page.locator("#own-table").is_hidden():
        button(page, "Your own table").click()
    return page
