"""The app for an ASGI server. Only a whole request gets a thread, so a stalled one holds none."""

import asyncio
import string
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from urllib.parse import quote
from wsgiref.types import WSGIApplication

from a2wsgi.asgi_typing import ASGIApp, HTTPScope, Receive, Scope, Send
from a2wsgi.wsgi import build_environ
from werkzeug import Response

from core.state.limits import MAX_REQUEST_BYTES

THREADS = 400
"""They start only as needed. Each student who waits for a turn, or a shared answer, holds one."""
PATIENCE = 60
"""In seconds. The page gives up after as long."""


def whole_requests(application: WSGIApplication) -> ASGIApp:
    """a2wsgi's own adapter would keep a thread waiting for the body, and wake it four times."""
    threads = ThreadPoolExecutor(THREADS)

    def respond(scope: HTTPScope, body: bytes) -> Response:
        # a2wsgi takes only ASCII, and curl sends whatever was typed.
        scope["query_string"] = quote(scope["query_string"], safe=string.punctuation).encode()
        environ = {**build_environ(scope, BytesIO(body)), "wsgi.input_terminated": True}  # type: ignore[arg-type]
        return Response.from_app(application, environ, buffered=True)

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        stated = int(dict(scope["headers"]).get(b"content-length", 0))
        # The app refuses an oversized body by its length alone.
        body = b"" if stated > MAX_REQUEST_BYTES else await _body(receive)
        if body is None or len(body) < stated <= MAX_REQUEST_BYTES:
            response = Response(status=408)
        else:
            response = await asyncio.wrap_future(threads.submit(respond, scope, body))
        headers = [(name.encode(), text.encode("latin-1")) for name, text in response.headers]
        await send(
            {"type": "http.response.start", "status": response.status_code, "headers": headers}
        )
        await send({"type": "http.response.body", "body": response.data})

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
