"""The links in every released manual must open whole in every later version."""

import json
from urllib.parse import parse_qs

import pytest

from core.engine import answer
from core.state.link import on_tab, read_link

GARY_AND_JON = "row=Gary:215/230&row=Jon:32/34"
VERSION_1 = {
    "h=30&t=90&level=95": "0.181 to 0.335",
    "tab=lawyers&row=Ann:48/53&row=Bo:251/285": "63.9%",
    "tab=coin&amp;h=3&amp;t=9&amp;embed=1": "median 0.275",
    "h=0&t=0&hide=all&projector=1": "Beta(1, 1)",
    "h=3&t=9&hide=all&projector=1": "Beta(4, 10)",
    "h=0&t=10&projector=1": "mean 0.083",
    "h=30&t=90&pin=3,9&level=95&projector=1": "0.091 to 0.538",
    "tab=lawyers&projector=1": "38.4%",
    f"{GARY_AND_JON}&row=Frank:20/21&projector=1": "35.7%",
    "tab=lawyers&prior=jeffreys&projector=1": "37.0%",
    "tab=coin&h=10&t=20&from=0.2&to=0.35&hide=mode,rule&pin=3,9&pinprior=2,5&keys=0": "51.2%",
    "tab=lawyers&row=Gary:15/230&row=Jon:2/34&row=Frank:1/17&best=lowest&method=confidence"
    "&open=dominance,integral,simulation,classical&simulate=2&draws=500&seed=7": "38.9%",
}
"""Commit af6a15d."""
VERSION_2 = {
    "h=14&amp;t=6&amp;embed=1": "mode 0.700",
    "h=3&t=9&guess=0.5&penalty=miss&hide=all&projector=1": "guess 0.500",
    "h=3&t=9&guess=0.4": "median 0.275",
    "mystery=12&level=95&projector=1": "0.025 to 0.975",
    "mystery=12&flips=110&truth=1": "Beta(63, 49)",
    "tab=lawyers&hide=all&projector=1": "0.895 to 0.960",
    "tab=lawyers&open=difference&projector=1": "−0.062 to 0.126",
    "h=3&t=9&level=95&interval=hdi&zoom=1&rule=0": "0.074 to 0.514",
    "tab=lawyers&open=difference,estimates&against=3&sort=chance": "64.7%",
    "row=New:34/50&row=Old:25/50&title=Trial&question=Works%3F&success=Cured&failure=Ill"
    "&trials=Patients&rows=Arm": "96.5%",
}
"""Commit ff07b7a. Its `try` links are tested with the lessons."""
VERSION_3 = {
    "tab=lawyers&at=0.9&worlds=5&edit=1": "38.4%",
    "tab=lawyers&prior=jeffreys&success=Cured&question=Who%3F&open=integral": "37.0%",
    "tab=coin&prior=8,4&h=6&t=3&show=mean&lang=de": "0,667",
    "tab=coin&h=1&t=20&guess=0.12&penalty=square&coins=1000&seed=4": "0.087",
}
"""Commit 2a09fb5."""
RELEASED = VERSION_1 | VERSION_2 | VERSION_3


@pytest.mark.parametrize("query", RELEASED)
def test_it_opens_with_its_numbers_and_loses_no_parameter(query):
    shown = answer({"link": query})
    assert shown["problems"] == []
    assert RELEASED[query] in json.dumps(shown, ensure_ascii=False)
    given = parse_qs(query.replace("&amp;", "&").replace("hide=all", "hide=mode,median,mean,rule"))
    assert given.items() <= parse_qs(shown["link"]).items()


def test_a_released_link_s_words_stay_on_the_tab_that_it_opens():
    view, _ = read_link("tab=coin&prior=2,20&question=Ill%3F&success=Infected&otherquestion=Who%3F")
    other = on_tab(view, "lawyers")
    assert (view.prior, view.success_label, view.question) == ((2, 20), "Infected", "Ill?")
    assert (other.prior, other.success_label, other.question) == ((1, 1), "", "Who?")
    assert on_tab(other, "coin") == view
