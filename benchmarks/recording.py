"""What a real browser sends on a cold visit and on a change, recorded for replay."""

from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Request

_CHANGES = {"coin": '[data-action="head"]', "lawyers": '[data-action="win"]'}


class Sent(NamedTuple):
    head: bytes
    """The request line and the headers, but for Content-Length."""
    body: bytes

    def wire(self) -> bytes:
        length = b"Content-Length: %d\r\n" % len(self.body) if self.body else b""
        return self.head + length + b"\r\n" + self.body


class Recording(NamedTuple):
    visit: list[Sent]
    change: Sent


def record(browser: Browser, url: str, tab: str) -> Recording:
    seen: list[Request] = []
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        page = context.new_page()
        page.on("request", lambda request: seen.append(request))
        page.goto(f"{url}?tab={tab}")
        page.wait_for_selector("html[data-ready]")
        page.wait_for_timeout(500)
        visit = [_sent(request) for request in seen]
        with page.expect_response("**/_dash-update-component*") as change:
            page.locator(_CHANGES[tab]).first.click()
        return Recording(visit, _sent(change.value.request))


def _sent(request: Request) -> Sent:
    address = urlsplit(request.url)._replace(scheme="", netloc="").geturl()
    headers = request.all_headers()
    headers.pop("content-length", None)
    lines = [f"{request.method} {address} HTTP/1.1", *map(": ".join, headers.items()), ""]
    return Sent("\r\n".join(lines).encode(), request.post_data_buffer or b"")
