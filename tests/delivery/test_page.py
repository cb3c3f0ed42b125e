import gettext
import json
from html.parser import HTMLParser

import pytest
from dash import html
from hypothesis import example, given
from hypothesis import strategies as st

from core.language import Language
from core.state import parameters
from delivery.page import Page

page = Page(html.P("{%script%} {%given%}"))


class Parsed(HTMLParser):
    def __init__(self, document):
        super().__init__()
        self.elements = []
        self.feed(document)

    def handle_starttag(self, tag, attributes):
        self.elements.append({"tag": tag, "text": "", **dict(attributes)})

    def handle_data(self, text):
        if self.elements:
            self.elements[-1]["text"] += text

    def all(self, tag):
        return [each for each in self.elements if each["tag"] == tag]


def first_answer(link="", **answer):
    return {"answers": [{"link": link, "answer": answer}], "home": "", "asked": link}


@given(st.text(min_size=1, max_size=30))
@example("</script><script>alert(1)</script>")
@example("<!--<script></title></noscript>\"'&amp;{%layout%}")
def test_a_users_text_stays_text(text):
    sent = first_answer(text, texts={"title": text}, summary=text)
    document = Parsed(page.html(sent))
    data, *scripts = document.all("script")
    assert len(scripts) == len(page.scripts)
    assert json.loads(data["text"]) == sent
    assert "<" not in data["text"]
    assert document.all("title")[0]["text"].strip() == text.strip()
    assert document.all("p")[2]["text"] == text


def test_the_layouts_text_is_not_a_template():
    assert Parsed(page.html(first_answer())).all("p")[0]["text"].strip() == "{%script%} {%given%}"


def test_the_link_to_the_full_page_leaves_out_only_embed():
    for sent in (
        first_answer("h=1&embed=1&title=embed%3D1"),
        {"answers": [], "home": "", "asked": "embed=1&h=1&title=embed%3D1"},
    ):
        assert Parsed(page.html(sent)).all("a")[0]["href"] == "?h=1&title=embed%3D1"


def test_a_lesson_gives_no_numbers_which_may_not_be_this_students():
    document = Parsed(page.html(first_answer("lesson=homework&step=2", summary="3 heads")))
    assert "3 heads" not in [each["text"] for each in document.all("p")]
    assert document.all("a")[0]["href"] == "?lesson=homework&step=2"


def test_the_document_is_in_the_links_language(monkeypatch):
    class Shouting(gettext.NullTranslations):
        def gettext(self, message):
            return message.upper()

    monkeypatch.setattr(parameters, "language_codes", lambda: ("en", "xx"))
    monkeypatch.setattr(parameters, "language", lambda code: Language(code, Shouting()))
    document = Parsed(page.html({"answers": [], "home": "", "asked": "lang=xx"}))
    assert document.all("html")[0]["lang"] == "xx"
    said = [each["text"] for tag in ("summary", "a") for each in document.all(tag)]
    said += [document.all("p")[1]["text"], document.all("meta")[-1]["content"]]
    assert all(map(str.isupper, said))


def test_the_tail_follows_the_script():
    elements = Parsed(page.html(first_answer(), "<hr>")).elements
    assert [each["tag"] for each in elements[-3:]] == ["script", "script", "hr"]


@pytest.mark.parametrize(
    ("link", "home", "name"),
    [
        ("h=70&t=30", "", None),
        ("row=A:1/2&embed=1", "", None),
        ("", "", "The default view"),
        ("embed=1&lang=en&utm_source=mail", "", "The default view"),
        ("tab=coin&h=3&t=9", "tab=coin&h=3&t=9", "The view that this copy was saved with"),
    ],
)
def test_numbers_that_may_be_of_another_view_are_put_away_under_its_name(link, home, name):
    document = page.html(
        first_answer(link, summary="3 heads", texts={"title": "Mine"}) | {"home": home}
    )
    shown, _, put_away = document.split("<main>")[1].split("</main>")[0].partition("<details>")
    assert ("3 heads" in shown, "href" in shown) == (not name, not name)
    assert put_away.startswith(f"<summary>{name}</summary><p>3 heads") == bool(name)
    assert ("download the file" in shown) == bool(home)
    assert ("<title>Mine" in document) == (not home)
