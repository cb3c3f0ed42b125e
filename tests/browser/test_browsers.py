"""One short lesson in each browser engine. None of them can reach beyond this computer."""

import pytest
from scipy import stats
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from components.page import layout
from delivery.export import export
from scripts import browsers

# The rest of the suite covers Chromium with the server and the folder.
WAYS = [("chromium", "file")] + [
    (name, way) for name in ("firefox", "webkit") for way in ("server", "folder", "file")
]
NOTE_RELEASE = "arguments[0].addEventListener('pointerup', () => (arguments[0].dataset.up = 1))"


@pytest.fixture(scope="module")
def addresses(server, folder, tmp_path_factory):
    file = export(tmp_path_factory.mktemp("file") / "lesson.html", "", layout())
    return {"server": server.url, "folder": folder.url, "file": file.as_uri()}


class Lesson:
    def __init__(self, driver):
        self.driver = driver

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def press(self, name):
        named = f'//button[normalize-space()="{name}" or @aria-label="{name}"]'
        buttons = self.driver.find_elements(By.XPATH, named)
        next(each for each in buttons if each.is_displayed()).click()

    def wait(self, condition, what):
        return WebDriverWait(self.driver, 40, 0.1).until(lambda _: condition(), what)

    def shows(self, selector, text):
        self.wait(lambda: text in self.find(selector).text, f"{selector} never showed {text}")

    def settle(self):
        ready = "html[data-ready]:not([data-busy])"
        self.wait(lambda: self.driver.find_elements(By.CSS_SELECTOR, ready), "no answer came")

    def keys(self, typed):
        ActionChains(self.driver).send_keys(typed).perform()

    def drag_on(self, selector, start, end):
        """From one share of its width to another."""
        element = self.find(selector)
        chain, width = ActionChains(self.driver), element.rect["width"]
        chain.move_to_element_with_offset(element, (start - 0.5) * width, 0).click_and_hold()
        self.driver.execute_script(NOTE_RELEASE, element)
        chain.move_to_element_with_offset(element, (end - 0.5) * width, 0).release().perform()
        # Firefox moves in steps, and `perform` can return before the page has heard the last.
        self.wait(lambda: element.get_dom_attribute("data-up"), "the drag never ended")
        self.settle()

    def holds(self, cell, values):
        self.wait(lambda: self.values(cell) == values, f"{cell} never held {values}")

    def values(self, cell):
        read = "return [...document.querySelectorAll(arguments[0])].map((box) => box.value)"
        return self.driver.execute_script(read, f"#records {cell} input")

    def curve(self):
        return self.find('[data-figure="coin"] [data-mark="posterior"]').get_attribute("outerHTML")


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's own call, for WebKit.
@pytest.mark.parametrize(("name", "way"), WAYS)
def test_load_drag_edit_paste_and_download(name, way, addresses, tmp_path):
    with browsers.launch(name, downloads=tmp_path) as driver:
        lesson = Lesson(driver)
        driver.get(addresses[way])
        lesson.shows('[data-marker="mean"]', "0.286")  # 4/14

        curve, control = lesson.curve(), lesson.find(".slider:has(#h-slider)")
        # From the middle of 0 to 30, a tenth of the way on.
        tenth = control.rect["width"] / 10
        ActionChains(driver).click_and_hold(control).move_by_offset(tenth, 0).perform()
        lesson.shows('[data-marker="mean"]', "0.655")  # 19/29
        assert lesson.find("#h-slider").get_property("value") == "18"
        assert lesson.curve() != curve
        ActionChains(driver).release().perform()

        lesson.press("Lawyers")
        lesson.shows("#verdict", "Gary")
        lesson.find("#records .wins input").send_keys(Keys.END, Keys.BACKSPACE * 3, "115")
        lesson.shows("#records tr", "50.0%")  # 116/232

        if not lesson.find("#own-table").is_displayed():
            lesson.press("Your own table")
        lesson.press("Paste a table")
        lines = ["Lawyer,Trials,Won", "Zoë,98,79", "Bo,98,19"]
        lesson.find("#pasted").send_keys(Keys.ENTER.join(lines))
        lesson.shows("#paste", "19 of 98")
        lesson.press("Use table")
        lesson.shows("#verdict", "Zoë")
        lesson.shows("#records tr", "80.0%")  # 80/100

        lesson.press("More")
        for ending, sign in [("csv", '"Zoë",98,79,0.8,'.encode()), ("png", b"IEND")]:
            lesson.press(ending.upper())
            lesson.wait(lambda e=ending, s=sign: saved(tmp_path, e, s), f"no {ending} was saved")

        asked = driver.execute_script("return performance.getEntriesByType('resource')")
        allowed = ("data:", "blob:") if way == "file" else ("data:", "blob:", addresses[way])
        assert [each["name"] for each in asked if not each["name"].startswith(allowed)] == []


