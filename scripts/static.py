"""A folder on a plain static host, on a free loopback port, for tests and benchmarks.

Like the least helpful of hosts, it sends no CORS or caching header, and compresses only if told.
"""

import gzip
import threading
from contextlib import suppress
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self


class StaticHost(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder: Path, compresses: bool = False) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.compresses = compresses
        """Pages and scripts, as GitHub Pages does."""
        self.media_type: str | None = None
        """If it is set, every file but a page is said to be of this type."""
        self.extra_headers: dict[str, str] = {}
        self.asked: list[str] = []
        """The path of each request so far."""

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()


@cache
def _compressed(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)


class _Handler(SimpleHTTPRequestHandler):
    server: StaticHost

    def do_GET(self) -> None:
        self.server.asked.append(self.path)
        # A page may be closed in the middle of a download.
        with suppress(ConnectionError):
            path = Path(self.translate_path(self.path))
            path = path / "index.html" if path.is_dir() else path
            if self.server.compresses and path.suffix in (".html", ".js") and path.exists():
                self._send_compressed(path)
            else:
                super().do_GET()

    def _send_compressed(self, path: Path) -> None:
        body = _compressed(path.read_bytes())
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def end_headers(self) -> None:
        for name, value in self.server.extra_headers.items():
            self.send_header(name, value)
        super().end_headers()

    def guess_type(self, path: Any) -> str:
        usual = super().guess_type(path)
        return usual if usual == "text/html" else self.server.media_type or usual

    def log_message(self, *_: Any) -> None:
        pass
