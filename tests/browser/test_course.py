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
from tests.browser.driving import button, enter, wait_for_answer
from tests.browser.studying import check, counts, give_up, go, results
from tests.browser.test_homework import solution
from tests.browser.test_marks import EVERY_KIND
from tests.core.lessons.test_marking import RELEASED

MEANS = "v1;name:Means|h:3;t:9;ask:mean|h:1;t:1;ask:mean|h:7;t:1;ask:mean"
LONGEST = "v1;tries:3" + "".join(f"|h:{n};t:9;ask:mean" for n in range(1, 51))
KINDS = EVERY_KIND.replace(";ask:", ";vary:1;ask:").replace("open:all", "edit:0")
LESSONS = {
    "means": MEANS,
    "homework": "homework",
    "longest": LONGEST,
    "old": RELEASED["lesson"],
    "kinds": KINDS,
}
PLAYER = """<script src="scorm12.js"></script><body><script>
  window.API = new Scorm12API({ lmsCommitUrl: "commit", logLevel: 5, autocommit: false });
  API.loadFromJSON(RECORD);
  window.calls = [];
  for (const name of ["LMSSetValue", "LMSCommit", "LMSFinish"])
    API.on(name, () => calls.push(name));
  FAULT
  document.body.innerHTML = '<iframe src="LESSON/index.html" width="1000" height="700"></iframe>';
</script>"""


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    root = tmp_path_factory.mktemp("course")
    for name, lesson in LESSONS.items():
        package = export(root / "a.zip", urlencode({"lesson": lesson}), layout())
        assert package.stat().st_size < 2_000_000
        with zipfile.ZipFile(package) as archive:
            archive.extractall(root / name)
    shutil.copy(ROOT / "node_modules/scorm-again/dist/scorm12.js", root)
    with StaticHost(root) as running:
        running.folder = root
        yield running


class Site:
    """A course site's gradebook. It gives a student back only what was committed."""

    def __init__(self, page, host, lesson):
        self.page, self.host, self.lesson = page, host, lesson
        self.records, self.is_down = {}, False
        page.context.route("**/commit*", self.commit)

    def commit(self, route):
        if self.is_down:
            return route.fulfill(status=500)
        record = route.request.post_data_json["cmi"]
        self.records[record["core"]["student_id"]] = record
        return route.fulfill(json={"result": "true", "errorCode": 0})

    def open(self, student, page=None, fault="", **visit):
        page = page or self.page
        page.goto("about:blank")
        saved = self.records.get(student, {"core": {}, "suspend_data": ""})
        core = {
            name: saved["core"][name] for name in saved["core"].keys() & {"lesson_status", "score"}
        }
        core |= {"student_id": student, **visit}
        record = json.dumps({"core": core, "suspend_data": saved["suspend_data"]})
        html = (
            PLAYER.replace("RECORD", record).replace("LESSON", self.lesson).replace("FAULT", fault)
        )
        page.route("**/player", lambda it: it.fulfill(body=html, content_type="text/html"))
        page.goto(f"{self.host.url}player")
        wait_for_answer(page.frames[1])
        return page.frames[1]

    def mark(self, student):
        core = self.records[student]["core"]
        return core["score"]["raw"], core["lesson_status"]


def warning(frame):
    return frame.get_by_role("alert").filter(has_text="course site")


def test_two_students_on_one_computer_get_their_own_marks_and_resume(new_page, host):
    site = Site(new_page(), host, "means")
    frame = site.open("ann")
    assert site.mark("ann") == ("", "incomplete")
    check(frame, "4/14")
    go(frame)
    check(frame, "0.9")
    assert site.mark("ann") == ("33.33", "incomplete")

    frame = site.open("bö")
    check(frame, "0.7")
    assert site.mark("bö") == ("0", "incomplete")

    frame = site.open("ann")
    expect(frame.locator("#work-count")).to_have_text("2 of 3")
    go(frame)
    check(frame, "80%")
    assert site.mark("ann") == ("66.67", "completed")
    told = [
        (
            each["id"],
            each["student_response"],
            each["correct_responses"]["0"]["pattern"],
            each["result"],
        )
        for each in site.records["ann"]["interactions"].values()
    ]
    assert told == [
        ("Q1_try1_h3_t9", "0.285714286", "0.285714286", "correct"),
        ("Q2_try1_h1_t1", "0.9", "0.5", "wrong"),
        ("Q3_try1_h7_t1", "0.8", "0.8", "correct"),
    ]
    go(frame)
    button(frame, "Finish").click()
    expect(frame.get_by_role("main")).to_contain_text("Handed in.")
    assert site.page.evaluate("API.isTerminated()")
    assert site.records["ann"]["core"]["exit"] == "suspend"
    assert site.mark("bö") == ("0", "incomplete")