def saved(folder, ending, sign):
    return any(sign in file.read_bytes() for file in folder.rglob(f"best-estimates*.{ending}"))


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def driver(request, tmp_path_factory):
    with browsers.launch(request.param, downloads=tmp_path_factory.mktemp("saved")) as driver:
        yield driver


@pytest.fixture
def visit(driver, addresses):
    """The test above has each way of delivering the page, so these have the server alone."""

    def open_link(query):
        driver.get("about:blank")
        driver.get(f"{addresses['server']}?{query}")
        lesson = Lesson(driver)
        lesson.settle()
        return lesson

    return open_link


def test_the_game(visit):
    lesson = visit("h=3&t=9")
    lesson.press("Which is best?")
    lesson.shows("#game", "Lock in")
    lesson.drag_on('[data-figure="coin"]', 0.2, 0.7)
    guess = float(lesson.find("#guess-slider").get_property("value"))
    assert 0.6 < guess < 0.8
    lesson.shows('[data-player="you"]', f"{expected_distance(guess):.3f}")
    lesson.press("Lock in")
    lesson.shows('[data-player="median"]', "0.0938")
    lesson.press("Draw a coin")
    lesson.shows("#scoreboard", "average of 1")


def expected_distance(guess):
    return stats.beta(4, 10).expect(lambda theta: abs(theta - guess))


def test_the_lawyers_drags(visit):
    lesson = visit("tab=lawyers")
    lesson.drag_on(".slider:has(#length-slider)", 0.02, 0.55)
    lesson.shows("#verdict", "Hire Frank.")
    lesson.holds(".trials", ["230", "34", "102"])
    lesson.press("Undo")
    lesson.shows("#verdict", "Hire Gary.")
    lesson.press("Set a target")
    lesson.drag_on('[data-figure="cdfs"]', 0.3, 0.75)
    rate = float(lesson.find("#at-slider").get_property("value"))
    assert 0.88 < rate < 0.94
    lesson.shows("#reaching", f"{stats.beta(33, 3).sf(rate):.1%}")
    lesson.press("Draw worlds")
    lesson.press("Draw one world")
    lesson.shows("#world", "World 1:")


def test_a_lesson(visit):
    lesson = visit("lesson=tour&step=8")
    lesson.keys(Keys.PAGE_DOWN)
    lesson.shows("#lesson-feedback", "The answer is “Gary”.")
    lesson.keys(Keys.PAGE_DOWN)
    lesson.shows("#lesson-count", "9 of 12")
    lesson = visit("lesson=v1|h:3;t:9;ask:mean")
    lesson.find("#lesson-answer").send_keys("4/14", Keys.ENTER)
    lesson.shows("#lesson-feedback", "Right.")


def test_editing(visit):
    lesson = visit("tab=lawyers")
    lesson.press("Your own table")
    lesson.press("Add a row")
    lesson.keys("Ann")
    for cell, typed in (("trials", "50"), ("wins", "48")):
        lesson.find(f"#records tr:last-child .{cell} input").click()
        lesson.keys(typed)
    lesson.shows("#records tr:last-child", "94.2%")  # 49/52
    lesson.driver.refresh()
    lesson.settle()
    lesson.holds(".name", ["Gary", "Jon", "Frank", "Ann"])
    ActionChains(lesson.driver).double_click(lesson.find("#records .remove button")).perform()
    lesson.holds(".name", ["Jon", "Frank", "Ann"])
    for wins in ("48", "0"):
        lesson.press("Undo")
        lesson.holds(".wins", ["215", "32", "16", wins])
