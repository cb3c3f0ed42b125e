"""A course package, in scorm-again's SCORM 1.2 player."""

import json
import shutil
import zipfile
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from components.page import layout
from delivery.export import export
from scripts.server import ROOT
from scripts.static import StaticHost
from tests.browser.driving import button, textbox, wait_for_answer

MEANS = "v1;name:Means|h:3;t:9;ask:mean|h:1;t:1;ask:mean|h:7;t:1;ask:mean"
VARIED = "v1|h:30;t:90;ask:mean;vary:1"
LONGEST = "v1" + "".join(f"|h:{n};t:9;ask:mean" for n in range(1, 51))
PLAYER = """<script src="scorm12.js"></script><body><script>
  window.API = new Scorm12API({ lmsCommitUrl: "commit", logLevel: 5, autocommit: false });
  API.loadFromJSON(RECORD);
  document.body.innerHTML = '<iframe src="LESSON/index.html" width="1000" height="700"></iframe>';
</script>"""


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    root = tmp_path_factory.mktemp("course")
    for name, lesson in {"means": MEANS, "varied": VARIED, "longest": LONGEST}.items():
        with zipfile.ZipFile(
            export(root / "a.zip", urlencode({"lesson": lesson}), layout())
        ) as zip:
            zip.extractall(root / name)
    shutil.copy(ROOT / "node_modules/scorm-again/dist/scorm12.js", root)
    with StaticHost(root) as running:
        yield running


class Site:
    """A course site's gradebook. It gives a student back only what was committed."""

    def __init__(self, page, host, lesson):
        self.page, self.host, self.lesson = page, host, lesson
        self.records, self.is_down = {}, False
        page.route("**/commit*", self.commit)

    def commit(self, route):
        if self.is_down:
            return route.fulfill(status=500)
        record = route.request.post_data_json["cmi"]
        self.records[record["core"]["student_id"]] = record
        return route.fulfill(json={"result": "true", "errorCode": 0})

    def open(self, student):
        self.page.goto("about:blank")
        saved = self.records.get(student, {"core": {}, "suspend_data": ""})
        core = {name: saved["core"][name] for name in saved["core"].keys() & {"lesson_status"}}
        record = {"core": core | {"student_id": student}, "suspend_data": saved["suspend_data"]}
        html = PLAYER.replace("RECORD", json.dumps(record)).replace("LESSON", self.lesson)
        self.page.route("**/player", lambda it: it.fulfill(body=html, content_type="text/html"))
        self.page.goto(f"{self.host.url}player")
        wait_for_answer(self.page.frames[1])
        return self.page.frames[1]

    def mark(self, student):
        core = self.records[student]["core"]
        return core["score"]["raw"], core["lesson_status"]


def check(frame, answer):
    textbox(frame, "Your answer").fill(answer)
    button(frame, "Check").click()
    expect(frame.locator("#lesson-verdict")).not_to_be_empty()


def test_two_students_on_one_computer_get_their_own_marks_and_resume(new_page, host):
    site = Site(new_page(), host, "means")
    frame = site.open("ann")
    check(frame, "4/14")
    button(frame, "Next").click()
    check(frame, "0.9")
    assert site.mark("ann") == ("33.33", "incomplete")

    frame = site.open("bö")
    expect(frame.locator("#lesson-count")).to_have_text("1 of 3")
    check(frame, "0.7")
    assert site.mark("bö") == ("0", "incomplete")

    frame = site.open("ann")
    expect(frame.locator("#lesson-count")).to_have_text("2 of 3")
    expect(frame.locator("#lesson-solution")).to_contain_text("0.9")
    button(frame, "Next").click()
    check(frame, "80%")
    assert site.mark("ann") == ("66.67", "completed")
    assert site.records["ann"]["core"]["exit"] == "suspend"
    assert site.mark("bö") == ("0", "incomplete")
    assert site.page.workers == []


def test_the_site_s_id_picks_the_counts_and_elsewhere_the_page_asks(new_page, host):
    site = Site(new_page(), host, "varied")
    given = {name: site.open(name).locator("#lesson-given").inner_text() for name in "abcd"}
    assert len(set(given.values())) > 1
    site.page.goto(f"{host.url}varied/")
    textbox(site.page, "Your student ID").fill("c")
    button(site.page, "Start").click()
    expect(site.page.locator("#lesson-given")).to_have_text(given["c"])


def test_a_failed_commit_is_told_until_it_is_mended_and_the_results_can_be_had(new_page, host):
    site = Site(new_page(), host, "means")
    frame = site.open("ann")
    warning = frame.get_by_role("alert").filter(has_text="has not saved your work")
    expect(warning).to_be_hidden()
    site.is_down = True
    check(frame, "4/14")
    button(frame, "Next").click()
    expect(warning).to_be_visible()
    button(frame, "Results").click()
    with site.page.expect_download() as download:
        button(frame, "Download").click()
    assert "ann" in download.value.path().read_text("utf-8")
    button(frame, "Close").click()
    site.is_down = False
    button(frame, "Try again").click()
    expect(warning).to_be_hidden()
    assert site.mark("ann") == ("33.33", "incomplete")


def test_a_lost_network_is_told_even_if_the_player_reports_success(new_page, host):
    site = Site(new_page(), host, "means")
    frame = site.open("ann")
    site.page.route("**/index.html", lambda route: route.abort())
    check(frame, "4/14")
    expect(frame.locator("#unsaved")).to_contain_text("has not saved")
    site.page.unroute("**/index.html")
    button(frame, "Try again").click()
    expect(frame.locator("#unsaved")).to_be_hidden()
    assert site.mark("ann") == ("33.33", "incomplete")


def test_the_longest_lesson_fits_the_format_and_resumes_whole(new_page, host):
    site = Site(new_page(), host, "longest")
    frame = site.open("s" * 255)
    for heads in range(1, 51):
        box = textbox(frame, "Your answer")
        box.fill(f"{(heads + 1) / (heads + 11):.17f}")
        box.press("Enter")
        if heads < 50:
            site.page.keyboard.press("PageDown")
    assert site.mark("s" * 255) == ("100", "completed")
    assert len(site.records["s" * 255]["suspend_data"]) <= 4096
    frame = site.open("s" * 255)
    expect(frame.locator("#lesson-count")).to_have_text("50 of 50")
    button(frame, "Back").click()
    assert site.mark("s" * 255) == ("100", "completed")
    assert site.page.workers == []
