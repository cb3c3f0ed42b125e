"""What only an exported copy does. The rest of the suite also runs against the folder."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from components.page import layout
from delivery.export import export
from scripts.server import ROOT
from scripts.static import StaticHost
from tests.browser.driving import button, drag, wait_for_answer

PARTS, SCRIPTS = "**/engine/*.bin", "**/engine/*.js*"
OWN_TABLE = "?row=Ann:4/8&row=Bo:1/8"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """A course's site, with a copy two folders down and a single file."""
    root = tmp_path_factory.mktemp("course")
    export(root / "stats 101/coin", "h=14&t=6&level=95", layout())
    export(root / "lesson.html", "h=14&t=6", layout())
    for name, address in {"folder": "stats 101/coin/", "file": "lesson.html"}.items():
        frame = f'<iframe sandbox="allow-scripts" src="{address}" width="1000" height="700">'
        (root / f"framed-{name}.html").write_text(f"{frame}</iframe>")
    return root


@pytest.fixture
def host(course):
    with StaticHost(course) as running:
        running.copy = running.url + "stats%20101/coin/"
        yield running


def opened(page, address):
    page.goto(address)
    wait_for_answer(page)
    return page


def press(page, name):
    button(page, name).click()


def mean(page):
    return page.locator('[data-marker="mean"]')


def wins(page):
    return page.locator("#records .wins input").first


def expected_rate(page):
    return page.locator("#records tr").first


def edit_gary(page):
    """Beta(116, 116) has a mean of a half."""
    page.get_by_role("tab", name="Lawyers").click()
    wins(page).fill("115")
    expect(expected_rate(page)).to_contain_text("50.0%")


def engine_requests(host):
    return [path for path in host.asked if "/engine/" in path]


def test_the_saved_view_its_game_and_its_other_tab_need_no_engine(new_page, host):
    page = opened(new_page(), host.copy)
    expect(mean(page)).to_contain_text("0.682")  # 15/22
    press(page, "Which is best?")
    drag(page, 0.5, 0.3, name="Guess")
    page.mouse.up()
    for name in ("Lock in", "Draw a coin", "Draw 1,000"):
        press(page, name)
        wait_for_answer(page)
    page.get_by_role("tab", name="Lawyers").click()
    expect(page.locator("#lawyers")).to_contain_text("38.4%")
    assert engine_requests(host) == []


def test_an_interval_a_prior_and_own_words_show_and_drag_with_no_engine(new_page, tmp_path):
    export(tmp_path, "h=14&t=6&level=90&interval=hdi&prior=2,5&success=Made&title=Shots", layout())
    with StaticHost(tmp_path) as host:
        # Moodle adds this to the address of a file that it frames.
        page = opened(new_page(), f"{host.url}?embed=1")
        expect(page.get_by_role("tab")).to_have_count(2)
        expect(mean(page)).to_contain_text("0.593")  # 16/27
        drag(page, 0.5, 0, name="Made")
        page.mouse.up()
        wait_for_answer(page)
        expect(mean(page)).to_contain_text("0.154")  # 2/13
        assert engine_requests(host) == []


def test_the_steps_of_the_tour_need_no_engine(new_page, course):
    with StaticHost(course / "stats 101/coin") as host:
        page = opened(new_page(), f"{host.url}?lesson=tour")
        steps = int(page.locator("#lesson-count").inner_text().split()[-1])
        for step in range(1, steps + 1):
            while not page.locator("#lesson-count").inner_text().startswith(f"{step} "):
                page.keyboard.press("PageDown")
                wait_for_answer(page)
            if page.get_by_role("slider", name="Guess").is_visible():
                drag(page, 0.5, 0.3, name="Guess")
                page.mouse.up()
            if button(page, "Show the answer").is_visible():
                press(page, "Show the answer")
            wait_for_answer(page)
            assert engine_requests(host) == [], step
        assert steps > 8


@pytest.mark.parametrize("rest", ["", "&level=95", "&tab=coin&embed=1"])
def test_a_link_that_differs_only_in_its_counts_needs_no_engine(new_page, host, rest):
    page = opened(new_page(), f"{host.copy}?h=299&t=699{rest}")
    expect(mean(page)).to_contain_text("0.300")
    assert engine_requests(host) == []


def test_what_is_entered_while_the_engine_loads_is_kept_and_answered(new_page, host):
    page, held = new_page(), []
    page.route(PARTS, lambda route: held.append(route))
    opened(page, f"{host.copy}?tab=lawyers&level=95")
    wins(page).fill("11")
    expect(page.get_by_role("progressbar")).to_be_visible()
    wins(page).press_sequentially("5")
    page.locator("#records .name input").first.fill("Zoë")
    expect(page.locator("html")).to_have_attribute("data-stale", "")
    held.pop().continue_()
    expect(page.get_by_role("progressbar")).not_to_have_js_property("value", 0)
    page.unroute(PARTS)
    wait_for_answer(page)
    expect(expected_rate(page)).to_contain_text("50.0%")
    expect(page.locator("#records .name input").first).to_have_value("Zoë")
    expect(page.get_by_role("progressbar")).to_be_hidden()