def test_the_homework_is_done_with_no_python_and_each_attempt_has_new_counts(new_page, host):
    site = Site(new_page(), host, "homework")
    frame, dealt = site.open("ann"), []
    for step in range(1, 13):
        dealt += [counts(frame)] if step in (2, 3, 4, 6, 7) else []
        check(frame, solution(frame, step)[0])
        wait_for_answer(frame)
        go(frame)
    assert site.mark("ann") == ("100", "completed")
    assert not list(host.folder.glob("homework/engine"))
    del site.records["ann"]
    frame, again = site.open("ann"), []
    for step in range(1, 8):
        again += [counts(frame)] if step in (2, 3, 4, 6, 7) else []
        go(frame)
    assert again != dealt
    expect(results(frame)).to_have_text(["Not answered"] * 12)
    # Elsewhere, and from disk too, the page asks who it is.
    site.page.goto((host.folder / "homework/index.html").as_uri() + "?step=2&lesson=tour")
    enter(site.page, "Your student ID", "ada")
    assert counts(site.page) == [2, 9]


def test_no_kind_of_question_needs_python(new_page, host):
    frame = Site(new_page(), host, "kinds").open("ann")
    assert not (host.folder / "kinds/engine").exists()
    for _ in range(EVERY_KIND.count("|")):
        give_up(frame)
        wait_for_answer(frame)
        go(frame)


def test_an_older_tab_takes_nothing_away(new_page, host):
    site = Site(new_page(), host, "means")
    older = site.open("ann", site.page.context.new_page())
    frame = site.open("ann")
    for answer in ("4/14", "0.5"):
        check(frame, answer)
        go(frame)
    for _ in range(2):
        go(older)
        assert site.mark("ann") == ("66.67", "incomplete")
    check(older, "0.8")
    assert site.mark("ann") == ("100", "completed")
    site.page.goto("about:blank")
    older.page.close(run_before_unload=True)
    expect(results(site.open("ann"))).to_have_text(["Right"] * 3)


FAILS_TO_READ = """const get = API.LMSGetValue; let failed = false;
  API.LMSGetValue = (name) => (failed = name === "cmi.suspend_data") ? "" : get.call(API, name);
  API.LMSGetLastError = () => failed ? "101" : "0";"""


def test_a_failed_read_a_review_or_a_preview_writes_nothing(new_page, host):
    site = Site(new_page(), host, "means")
    check(site.open("ann"), "4/14")
    frame = site.open("ann", fault=FAILS_TO_READ)
    expect(warning(frame)).to_contain_text("nothing has been changed")
    expect(button(frame, "Check")).to_be_hidden()
    assert site.page.evaluate("calls") == []
    frame = site.open("ann", lesson_mode="review")
    expect(button(frame, "Check")).to_be_hidden()
    expect(results(frame).nth(0)).to_have_text("Right")
    assert site.page.evaluate("calls") == []
    for visit in ({"lesson_mode": "browse"}, {"credit": "no-credit"}):
        frame = site.open("ann", **visit)
        check(frame, "0.9")
        expect(results(frame).nth(0)).to_have_text("Wrong")
        expect(frame.get_by_role("main")).to_contain_text("not marked")
        assert site.page.evaluate("calls") == []
    assert site.mark("ann") == ("33.33", "incomplete")


def test_a_failed_save_is_told_until_it_is_mended(new_page, host):
    site = Site(new_page(), host, "means")
    frame = site.open("ann")
    site.is_down = True
    check(frame, "4/14")
    expect(warning(frame)).to_contain_text("has not saved")
    site.is_down = False
    button(frame, "Save again").click()
    expect(warning(frame)).to_be_hidden()
    assert site.mark("ann") == ("33.33", "incomplete")
    # A player may report success while its site is down.
    go(frame)
    site.page.route("**/index.html", lambda route: route.fulfill(status=503))
    check(frame, "0.5")
    expect(warning(frame)).to_contain_text("has not saved")
    site.page.unroute("**/index.html")
    # What the site never got is sent on the next visit.
    site.is_down = True
    go(frame)
    check(frame, "0.8")
    site.page.goto("about:blank")
    site.is_down = False
    site.open("ann")
    assert site.mark("ann") == ("100", "completed")


def test_an_attempt_that_the_release_began_goes_on(new_page, host):
    site, held = Site(new_page(), host, "old"), RELEASED["course"]
    core = {"lesson_status": "incomplete", "score": {"raw": held["cmi.core.score.raw"]}}
    site.records["Ada"] = {"core": core, "suspend_data": held["cmi.suspend_data"]}
    check(site.open("Ada"), "0.5")
    assert site.mark("Ada") == ("60", "completed")
    site.page.evaluate("localStorage.clear()")
    expect(results(site.open("Ada"))).to_have_text(["Right", "Wrong", "Right", "Wrong", "Right"])


ANSWER_ALL = """() => {
  const [box, check, next] = ["answer", "check", "next"]
    .map((it) => document.getElementById(`work-${it}`));
  for (let heads = 1; heads <= 50; heads++) {
    for (const answer of ["1/70001", "1/70003", `${heads + 1}/${heads + 11}`]) {
      box.value = answer;
      check.click();
    }
    next.click();
  }
}"""


def test_the_longest_lesson_fits_the_format_and_resumes_whole(new_page, host):
    site = Site(new_page(), host, "longest")
    frame = site.open("s" * 255, fault='API.LMSCommit = () => "true";')
    frame.evaluate(ANSWER_ALL)
    button(frame, "Finish").click()
    assert site.mark("s" * 255) == ("100", "completed")
    assert len(site.records["s" * 255]["suspend_data"]) <= 4096
    site.page.evaluate("localStorage.clear()")
    expect(results(site.open("s" * 255))).to_have_text(["Right, on try 3"] * 50)
