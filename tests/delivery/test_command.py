import asyncio
import http.client
import os
import re
import signal
import socket
import struct
import subprocess
import sys
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from types import SimpleNamespace

import psutil
import pytest

from benchmarks.requests import body, cells, link
from core import engine
from core.state.limits import MAX_REQUEST_BYTES
from delivery import addresses
from delivery.second_core import SecondCore
from delivery.whole_requests import THREADS, whole_requests
from scripts.server import ROOT, Server

APP = [sys.executable, "app.py", "--no-browser"]
CALLBACK = "/_dash-update-component"
HALF_A_BODY = b"POST %s HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n{" % (
    CALLBACK.encode(),
    len(body()),
)


def connect(port):
    return closing(http.client.HTTPConnection("127.0.0.1", port, timeout=20))


@contextmanager
def started(**settings):
    """The command in a terminal of its own, and the address that it prints."""
    with subprocess.Popen(
        [*APP, "--port", "0"], cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True,
        env=os.environ | settings,
    ) as process:  # fmt: skip
        try:
            yield process, re.search(r"http://127\.0\.0\.1:(\d+)\S+", process.stdout.readline())
        finally:
            process.terminate()


def test_a_busy_port_gets_one_line(server):
    done = subprocess.run(
        [*APP, "--port", str(server.port)], cwd=ROOT, capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stdout) == (1, "")
    assert re.fullmatch(rf"Port {server.port} is already in use\. .*\n", done.stderr)


def test_stalled_uploads_hold_up_nobody_not_even_ctrl_c_and_leave_no_traceback():
    with started() as (process, address), ExitStack() as stack:
        port = int(address[1])
        phones = [
            stack.enter_context(socket.create_connection(("127.0.0.1", port)))
            for _ in range(THREADS + 50)
        ]
        for phone in phones:
            phone.sendall(HALF_A_BODY)
        assert urllib.request.urlopen(address[0] + CALLBACK[1:], body(), 20).status == 200
        # Some hang up, some are cut off, and some leave before their answer comes.
        for phone in phones[:50]:
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        for phone in phones[40:60]:
            phone.sendall(body()[1:])
        for phone in phones[:100]:
            phone.close()
        phones[-1].sendall(body()[1:])
        assert phones[-1].recv(12) == b"HTTP/1.1 200"
        frames = body("tab=lawyers", frames=["won"])
        assert b'"stops"' in urllib.request.urlopen(address[0] + CALLBACK[1:], frames, 20).read()

        command = psutil.Process(process.pid)
        (second_core,) = command.children()
        assert {each.laddr.ip for each in command.net_connections()} == {"127.0.0.1"}
        # A terminal sends it to both. Their output ends only once both have.
        second_core.send_signal(signal.SIGINT)
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=20), process.returncode) == (("", ""), 0)


def test_the_second_core_answers_as_the_first_and_outlasts_a_failure_or_a_kill():
    second, asked = SecondCore(), {"link": "row=Ä:1/2&row=B:2/3", "frames": ["won"]}
    with pytest.raises(engine.RequestError, match="link: This must be text"):
        second.answer({})
    for _ in range(2):
        assert second.answer(asked) == engine.answer(asked)
        second._process.kill()
        second._process.wait()


def test_an_upload_that_never_ends_is_given_up_on(monkeypatch):
    monkeypatch.setattr("delivery.whole_requests.PATIENCE", 0)
    sent = asyncio.Queue()
    served = whole_requests(None)({"type": "http", "headers": []}, asyncio.Queue().get, sent.put)
    # Playwright may have a loop running in this thread.
    with ThreadPoolExecutor() as other:
        other.submit(asyncio.run, served).result()
    assert sent.get_nowait()["status"] == 408


def test_an_address_may_be_sent_as_it_was_typed(server):
    with socket.create_connection(("127.0.0.1", server.port)) as curl:
        curl.sendall("GET /?title=Größe HTTP/1.0\r\n\r\n".encode())
        assert "<title>Größe" in curl.makefile(encoding="utf-8").read()