def test_the_progress_bar_goes_when_nothing_waits_for_the_engine(new_page, host):
    page = new_page()
    page.route(PARTS, lambda route: None)
    opened(page, f"{host.copy}?tab=lawyers&level=95")
    wins(page).fill("11")
    expect(page.get_by_role("progressbar")).to_be_visible()
    press(page, "Undo")
    expect(page.get_by_role("progressbar")).to_be_hidden()


def test_the_engine_comes_once_and_from_this_host_alone(new_page, host):
    page, addresses = new_page(), []
    page.context.on("request", lambda request: addresses.append(request.url))
    edit_gary(opened(page, host.copy))
    first = engine_requests(host)
    assert len(first) == len(set(first)) > 1
    page.reload()
    expect(expected_rate(page)).to_contain_text("50.0%")
    assert engine_requests(host) == first
    assert [each for each in addresses if not each.startswith((host.copy, "data:"))] == []


def test_a_host_may_give_the_wrong_media_type(new_page, host):
    host.media_type = "text/plain; charset=windows-1252"
    host.extra_headers["X-Content-Type-Options"] = "nosniff"
    edit_gary(opened(new_page(), host.copy))


@pytest.mark.parametrize("place", ["framed-folder.html", "framed-file.html", "on disk"])
def test_it_works_where_it_can_fetch_nothing(new_page, host, course, place):
    page = new_page()
    on_disk = (course / "stats 101/coin/index.html").as_uri()
    page.goto(on_disk if place == "on disk" else host.url + place)
    frame = page.frames[-1]
    assert frame.evaluate("origin") in ("null", "file://")
    expect(mean(frame)).to_contain_text("0.682")
    frame.get_by_role("tab", name="Lawyers").click()
    expect(frame.locator("#lawyers")).to_contain_text("38.4%")
    assert page.workers == []
    edit_gary(frame)


@pytest.mark.parametrize("way", ["refused", "dropped", "replaced"])
def test_where_bin_files_are_blocked_the_scripts_serve(new_page, host, way):
    block = {
        "refused": lambda route: route.fulfill(status=403),
        "dropped": lambda route: route.abort(),
        "replaced": lambda route: route.fulfill(body="<h1>Blocked by the campus filter</h1>"),
    }[way]
    page = new_page()
    page.route("**/*.bin", block)
    opened(page, f"{host.copy}?tab=lawyers")
    assert engine_requests(host) == []
    if way == "refused":
        edit_gary(page)


def test_a_damaged_part_is_named_and_the_page_recovers(new_page, host):
    page = new_page()
    page.route(PARTS, lambda route: route.fulfill(body="<h1>Please log in</h1>"))
    page.route(SCRIPTS, lambda route: route.abort())
    page.goto(host.copy + OWN_TABLE)
    expect(page.locator("#notice")).to_contain_text(re.compile(r"engine/\w+\.bin is damaged"))
    page.unroute(PARTS)
    expect(expected_rate(page)).to_contain_text("50.0%")
    expect(page.locator("#notice")).not_to_contain_text("damaged")


def test_a_part_that_never_arrives_is_given_up_on_and_got_another_way(new_page, host):
    page = new_page()
    page.clock.install()
    page.route(PARTS, lambda route: None, times=1)
    page.goto(host.copy + OWN_TABLE)
    # The page asks again as its set-up ends, which is also when it first writes its address.
    page.wait_for_url(re.compile("tab=lawyers"))
    page.wait_for_function("document.querySelector('#notice progress').value > 0.84")
    page.clock.fast_forward(15_000)
    expect(page.locator("#notice")).to_contain_text("the site does not answer")
    page.clock.fast_forward(5000)
    expect(expected_rate(page)).to_contain_text("50.0%")
    assert sum(".js" in path for path in engine_requests(host)) == 1


def test_after_a_new_export_an_open_page_offers_a_reload(new_page, course, tmp_path):
    site = shutil.copytree(course / "stats 101/coin", tmp_path / "site")
    with StaticHost(site) as host:
        page = opened(new_page(), f"{host.url}?tab=lawyers")
        # As an export of another version does, which names its parts otherwise.
        (site / "engine").rename(site / "newer")
        text = (site / "index.html").read_text("utf-8")
        (site / "index.html").write_text(text.replace('"engine/', '"newer/'), "utf-8")
        for script in site.glob("newer/*.js"):
            script.unlink()
        wins(page).fill("115")
        expect(page.locator("#notice")).to_contain_text("is missing")
        expect(page.locator("#notice")).not_to_contain_text("Trying again")
        press(page, "Reload")
        expect(expected_rate(page)).to_contain_text("50.0%")


