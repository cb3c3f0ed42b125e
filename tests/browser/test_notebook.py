"""The live figure, in a real JupyterLab. The tests share one notebook."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect
from scipy.stats import beta

from best_estimates import explore, posterior
from scripts.jupyter import JupyterLab, run
from tests.browser.driving import button, paste, point, slider, wait_for_answer

PANEL = "jupyterapp.shell.currentWidget"
CLEAR = f"""() => {{
  const {{ sharedModel }} = {PANEL}.content.model;
  sharedModel.deleteCellRange(1, sharedModel.cells.length);
}}"""
REOPEN = f"""async () => {{
  const panel = {PANEL};
  const {{ path }} = panel.context;
  await panel.context.save();
  await panel.sessionContext.shutdown();
  panel.dispose();
  await jupyterapp.commands.execute("docmanager:open", {{ path }});
}}"""


@pytest.fixture(scope="module")
def opened(browser, tmp_path_factory):
    with JupyterLab(tmp_path_factory.mktemp("lab")) as lab:
        page = browser.new_page(viewport={"width": 1280, "height": 900})
        lab.new_notebook(page)
        yield page
        page.close()


@pytest.fixture
def lab(opened):
    """A figure's script errors and requests fail the test."""
    faults = []

    def note_error(error):
        if "about:srcdoc" in (error.stack or ""):
            faults.append(error.stack)

    def note_request(request):
        if request.frame != opened.main_frame and urlsplit(request.url).netloc:
            faults.append(request.url)

    run(opened, "from best_estimates import compare, explore, posterior")
    opened.evaluate(CLEAR)
    opened.on("pageerror", note_error)
    opened.on("request", note_request)
    yield opened
    opened.remove_listener("pageerror", note_error)
    opened.remove_listener("request", note_request)
    assert faults == []


def figure(page, source):
    frame = run(page, source).locator("iframe").element_handle().content_frame()
    wait_for_answer(frame)
    return frame


def printed(page, expression):
    return run(page, f"print({expression})").locator("pre").text_content().strip()


def expect_median(frame, a, b):
    expect(frame.locator('[data-figure="coin"]')).to_contain_text(f"median {beta.median(a, b):.3f}")


def test_it_works_both_ways_and_leaves_other_figures_alone(lab):
    other = figure(lab, "posterior(437, trials=543)")
    coin = figure(lab, 'coin = explore("h=3&t=9")\ncoin')
    expect_median(coin, 4, 10)
    expect(lab.locator(".jp-OutputArea img")).to_have_count(2)
    expect(lab.locator(".jp-OutputArea img:visible")).to_have_count(0)

    slider(coin).scroll_into_view_if_needed()
    lab.mouse.move(*point(coin, 0.1))
    lab.mouse.down()
    lab.mouse.move(*point(coin, 0.7), steps=5)
    lab.mouse.up()
    wait_for_answer(coin)
    heads = int(slider(coin).input_value())
    assert heads > 10
    expect_median(coin, heads + 1, 10)
    link, a = printed(lab, "coin.link, coin.result.a").split()
    assert (parse_qs(link)["h"], float(a)) == ([str(heads)], heads + 1)

    # Only the kernel can answer this: no first answer holds it, and no preview.
    run(lab, 'coin.link = "row=A:1/1&row=B:0/1"')
    expect(coin.locator("#lawyers")).to_contain_text("83.3%")
    assert printed(lab, "coin.link, coin.result.leader") == "row=A:1/1&row=B:0/1 A"
    paste(coin, "Ann 5/9\nBo 40/50")
    expect(coin.locator("#verdict")).to_contain_text("Bo")
    assert printed(lab, "coin.result.records") == "{'Ann': (5, 9), 'Bo': (40, 50)}"
    expect_median(other, 438, 107)


def test_a_figure_keeps_its_view_when_its_cell_is_moved(lab):
    coin = figure(lab, 'explore("h=3&t=9")')
    slider(coin).press("ArrowRight")
    expect_median(coin, 5, 10)
    wait_for_answer(coin)
    lab.evaluate("() => { const it = document.querySelector('iframe'); it.parentNode.prepend(it) }")
    expect_median(lab.frame_locator("iframe"), 5, 10)