def test_it_serves_under_a_path():
    with started(DASH_URL_BASE_PATHNAME="/stats101/") as (_, address):
        assert address[0].endswith("/stats101/")
        root = address[0].removesuffix("/stats101/")
        for path in ("/health", "/stats101/health"):
            assert urllib.request.urlopen(root + path).read() == b"ok\n"
        page = urllib.request.urlopen(f"{root}/stats101?h=5")
        assert page.url == f"{root}/stats101/?h=5"
        assert b'"callback":"/stats101/_dash-update-component"' in page.read()
        assert urllib.request.urlopen(f"{root}/stats101{CALLBACK}", body()).status == 200


@pytest.mark.parametrize("name", ["granian", "gunicorn"])
def test_the_manuals_commands_serve_the_app(name):
    manual = (ROOT / "docs/server.md").read_text(encoding="utf-8").replace("\\\n", "")
    options = re.search(rf"^\.venv/bin/{name} (.*)", manual, re.MULTILINE)[1]
    options = options.replace("0.0.0.0", "127.0.0.1").replace("8050", "{port}")
    with Server([sys.executable, "-m", name, *options.split()]) as running:
        assert b'"h":"14"' in urllib.request.urlopen(f"{running.url}?h=14").read()
        costly = body(link(cells(70)))
        assert b"Lawyer 70" in urllib.request.urlopen(running.url + CALLBACK[1:], costly).read()


@pytest.mark.parametrize(
    ("host", "own", "offered"),
    [
        ("0.0.0.0", "localhost", ["192.0.2.7"]),
        ("::", "[::1]", ["[2001:db8::7]"]),
        ("127.0.0.1", "127.0.0.1", []),
    ],
)
def test_only_addresses_that_students_could_reach_are_offered(monkeypatch, host, own, offered):
    hosts = {
        "lo": ["127.0.0.1", "::1"],
        "wifi": ["192.0.2.7", "2001:db8::7", "fe80::1%wifi"],
        "unplugged": ["192.0.2.8"],
        "adhoc": ["169.254.1.1"],
    }
    family = {False: socket.AF_INET, True: socket.AF_INET6}
    found = {
        name: [SimpleNamespace(family=family[":" in each], address=each) for each in hosts[name]]
        for name in hosts
    }
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in hosts}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert addresses.announcements(host, 80, "/a/")[1] == [
        f"Best Estimates is at http://{own}:80/a/ (Ctrl+C stops it)",
        *(f"Students can open http://{each}:80/a/ (wifi)" for each in offered),
    ]


def test_many_connections_stay_open_and_are_served_again(server):
    with ExitStack() as stack:
        connections = [stack.enter_context(connect(server.port)) for _ in range(150)]
        for sent in (("GET", "/health"), ("POST", CALLBACK, body())):
            for connection in connections:
                connection.request(*sent)
            for connection in connections:
                response = connection.getresponse()
                assert (response.status, response.will_close) == (200, False)
                response.read()


@pytest.mark.parametrize(
    ("phones", "sent"),
    [
        (100, b""),
        (100, b"GET / HTTP/1.1\r\nHo"),
        (30, b"GET / HTTP/1.1\r\nHost: x\r\n\r\n" * 5),
    ],
    ids=["silent", "half a head", "never reads"],
)
def test_phones_that_lose_the_wifi_hold_up_nobody(server, phones, sent):
    with ExitStack() as stack, connect(server.port) as connection:
        for _ in range(phones):
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port))).sendall(sent)
        connection.request("POST", CALLBACK, body())
        assert connection.getresponse().status == 200


def test_an_oversized_body_is_refused_before_it_is_sent(server):
    with connect(server.port) as connection:
        connection.request("POST", CALLBACK, headers={"Content-Length": MAX_REQUEST_BYTES + 1})
        assert connection.getresponse().status == 413


@pytest.mark.parametrize(("padding", "status"), [(0, 200), (MAX_REQUEST_BYTES, 413)])
def test_a_body_of_unstated_length_has_the_same_limit(server, padding, status):
    with connect(server.port) as connection:
        connection.request("POST", CALLBACK, iter([body(), b" " * padding]))
        assert connection.getresponse().status == status
