from urllib.parse import parse_qs

import pytest

from delivery.export import ExportError
from delivery.export.home import home_of


@pytest.mark.parametrize(
    "link",
    [
        "h=14&t=6&level=95",
        " ?h=14&t=6&level=95\n",
        "#h=14&t=6&level=95",
        "h=14&amp;t=6&amp;level=95",
        "http://localhost:8050/?h=14&t=6&level=95",
        "localhost:8050/?h=14&t=6&level=95",
        "https://example.edu/a=b/index.html#h=14&t=6&level=95",
        "https://example.edu/?h=14#t=6&level=95",
        "file:///C:/My%20course/lesson.html?level=95&t=6&h=14",
    ],
)
def test_a_link_is_a_query_or_a_whole_address(link):
    expected = {"tab": ["coin"], "h": ["14"], "t": ["6"], "level": ["95"]}
    assert parse_qs(home_of(link)) == expected


@pytest.mark.parametrize("name", ["lawyers.question", "otherquestion"])
def test_a_link_may_have_the_closed_tab_s_words(name):
    assert parse_qs(home_of(f"h=1&{name}=Who"))["lawyers.question"] == ["Who"]


def test_punctuation_in_the_users_words_is_not_taken_for_an_address():
    assert parse_qs(home_of("title=Is #2 fair?&h=1"))["title"] == ["Is #2 fair?"]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("h=-3", "“-3”"),
        ("level=150", "from 1 to 99.99"),
        ("row=Ann:9/5", "9"),
        ("levle=95", "Did you mean “level”?"),
        ("fourteen heads", "Write it like h=14&t=6"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(link, cause):
    with pytest.raises(ExportError, match="The link cannot be used") as refusal:
        home_of(link)
    assert cause in str(refusal.value)