def test_keys_and_scrolling_go_where_they_belong(lab):
    coin = figure(lab, 'coin = explore("h=3&t=9")\ncoin')
    run(lab, "print('line\\n' * 60)")
    cells = f"{PANEL}.content.widgets.length"
    # In the notebook itself, these would add cells and delete some.
    for key in ("a", "d", "d", "d", "d", "Shift+Enter"):
        slider(coin).press(key)
    assert lab.evaluate(cells) == 3
    lab.evaluate(f"{PANEL}.context.model.dirty = true")
    slider(coin).press("Control+s")
    lab.get_by_role("button", name="Rename and Save").click()
    lab.wait_for_function(f"!{PANEL}.context.model.dirty")

    button(coin, "More").click()
    coin.locator("#more").evaluate("drawer => drawer.scrollTo(0, drawer.scrollHeight)")
    for part in ('[data-figure="coin"]', "#more"):
        coin.locator(part).hover()
        before = coin.frame_element().bounding_box()["y"]
        lab.mouse.wheel(0, 60)
        lab.wait_for_function(
            "top => document.querySelector('iframe').getBoundingClientRect().y < top", arg=before
        )

    # A lesson moves the focus to each new step, but must not take it from the notebook.
    run(lab, 'coin.link = "lesson=tour"')
    wait_for_answer(coin)
    run(lab, 'coin.link = "lesson=tour&step=3"')
    expect(coin.get_by_text("3 of").first).to_be_visible()
    assert lab.evaluate("document.activeElement.tagName") != "IFRAME"


def test_a_students_page_comes_and_goes(lab):
    coin = figure(lab, 'coin = explore("h=3&t=9")\ncoin')
    frame = lab.frame_locator("iframe")
    button(coin, "Lessons").click()
    coin.get_by_role("button", name="Homework").first.click()
    expect(frame.locator("#page.student")).to_be_visible()
    run(lab, 'coin.link = "h=5&t=5"')
    expect_median(frame, 6, 6)
    run(lab, 'coin.link = "lesson=homework&student=ann"')
    expect(frame.locator("#work-step svg").first).to_be_visible()


def test_a_figure_takes_the_height_that_it_needs(lab):
    table = figure(lab, 'table = explore("tab=lawyers")\ntable')
    fits = "innerHeight === Math.ceil(document.body.getBoundingClientRect().height)"
    table.wait_for_function(fits)
    height = table.evaluate("innerHeight")
    run(lab, 'table.link = "tab=lawyers&open=all"')
    table.wait_for_function(f"{fits} && innerHeight > {height + 500}")
    run(lab, 'table.link = "tab=lawyers"')
    table.wait_for_function(f"innerHeight === {height}")


def test_without_its_kernel_a_figure_says_so_and_a_reopened_one_is_still(lab):
    coin = figure(lab, "posterior(3, 9)")
    run(lab, "get_ipython().kernel.comm_manager.comms.clear()")
    coin.get_by_role("tab", name="Lawyers").click()
    expect(coin.locator("#notice")).to_contain_text("kernel")

    lab.evaluate(REOPEN)
    expect(lab.locator("iframe")).to_have_count(0)
    expect(lab.get_by_text("the posterior is Beta(4, 10)")).to_be_visible()
    assert lab.locator(".jp-OutputArea img").evaluate("image => image.naturalWidth") > 0


@pytest.mark.parametrize(
    "link",
    [
        "?h=4&t=6",
        " h=4&t=6\n",
        "http://localhost:8050/?h=4&t=6",
        "https://example.org/site/#h=4&t=6",
        "lesson.html?h=4&t=6",
        posterior(4, 6),
    ],
)
def test_a_link_is_taken_as_people_have_it(link):
    assert explore(link).result == posterior(4, 6)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("h=40&n=50", "no parameter 'n'"),
        ("3,9", "no parameter '3,9'"),
        ((3, 9), "is text"),
        ("h=nan&t=17", "nan"),
        ("h=30.5", "30.5"),
        ("level=0.95", "percentage"),
        ("row=A:60/50&row=B:3/9", "more than the total"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(link, cause):
    with pytest.raises(ValueError, match=cause):
        explore(link)
    coin = explore("h=4&t=6")
    with pytest.raises(ValueError, match=cause):
        coin.link = link
    assert coin.link == "h=4&t=6"


def test_a_bad_entry_in_the_page_stays_in_its_link_and_gives_no_result():
    coin = explore("tab=coin&lawyers.prior=2,5")
    coin.set_state({"link": "h=3&h=3x"})
    assert coin.link == "h=3&h=3x"
    with pytest.raises(ValueError, match="3x"):
        _ = coin.result
    coin.link = posterior(4, 6)
    assert coin.result == posterior(4, 6)
