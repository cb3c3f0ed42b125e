"""The app for an ASGI server. Only a whole request gets a thread, so a stalled one holds none."""

import asyncio
import string
from urllib.parse import quote
from wsgiref.types import WSGIApplication

from a2wsgi import WSGIMiddleware
from a2wsgi.asgi_typing import ASGIApp, Receive, ReceiveEvent, Scope, Send

from core.state.limits import MAX_REQUEST_BYTES

THREADS = 400
"""They start only as needed. Each student who waits for a turn, or a shared answer, holds one."""
PATIENCE = 60
"""In seconds. The page gives up after as long."""
_LENGTH_HEADERS = (b"content-length", b"transfer-encoding")


def whole_requests(application: WSGIApplication) -> ASGIApp:
    # With no limit on the queue, a client that never reads its answer holds no thread either.
    threaded = WSGIMiddleware(application, THREADS, send_queue_size=0)  # type: ignore[arg-type]

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await threaded(scope, receive, send)
        stated = int(dict(scope["headers"]).get(b"content-length", 0))
        # The app refuses an oversized body by its length alone.
        body = b"" if stated > MAX_REQUEST_BYTES else await _body(receive)
        if body is None or len(body) < stated <= MAX_REQUEST_BYTES:
            await send({"type": "http.response.start", "status": 408, "headers": []})
            return await send({"type": "http.response.body", "body": b""})
        headers = [each for each in scope["headers"] if each[0] not in _LENGTH_HEADERS]
        scope["headers"] = [*headers, (b"content-length", b"%d" % (stated or len(body)))]
        # The adapter takes only ASCII, and curl sends whatever was typed.
        scope["query_string"] = quote(scope["query_string"], safe=string.punctuation).encode()

        async def replay() -> ReceiveEvent:
            return {"type": "http.request", "body": body, "more_body": False}

        return await threaded(scope, replay, send)

    return serve


async def _body(receive: Receive) -> bytes | None:
    """Cut off once it is past the limit. None if the client leaves, or takes too long."""
    body = bytearray()
    try:
        async with asyncio.timeout(PATIENCE):
            while (event := await receive())["type"] == "http.request":
                body += event["body"]
                if len(body) > MAX_REQUEST_BYTES or not event.get("more_body"):
                    return bytes(body)
    except TimeoutError:
        pass
    return None
