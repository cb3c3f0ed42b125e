import gzip
import json
from urllib.parse import urlencode

import pytest

from core.engine import answer_for
from delivery.export.portable import packs
from delivery.export.portable.home import tidied


def made(link, earlier=None):
    return packs.packs_for(tidied(link)[0], earlier or {}, lambda _: None)


def shipments(some):
    return [each for pack in some for each in json.loads(gzip.decompress(pack.content))]


def answered(some):
    return [each["answer"]["fields"] for each in shipments(some) if "answer" in each]


@pytest.fixture(scope="module")
def usual():
    return made("h=14&t=6&level=95")


def test_the_first_view_fetches_its_own_sliders_and_no_lesson(usual):
    home = tidied("h=14&t=6&level=95")[0]
    wanted = shipments(pack for pack in usual if home in pack.links)
    names = [name for each in wanted for name in each.get("frames", {})]
    assert sorted(names) == sorted(answer_for(home)["handles"])


def test_the_other_tab_the_game_and_the_default_view_are_there(usual):
    found = {
        (each["tab"], each["h"], each["level"], bool(each["guess"])) for each in answered(usual)
    }
    assert {
        ("lawyers", "3", "95", False),
        ("coin", "14", "95", True),
        ("coin", "1", "95", True),
        ("coin", "3", "", False),
        ("coin", "3", "", True),
    } <= found


def test_a_long_table_is_packed_once_for_each_language_and_not_with_the_coin():
    found = made("tab=lawyers" + "".join(f"&row=R{n}:{n}/99" for n in range(60)))
    with_table = {it["link"].partition("&row")[0] for it in shipments(found) if "R59" in it["link"]}
    assert with_table == {"tab=lawyers&lang=de", "tab=lawyers&lang=es"}


def test_the_game_s_draws_are_packed_once_for_each_curve(usual):
    draws = [
        json.dumps(each["frames"].get("coins")) for each in shipments(usual) if "frames" in each
    ]
    draws = [each for each in draws if each != "null"]
    assert len(draws) == len(set(draws)) > 1


def test_an_earlier_copy_s_packs_are_used_and_change_nothing(usual, monkeypatch):
    fresh = made("lesson=homework")
    earlier = {pack.key: pack.content for pack in usual}
    assert earlier.keys() & {pack.key for pack in fresh}
    assert made("lesson=homework", earlier) == fresh
    monkeypatch.delattr(packs, "frames_for")
    assert made("h=14&t=6&level=95", earlier) == usual


def test_a_heavy_lesson_keeps_every_step_and_leaves_out_the_rest(monkeypatch):
    monkeypatch.setattr(packs, "MOST_BYTES", 0)
    lesson = "v1" + "".join(f"|h:{n};t:77;guess:0.5" for n in range(50))
    found = made(urlencode({"lesson": lesson}))
    assert {each["h"] for each in answered(found) if each["t"] == "77"} == set(map(str, range(50)))
    assert sum("coins" in each.get("frames", {}) for each in shipments(found)) == 1
