"""What the app answers over HTTP."""

import base64
import gzip
import hashlib
import json
import re

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import app
from benchmarks.requests import body, cells, link
from core import engine
from core.state.limits import MAX_REQUEST_BYTES

CALLBACK = "/_dash-update-component"
client = app.server.test_client()


def given_in(page):
    return json.loads(re.search(r'<script id="given"[^>]*>(.*?)</script>', page.text)[1])


def test_health():
    assert client.get("/health").text == "ok\n"


def test_the_page_holds_the_answer_that_the_callback_gives():
    (first,) = given_in(client.get("/?h=14&t=6&title=a%20b"))["answers"]
    assert first["link"] == "h=14&t=6&title=a%20b"
    assert first["answer"]["fields"]["h"] == "14"
    answered = client.post(CALLBACK, data=body(first["link"]))
    assert answered.json["response"]["answer"]["data"] == first["answer"]


@pytest.mark.parametrize("query", ["level=95&pin=1,2", "guess=0.4", "tab=lawyers&open=all"])
def test_replies_are_plain_enough_for_dashs_quick_encoder(query):
    # It falls back on one many times slower, at a named tuple for instance.
    shipped = engine.shipment(query)
    shipped["frames"] |= engine.frames_for(query, shipped["answer"]["handles"])
    assert orjson.loads(orjson.dumps(shipped)) == json.loads(json.dumps(shipped))


def test_a_page_of_lawyers_brings_its_coin():
    lawyers, coin = given_in(client.get("/?row=A:1/2&prior=2,5&h=14&tab=lawyers"))["answers"]
    assert lawyers["answer"]["fields"]["tab"] == "lawyers"
    assert coin["answer"]["link"] == "tab=coin&h=14&t=9&lawyers.prior=2,5"


@pytest.mark.parametrize("encoding", ["gzip, br", "identity"])
def test_a_repeat_visit_gets_no_second_copy(encoding):
    headers = {"Accept-Encoding": encoding}
    headers["If-None-Match"] = client.get("/?h=14", headers=headers).headers["ETag"]
    again = client.get("/?h=14", headers=headers)
    assert (again.status_code, again.data) == (304, b"")
    assert client.get("/?h=15", headers=headers).status_code == 200


def test_a_costly_answer_is_left_for_the_page_to_ask_for():
    assert given_in(client.get(f"/?{link(cells(100))}"))["answers"] == []


def test_the_page_still_opens_when_the_engine_fails(monkeypatch, caplog):
    monkeypatch.setattr(engine, "answer_for", lambda _: 1 / 0)
    assert given_in(client.get("/?h=1"))["answers"] == []
    assert "ZeroDivisionError" in caplog.text


def test_the_page_may_be_framed_runs_only_its_own_script_and_sets_no_cookie():
    page = client.get("/?h=1")
    policy = dict(
        each.split(" ", 1) for each in page.headers["Content-Security-Policy"].split("; ")
    )
    scripts = re.findall(r"<script>(.*?)</script>", page.text, re.DOTALL)
    hashes = [base64.b64encode(hashlib.sha256(it.encode()).digest()).decode() for it in scripts]
    assert re.findall(r"sha256-([^']+)", policy["script-src"])[: len(hashes)] == hashes != []
    assert "unsafe" not in policy["script-src"]
    assert policy["default-src"] == "'self'"
    assert "frame-ancestors" not in policy
    assert page.headers["X-Content-Type-Options"] == "nosniff"
    assert not {"X-Frame-Options", "Set-Cookie"} & set(page.headers.keys())


@pytest.mark.parametrize(
    "options", [{"path": "/"}, {"path": CALLBACK, "method": "POST", "data": body()}]
)
def test_compression_is_the_clients_choice(options):
    packed = client.open(**options, headers={"Accept-Encoding": "gzip"})
    refusing = client.open(**options, headers={"Accept-Encoding": "identity"})
    assert gzip.decompress(packed.data) == refusing.data


@pytest.mark.parametrize(
    ("options", "status", "reason"),
    [
        ({"data": b"{"}, 400, "JSON object"),
        ({"data": b"[" * 100_000}, 400, "JSON object"),
        ({"data": b"\xff"}, 400, "JSON object"),
        ({"data": b"[]"}, 400, "JSON object"),
        ({"data": body("title=\ud800")}, 400, "JSON object"),
        ({"data": b'{"output": "nothing.data"}'}, 400, "no such callback"),
        ({"data": b'{"output": "answer.data"}'}, 400, "inputs"),
        ({"data": body().replace(b'"id": "answer"', b'"id": "view"')}, 400, "outputs"),
        ({"data": body(5)}, 400, "link"),
        ({"data": body(paste="text")}, 400, "paste"),
        ({"data": body(download="nothing")}, 400, "download"),
        ({"data": body(link(cells(100)), download="nothing")}, 400, "download"),
        ({"data": body("x" * MAX_REQUEST_BYTES)}, 413, f"{MAX_REQUEST_BYTES:,} bytes"),
        (
            {"data": gzip.compress(b" " * 10**7), "headers": {"Content-Encoding": "gzip"}},
            415,
            "uncompressed",
        ),
        ({"method": "GET"}, 405, "not allowed"),
        ({"path": "/", "method": "POST"}, 405, "not allowed"),
        ({"path": "/elsewhere", "method": "GET"}, 404, "not found"),
        ({"path": "/assets/../app.py", "method": "GET"}, 404, "not found"),
        ({"path": "/_dash-component-suites/os/x.js", "method": "GET"}, 404, "not found"),
    ],
)
def test_a_bad_request_gets_a_reason(options, status, reason):
    response = client.open(**{"path": CALLBACK, "method": "POST", **options})
    assert (response.status_code, response.mimetype) == (status, "text/plain")
    assert reason in response.text


def test_limits_hold_for_a_request_made_by_hand():
    sent = body(link(cells(501), h=10**9 + 1, draws=99_999_999))
    answer = client.post(CALLBACK, data=sent).json["response"]["answer"]["data"]
    assert {problem["field"] for problem in answer["problems"]} == {"h", "draws", "row"}


keys = st.sampled_from(["id", "property", "value", "link", "text", "plan"])
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner),
    max_leaves=6,
)
pastes = st.fixed_dictionaries({"text": st.just("A,1,2\nB,3,4"), "plan": anything})
requests = st.dictionaries(st.sampled_from(["link", "paste", "download"]), anything | pastes)
parts = ["output", "outputs", "inputs", "state", "changedPropIds", "streamDownlink", "streamCancel"]


@settings(max_examples=300)
@given(requests, st.dictionaries(st.sampled_from(parts), anything, max_size=1))
def test_no_body_causes_a_server_error(request, envelope):
    sent = json.loads(body(**request)) | envelope
    assert client.post(CALLBACK, data=json.dumps(sent)).status_code in (200, 400, 403)
