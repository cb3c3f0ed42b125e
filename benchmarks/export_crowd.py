"""3,000 students reach an exported folder on nginx within 30 s, and a fifth need the engine."""

import asyncio
import gzip
import random
import resource
import socket
import statistics
import subprocess
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from components.page import layout
from delivery.export import export

STUDENTS, SECONDS, ONE_IN = 3000, 30, 5
BYTES_A_SECOND = 10e6 / 8
AT_ONCE = 3
"""As in assets/transport/worker-files.js."""
CONFIGURATION = """
daemon off; pid nginx.pid; worker_processes 2;
worker_rlimit_nofile 16384;
events {{ worker_connections 8192; }}
http {{
    access_log off; sendfile on; gzip on; default_type application/octet-stream;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    server {{ listen 127.0.0.1:{port}; root site; }}
}}
"""


@contextmanager
def nginx(folder: Path) -> Iterator[int]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    (folder / "nginx.conf").write_text(CONFIGURATION.format(port=port))
    # Started as root, its workers run as nobody.
    folder.chmod(0o755)
    with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        while process.poll() is None and not (folder / "nginx.pid").exists():
            time.sleep(0.05)
        try:
            yield port
        finally:
            process.terminate()


class Crowd:
    def __init__(self, site: Path, port: int) -> None:
        self.port = port
        self.page = (site / "index.html").read_bytes()
        self.parts = {
            f"engine/{each.name}": each.read_bytes() for each in site.glob("engine/*.bin")
        }
        self.pages: list[float] = []
        self.engines: list[float] = []
        self.open: list[asyncio.StreamWriter] = []
        """A browser leaves its connections open, and so does each student here."""

    async def arrive(self) -> list[BaseException]:
        chance = random.Random(1)
        students = [
            self.visit(chance.uniform(0, SECONDS), n % ONE_IN == 0) for n in range(STUDENTS)
        ]
        outcomes = await asyncio.gather(*students, return_exceptions=True)
        for writer in self.open:
            writer.close()
        return [each for each in outcomes if each]

    async def visit(self, delay: float, needs_engine: bool) -> None:
        await asyncio.sleep(delay)
        async with asyncio.timeout(60):
            start = time.perf_counter()
            await self.fetch([("", self.page)], pace=0)
            self.pages.append(time.perf_counter() - start)
            if needs_engine:
                waiting, pace = list(self.parts.items()), AT_ONCE / BYTES_A_SECOND
                await asyncio.gather(*(self.fetch(waiting, pace) for _ in range(AT_ONCE)))
                self.engines.append(time.perf_counter() - start)

    async def fetch(self, waiting: list[tuple[str, bytes]], pace: float) -> None:
        """Over one connection, at `pace` seconds a byte, checking each byte."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, limit=1 << 20)
        self.open.append(writer)
        while waiting:
            path, expected = waiting.pop()
            writer.write(
                f"GET /{path} HTTP/1.1\r\nHost: a\r\nAccept-Encoding: gzip\r\n\r\n".encode()
            )
            head = await reader.readuntil(b"\r\n\r\n")
            if not head.startswith(b"HTTP/1.1 200"):
                raise ValueError(head.splitlines()[0])
            await asyncio.sleep(pace * len(expected))
            if b"chunked" in head:
                body = gzip.decompress(await _chunks(reader))
            else:
                body = await reader.readexactly(len(expected))
            if body != expected:
                raise ValueError(f"/{path} came damaged")


async def _chunks(reader: asyncio.StreamReader) -> bytes:
    body = b""
    while size := int(await reader.readline(), 16):
        body += (await reader.readexactly(size + 2))[:-2]
    return body


def main() -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_240), most_files))
    with TemporaryDirectory() as folder:
        site = export(Path(folder, "site"), "", layout()).parent
        with nginx(Path(folder)) as port:
            crowd = Crowd(site, port)
            failures = asyncio.run(crowd.arrive())
    page, engine = (statistics.quantiles(each, n=20)[-1] for each in (crowd.pages, crowd.engines))
    print("| students | with the engine | failures | page, 95% | engine at 10 Mbit/s, 95% |")
    print("|---|---|---|---|---|")
    print(
        f"| {len(crowd.pages):,} | {len(crowd.engines)} | {len(failures)} "
        f"| {1000 * page:.0f} ms | {engine:.1f} s |"
    )
    for failure, count in Counter(map(repr, failures)).items():
        print(f"{count} × {failure}")


if __name__ == "__main__":
    main()
