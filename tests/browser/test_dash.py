"""The served page as a Dash app: what it asks of the server, and what can be added to it."""

import json
import sys

import pytest
from playwright.sync_api import expect
from selenium.webdriver.support.wait import WebDriverWait

from benchmarks.requests import body, cells, link
from scripts import browsers
from scripts.server import Server
from scripts.static import StaticHost
from tests.browser.driving import wait_for_answer

CALLBACK = "**/_dash-update-component*"


@pytest.fixture(scope="module")
def extended():
    command = [
        sys.executable,
        "-m",
        "tests.browser.extended_app",
        "--no-browser",
        "--port",
        "{port}",
    ]
    with Server(command, settings={"DASH_URL_BASE_PATHNAME": "/stats101/"}) as running:
        yield running


@pytest.fixture
def course_page(tmp_path):
    """A page of another site, with an embed in a sandboxed frame."""

    def open_frame(page, address, sandbox):
        frame = f'<iframe src="{address}" sandbox="{sandbox}" width="800" height="600"></iframe>'
        (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,">{frame}')
        page.goto(host.url)
        return page.frames[1]

    with StaticHost(tmp_path) as host:
        yield open_frame


def test_an_added_graph_menu_and_callbacks_work(new_page, extended):
    page = new_page()
    page.goto(f"{extended.url}stats101/?h=14&t=6&title=Mine")
    expect(page.locator("section > h2#added ~ * #counts .bars .point")).to_have_count(1)
    expect(page.locator("#caption")).to_have_text("A bar of 14")
    expect(page.locator("#echo")).to_have_text("6 tails")
    assert "Mine" in page.title()

    page.click("#kind")
    page.get_by_role("option", name="scatter").click()
    expect(page.locator("#counts .scatterlayer .point")).to_have_count(1)
    for name in ("One", "Two", "Two"):
        page.get_by_role("button", name=name, exact=True).click()
    expect(page.locator("#presses")).to_have_text("3 presses")

    page.press("#h-slider", "ArrowRight")
    expect(page.locator("#caption")).to_have_text("A scatter of 15")
    page.press("#t-slider", "ArrowRight")
    expect(page.locator("#echo")).to_have_text("7 tails")


def test_a_change_made_while_dash_starts_reaches_its_callbacks(new_page, extended):
    page, held = new_page(), []
    page.route("**/_dash-dependencies", lambda route: held.append(route))
    with page.expect_response("**/_dash-layout"):
        page.goto(f"{extended.url}stats101/?h=14&t=6")
    wait_for_answer(page)
    page.press("#t-slider", "ArrowRight")
    wait_for_answer(page)
    page.unroute("**/_dash-dependencies")
    expect(page.locator("#echo")).to_have_text("7 tails")


def test_a_script_of_dashs_that_fails_to_load_is_tried_again(browser, extended):
    # The scripts that follow the missing one throw, which `new_page` would not forgive.
    page = browser.new_page()
    page.route("**/dash_renderer*", lambda route: route.abort())
    page.goto(f"{extended.url}stats101/?h=14&t=6")
    expect(page.get_by_text("did not load").first).to_be_visible()
    page.unroute("**/dash_renderer*")
    expect(page.locator("#caption")).to_have_text("A bar of 14")
    expect(page.get_by_text("did not load")).to_have_count(0)
    page.close()


def test_another_site_can_call_the_engine_but_no_added_callback(browser, extended, course_page):
    added = {
        "output": "presses.children",
        "outputs": {"id": "presses", "property": "children"},
        "inputs": [[]],
    }
    post = """([address, body, type]) =>
        fetch(address, { method: "POST", body, headers: { "Content-Type": type } })
            .then((response) => response.status, () => "blocked")"""
    address = f"{extended.url}stats101/_dash-update-component"
    with browser.new_page() as page:
        course_page(page, "about:blank", "")
        assert page.request.post(address, data=added).status == 200
        assert page.evaluate(post, [address, body().decode(), "text/plain"]) == 200
        assert page.evaluate(post, [address, json.dumps(added), "text/plain"]) == 415
        assert page.evaluate(post, [address, json.dumps(added), "application/json"]) == "blocked"


def test_the_page_makes_the_requests_that_the_lecture_halls_students_make(new_page, server):
    page, seen = new_page(), []
    page.on("request", lambda request: seen.append(request))

    def asked_for(act):
        """The frames of each request that it causes, or None for an answer."""
        seen.clear()
        with page.expect_response(CALLBACK):
            act()
        page.wait_for_selector("html:not([data-busy])")
        sent = [each.post_data_json for each in seen if each.method == "POST"]
        values = [each["inputs"][0]["value"] for each in sent]
        assert sent == [json.loads(body(**value)) for value in values]
        return [value.get("frames") for value in values]

    won, lost = (page.get_by_role("slider", name=name) for name in ("Won", "Lost"))
    assert asked_for(lambda: page.goto(f"{server.url}?{link(cells(3))}")) == [
        ["won", "lost", "length"]
    ]
    assert [each.method for each in seen] == ["GET", "POST"]
    for _ in range(2):
        assert asked_for(lambda: won.press("ArrowRight")) == [None]
    assert asked_for(lost.focus) == [["lost"]]


def test_a_frame_that_allows_only_scripts_reaches_the_server(new_page, server, course_page):
    page = new_page()
    frame = course_page(page, f"{server.url}?h=14&t=6&embed=1", "allow-scripts")
    expect(frame.locator('[data-figure="coin"] svg')).to_contain_text("mode 0.700")
    with page.expect_response(CALLBACK):
        frame.press("#h-slider", "ArrowRight")
    frame.wait_for_selector("html:not([data-busy]):not([data-stale])")


def test_a_frame_that_allows_only_scripts_reaches_the_server_in_webkit(server, tmp_path):
    # So large a table does not come with the page, which has to ask for it.
    address = f"{server.url}?{link(cells(70), embed=1)}"
    (tmp_path / "index.html").write_text(f'<iframe src="{address}" sandbox="allow-scripts">')
    with StaticHost(tmp_path) as host, browsers.launch("webkit", tmp_path) as driver:
        driver.get(host.url)
        driver.switch_to.frame(0)
        WebDriverWait(driver, 30).until(
            lambda _: driver.find_elements("css selector", "[data-ready]")
        )


@pytest.mark.parametrize("where", ["in a bare sandbox", "with JavaScript off"])
def test_without_scripts_it_shows_the_numbers_and_a_link(browser, server, course_page, where):
    framed, address = where == "in a bare sandbox", f"{server.url}?h=14&t=6&embed=1"
    with browser.new_page(java_script_enabled=framed) as page:
        if framed:
            frame = course_page(page, address, "")
        else:
            frame = page
            page.goto(address)
        expect(frame.locator("#page")).to_be_hidden()
        # The mean of Beta(15, 7) is 15/22.
        assert "0.682" in frame.inner_text("body")
        full = frame.get_by_role("link", name="Open the full page")
        assert full.get_attribute("href") == "?h=14&t=6"


def test_without_scripts_a_link_after_a_hash_shows_no_other_view(browser, site):
    with browser.new_page(java_script_enabled=False) as page:
        page.goto(f"{site.url}#h=70&t=30")
        shown = page.inner_text("body")
        assert "needs JavaScript" in shown
        assert not any(map(str.isdigit, shown))
        expect(page.get_by_role("link")).to_have_count(0)
        page.locator("noscript summary").click()
        assert "0.275" in page.inner_text("body")


def test_a_page_opened_on_the_lawyers_has_its_coin_with_no_server(new_page, server):
    page = new_page()
    page.route(CALLBACK, lambda route: route.abort())
    page.goto(f"{server.url}?tab=lawyers&h=14&t=6&row=A:1/2&row=B:2/3&level=90&title=Mine")
    wait_for_answer(page)
    page.get_by_role("tab", name="Coin").click()
    page.get_by_role("slider", name="Heads").press("ArrowRight")
    # The mode of Beta(16, 7) is 15/21.
    expect(page.locator('[data-figure="coin"] svg')).to_contain_text("mode 0.714")
    page.wait_for_selector("html:not([data-stale])")


@pytest.mark.parametrize(
    ("response", "message"),
    [
        ({"status": 500}, "The server failed"),
        ({"status": 429}, "The server is busy"),
        ({"status": 502}, "The server cannot be reached"),
        ({"status": 200, "body": "<h1>Sign in to the wifi</h1>"}, "The server cannot be reached"),
        (None, "The server cannot be reached"),
    ],
)
def test_a_failure_is_explained_and_then_made_good(new_page, server, response, message):
    page = new_page()
    page.goto(f"{server.url}?tab=coin")
    page.route(CALLBACK, lambda route: route.fulfill(**response) if response else route.abort())
    page.get_by_role("tab", name="Lawyers").click()
    expect(page.get_by_text(message)).to_be_visible()
    page.unroute(CALLBACK)
    expect(page.locator("#lawyers")).to_contain_text("38.4%")
    expect(page.get_by_text(message)).to_be_hidden()


def test_a_network_that_hangs_is_given_up_on(new_page, server):
    page, held = new_page(), []
    page.clock.install()
    page.goto(f"{server.url}?tab=coin")
    wait_for_answer(page)
    page.route(CALLBACK, lambda route: held.append(route), times=1)
    with page.expect_request(CALLBACK):
        page.get_by_role("tab", name="Lawyers").click()
    page.clock.fast_forward(4_000)
    expect(page.get_by_text("Waiting for the server")).to_be_visible()
    page.route("**/health", lambda route: held.append(route))
    page.clock.fast_forward(4_000)
    page.clock.fast_forward(6_000)
    expect(page.locator("#lawyers")).to_contain_text("38.4%")
