"""What is on the page at the moment that the browser makes its PDF."""

import re

import pytest

from tests.browser.driving import LAPTOP, MEASURE, PHONE, switch

# This listener is added after the page's own, and so sees the figures as they are printed.
WATCH = f"""() => {{ {MEASURE}
  matchMedia("print").addEventListener("change", ({{ matches }}) => {{
    if (!matches) return;
    const page = boxOf(document.querySelector("#page"));
    window.printed = {{
      crowding: crowding(),
      controls: all("button:not(.printed, [aria-pressed=true]), [type=range], .drawer").length,
      scrolling: scrolling().filter((each) => !each.startsWith("HTML")),
      figures: all("[data-figure]").map((slot) => {{
        const [box, drawn] = [boxOf(slot), slot.querySelector("svg").viewBox.baseVal];
        const isInside = box.left >= page.left && box.right <= page.right + 1;
        return isInside && box.height > 150 && Math.abs(drawn.width - box.width) < 1;
      }}),
    }};
  }});
}}"""
TWENTY = "&".join(f"row=Row {n}:{20 + n}/50" for n in range(20))
MOST_PAGES = {"h=3&show=mean": 1, "guess=0.3&coins=100": 1, "tab=lawyers&at=0.9": 1, TWENTY: 2}


@pytest.mark.parametrize(
    ("paper", "size", "mode"),
    [("A4", LAPTOP, ""), ("Letter", PHONE, ""), ("Letter", LAPTOP, "projector=1")],
)
def test_any_view_prints_whole_and_without_controls(served, paper, size, mode):
    page = served(mode, size)
    page.evaluate(WATCH)
    for query, most in {**MOST_PAGES, "tab=lawyers&open=all": 4}.items():
        switch(page, f"{query}&{mode}")
        pages = len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))
        printed = page.evaluate("printed")
        figures = printed.pop("figures")
        assert (query, printed) == (query, {"crowding": [], "controls": 0, "scrolling": []})
        assert set(figures) == {True}, query
        assert 1 <= pages <= most, query