def test_while_it_loads_a_copy_shows_no_other_view(new_page, tmp_path):
    export(tmp_path, "h=14&t=6&title=Free+throws&success=Made", layout())
    with StaticHost(tmp_path) as host:
        page = new_page()
        page.route(PARTS, lambda route: None)
        page.goto(f"{host.url}?h=70&t=30&prior=2,5&success=Recovered")
        expect(page.get_by_role("progressbar")).to_be_visible()
        expect(mean(page)).to_contain_text("0.673")  # 72/107
        shown = page.title() + page.locator("#page").inner_text()
        assert not re.search(r"Free throws|Made|\bheads\b|0\.682|0\.286", shown)


def test_only_a_frame_that_is_in_view_and_needs_python_starts_it(new_page, host, course):
    queries = ["h=1&t=2&level=95", "prior=2,7", "prior=3,7"]
    frames = [f'<iframe src="{host.copy}?embed=1&{each}" height="600">' for each in queries]
    (course / "long.html").write_text('</iframe><p style="height: 3000px"></p>'.join(frames))
    page = new_page()
    page.goto(f"{host.url}long.html")
    expect(mean(page.frames[1])).to_contain_text("0.400")
    expect(mean(page.frames[2])).to_contain_text("0.238")  # 5/21
    expect(mean(page.frames[3])).to_contain_text("0.273")  # 6/22
    assert engine_requests(host) == []
    page.locator("iframe").last.scroll_into_view_if_needed()
    expect(page.frames[3].locator("#prior")).to_contain_text("Beta(3, 7)")
    assert len(page.workers) == 1


def test_if_python_cannot_start_the_page_says_why_and_the_coin_works(new_page, host):
    page = new_page()
    page.add_init_script(
        "window.Real = Worker; Worker = class { constructor() { throw Error('no'); } }"
    )
    opened(page, f"{host.copy}?tab=lawyers&level=95")
    wins(page).fill("11")
    expect(page.locator("#notice")).to_contain_text("cannot start")
    page.get_by_role("tab", name="Coin").click()
    press(page, "Balanced")
    wait_for_answer(page)
    expect(mean(page)).to_contain_text("0.500")
    page.evaluate("() => { Worker = Real; }")
    edit_gary(page)


def printed_policy():
    manual = (ROOT / "docs/hosting.md").read_text("utf-8")
    return re.search(r"Content-Security-Policy: (.*)", manual)[1]


def test_everything_works_under_the_policy_that_the_manual_prints(new_page, host):
    host.extra_headers["Content-Security-Policy"] = printed_policy()
    page = opened(new_page(), host.copy)
    edit_gary(page)
    press(page, "More")
    with page.expect_download() as download:
        press(page, "PNG")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("lacking", ["worker-src data:", "data: 'wasm", "'wasm-unsafe-eval'"])
def test_a_stricter_policy_gets_a_short_message_and_no_endless_wait(browser, host, lacking):
    kept = {"worker-src data:": "worker-src 'self'", "data: 'wasm": "'wasm"}.get(lacking, "")
    host.extra_headers["Content-Security-Policy"] = printed_policy().replace(lacking, kept)
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(host.copy + OWN_TABLE)
        expect(page.locator("#notice")).to_contain_text("security policy")
        assert len(page.locator("#notice").inner_text()) < 400
        expect(page.get_by_role("progressbar")).to_be_hidden()


def test_the_page_goes_on_working_during_a_long_simulation(new_page, host):
    page = opened(new_page(), f"{host.copy}?row=Ann:4/8&row=Bo:1/8&row=Cy:2/8")
    frames = page.evaluate(
        """() => new Promise((done) => {
          const post = Worker.prototype.postMessage;
          Worker.prototype.postMessage = function (...message) {
            let frames = 0;
            const count = () => requestAnimationFrame(() => count(++frames));
            count();
            this.addEventListener("message", () => done(frames));
            post.apply(this, message);
          };
          location.hash = "open=simulation&draws=1000000";
        })"""
    )
    assert frames > 1


def test_the_single_file_shows_its_view_before_its_engine_arrives(new_page, course, tmp_path):
    text = (course / "lesson.html").read_text("utf-8")
    (tmp_path / "cut.html").write_text(text[:600_000], "utf-8")
    page = opened(new_page(offline=True), (tmp_path / "cut.html").as_uri())
    expect(mean(page)).to_contain_text("0.682")
    page.get_by_role("tab", name="Lawyers").click()
    wins(page).fill("115")
    expect(page.locator("#notice")).to_contain_text("This file is cut short")
