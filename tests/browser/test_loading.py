import pytest

from benchmarks.first_load import ROWS, visit
from benchmarks.pages import Target
from tests.browser.driving import drag, labels


@pytest.mark.parametrize("query", ["h=14&t=6", "tab=lawyers"])
def test_a_first_visit_is_light_and_nothing_shifts(browser, site, query):
    coin = Target("", f"{site.url}?{query}")
    first = visit(browser, coin._replace(slider="", curve=ROWS) if "lawyers" in query else coin)
    assert 20 < first.kilobytes < 700
    assert first.shift == 0


def test_the_first_curve_waits_for_no_later_script(new_page, server):
    page = new_page()

    def cut_after_the_first(route):
        response = route.fetch()
        first, _, _ = response.text().partition("</script><script>addChunk")
        assert len(first) < 0.8 * len(response.text())
        route.fulfill(response=response, body=f"{first}</script>")

    page.route(server.url, cut_after_the_first)
    page.goto(server.url)
    heads = int(drag(page, 0.1, 0.5))
    assert f"mean {(heads + 1) / (heads + 11):.3f}" in labels(page)
