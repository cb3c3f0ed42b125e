"""Each kind of question against values from SciPy, and the built-in lessons' claims."""

import json
import re
from urllib.parse import parse_qs

import pytest
from scipy import stats

from core.engine import answer
from core.state.link import read_link
from tests.core.lessons.test_written import outline

BELIEF = stats.beta(4, 10)
ASKED = {
    "ask:mode": (0.25, "0.250"),
    "ask:median;show:median": (BELIEF.median(), "0.275"),
    "ask:mean": (4 / 14, "0.286"),
    "ask:rule;rule:0": (5 / 16, "0.313"),
    "ask:best;guess:0.5;coins:100": (BELIEF.median(), "0.275"),
    "ask:low;level:95": (BELIEF.ppf(0.025), "0.091"),
    "ask:high;level:80": (BELIEF.ppf(0.9), "0.444"),
    "ask:high;interval:hdi": (0.513821, "0.514"),
    "ask:area;to:0.5;guess:0.5": (BELIEF.cdf(0.5), "95.4%"),
    "ask:area;from:0.2;to:0.35": (BELIEF.cdf(0.35) - BELIEF.cdf(0.2), "46.9%"),
    "tab:lawyers;ask:chance;of:2;open:all;sort:chance": (0.339549, "34.0%"),
    "tab:lawyers;ask:chance;method:confidence": (0.25117, "25.1%"),
    "row:A:15/230;row:B:2/34;row:C:1/17;best:lowest;ask:chance": (0.384014, "38.4%"),
}


def only(step):
    return outline(f"v1|{step}")["steps"][0]["versions"]


def numbers(text):
    return set(re.findall(r"\d+\.\d%|\d\.\d{3,}", text))


def readable(link):
    """All the words of a view's page, slides and CSV. Its curves' points are left out."""
    shown = answer({"link": link})
    files = [
        answer({"link": link, "download": name})["file"] for name in ("numbers", *shown["slides"])
    ]
    figures = [figure for figure, _ in shown["figures"].values()]
    figures += [file.pop("figure") for file in files if "figure" in file]
    labels = [
        each.get("text") for figure in figures for each in figure["layout"].get("annotations", [])
    ]
    spoken = [description for _, description in shown["figures"].values()]
    words = [shown.get(key) for key in ("texts", "paragraphs", "grids", "summary", "announcement")]
    rows = [
        text
        for row in shown.get("table", {}).get("rows", [])
        for text in row.values()
        if isinstance(text, str)
    ]
    return json.dumps([words, labels, spoken, rows, files], ensure_ascii=False)


@pytest.mark.parametrize("step", ASKED)
def test_the_answer_is_right_kept_back_and_then_shown(step):
    (version,), (value, printed) = only(step), ASKED[step]
    assert version["question"]["right"] == [pytest.approx(value, abs=1e-5)]
    assert printed in version["question"]["solution"]
    assert printed in readable(version["shows"])
    before = readable(version["opens"]) + version["question"]["text"] + version["given"]
    assert printed not in before
    assert f"{value:.7f}"[:6] not in before


def test_the_leader_is_the_verdicts_and_a_short_record_is_named():
    question = only("row:A:215/230;row:B:32/34;row:C:1/2;row:D:215/230;ask:leader")[0]["question"]
    assert (question["choices"], question["right"]) == (list("ABCD"), [0, 3])
    assert [row for row, _ in question["mixups"]] == [1]
    assert only("row:A:30/1000;row:B:0/1;ask:leader")[0]["question"]["right"] == [0]


@pytest.mark.parametrize(("heads", "tails"), [(3, 9), (1, 20), (0, 10), (30, 90), (199, 3999)])
def test_the_margin_fits_the_curve(heads, tails):
    belief = stats.beta(heads + 1, tails + 1)
    within = only(f"h:{heads};t:{tails};ask:mean")[0]["question"]["within"]
    assert belief.std() / 70 < within <= belief.std() / 6
    assert within < belief.mean() - heads / (heads + tails)


@pytest.mark.parametrize(
    "step",
    ["h:3;t:9;ask:median", "h:0;t:10;ask:mean", "h:6;t:6;ask:high", "h:9;t:4;to:0.5;ask:area"],
)
def test_varied_counts_keep_the_curves_shape(step):
    versions = only(f"{step};vary:1")
    first, *views = (read_link(each["opens"])[0] for each in versions)
    assert len({(view.heads, view.tails) for view in views}) == len(views) >= 6
    for view, version in zip(views, versions[1:], strict=True):
        assert (view.heads == 0, view.heads < view.tails, view.heads == view.tails) == (
            first.heads == 0, first.heads < first.tails, first.heads == first.tails,
        )  # fmt: skip
        belief = stats.beta(view.heads + 1, view.tails + 1)
        right = {
            "median": belief.median(), "mean": belief.mean(),
            "high": belief.ppf(0.975), "area": belief.cdf(0.5),
        }[step.rpartition(":")[2]]  # fmt: skip
        assert version["question"]["right"] == [pytest.approx(right)]
        assert 0.03 <= right <= 0.97


@pytest.mark.parametrize("name", ["tour", "homework", "questions"])
def test_a_built_in_lesson_has_no_faulty_step(name):
    for step in outline(name)["steps"]:
        assert step["problem"] == ""
        for version in step["versions"]:
            assert read_link(version["opens"])[1] == read_link(version["shows"])[1] == []


THREE = "row=Gary:215/230&row=Jon:32/34&row=Frank"
RELEASED = {
    1: ("which side of the peak", "h=3&t=9&hide=mode,median,mean,rule", "0.275"),
    2: ("Is 0 a sensible", "h=0&t=10&hide=median,mean,rule", "0.083"),
    3: ("ten times narrower", "h=3&t=9&pin=3,9&level=95", "0.181 to 0.335"),
    4: ("favours tails", "h=3&t=9&guess=0.2&hide=mode,median,mean,rule", "95.4%"),
    5: ("larger share than Gary", "tab=lawyers&hide=mode,median,mean,rule", "Hire Gary"),
    6: ("Had Frank won all 17", "tab=lawyers", "Hire Frank"),
    7: ("on a streak", f"{THREE}:18/19", "35.7%"),
    8: ("a newcomer wins", f"{THREE}:16/17&row=Newcomer:0/0", "9.7%"),
    9: ("Wins are rare", "row=Ann:30/1000&row=Bo:0/0", "too few trials"),
    10: ("Jeffreys prior change", "tab=lawyers", "26.2%"),
}


@pytest.mark.parametrize("number", RELEASED)
def test_a_released_try_link_opens_its_question_on_its_own_view(number):
    asks, view, outcome = RELEASED[number]
    link = f"h=70&t=30&title=Mine&try={number}"
    opened = parse_qs(answer({"link": link})["link"])
    assert opened.items() >= parse_qs(view).items()
    assert "title" not in opened
    step = outline(query=link)["steps"][int(opened.get("step", [1])[0]) - 1]
    assert asks in step["versions"][0]["prompt"]
    assert outcome in readable(step["versions"][0]["shows"])
