"""The public API in stock Dash and real Plotly."""

import sys

import pytest
from playwright.sync_api import expect
from plotly.offline import get_plotlyjs

from best_estimates import compare, posterior
from scripts.server import Server

TABLES = [
    {"Gary": (215, 230), "Jon": (32, 34), "Frank": (16, 17)},
    {"Ann": (0, 20), "Bo": (1, 20), "Cy": (5, 20)},
    {f"Clinic {n}": (n, 20) for n in range(20)},
    {"WWW MEMORIAL WOMEN’S WARD": (3, 9), "Bo": (1, 20)},
    {f"St Mary’s Hospital for Women, ward {n}": (10**9 - n, 10**9) for n in range(8)},
]
COINS = [(3, 9), (0, 20), (20, 1), (0, 0, "jeffreys"), (3, 9, (2, 50)), (10**9, 10**9)]
FAULTS = """async ([figure, width]) => {
    const plot = await Plotly.newPlot("plot", figure.data, { ...figure.layout, width });
    const texts = [...plot.querySelectorAll("text")].filter((each) => each.textContent);
    const boxes = texts.map((each) => [each.textContent, each.getBoundingClientRect()]);
    const frame = plot.querySelector("svg").getBoundingClientRect();
    const shared = (a, b) => [
        Math.min(a.right, b.right) - Math.max(a.left, b.left),
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    ];
    return boxes.flatMap(([text, box], n) => {
        const [across, down] = shared(box, frame);
        const isCut = across < box.width - 1 || down < box.height - 1;
        const met = boxes.slice(0, n).filter(([, other]) => Math.min(...shared(box, other)) > 1);
        return [...(isCut ? [`${text} is cut`] : []), ...met.map(([it]) => `${text} is on ${it}`)];
    });
}"""


@pytest.mark.parametrize("width", [700, 360])
def test_no_label_is_cut_or_covered(new_page, width):
    page = new_page()
    page.set_content('<div id="plot"></div>')
    page.add_script_tag(content=get_plotlyjs())
    figures = [posterior(*coin).figure() for coin in COINS]
    # The last table's names and ten-digit rates leave a phone no room for arrows.
    figures += [compare(each).pull_figure() for each in (TABLES if width > 400 else TABLES[:-1])]
    for result in map(compare, TABLES):
        figures += [result.figure(), result.cdf_figure()]
    for number, figure in enumerate(figures):
        assert page.evaluate(FAULTS, [figure.to_plotly_json(), width]) == [], number
    expect(page.locator(".legendtext")).to_have_count(8)


def test_the_plain_dash_example(new_page):
    command = [sys.executable, "-m", "examples.plain_dash"]
    with Server(command, settings={"PORT": "{port}"}) as server:
        page = new_page()
        page.goto(server.url)
        expect(page.locator("#curve")).to_contain_text("median 0.275", timeout=30_000)
        page.get_by_role("group", name="Heads").get_by_role("slider").press("ArrowRight")
        expect(page.locator("#curve")).to_contain_text("mean 0.333")

        page.get_by_text("Lawyers").click()
        expect(page.locator("#verdict")).to_contain_text("38.4%")
        for name in ("densities", "cdfs"):
            expect(page.locator(f"#{name} .legendtext")).to_have_text(["Gary", "Jon", "Frank"])
        lost = page.get_by_role("group", name="Gary lost")
        lost.get_by_role("slider").press("End")
        expect(page.locator("#verdict")).to_contain_text("Jon")
        expect(page.locator("#verdict")).not_to_contain_text("38.4%")
