"""One student's browser, which makes the requests that the page makes as a table is dragged."""

import asyncio
import gzip
import random
import re
import time
from collections import defaultdict
from dataclasses import dataclass, field

import orjson

from benchmarks import requests
from core.state.link import read_link
from core.tabs.lawyers_frames import sliders

TIMEOUT = 30
_LONGEST_QUERY = 2000
_HEADERS = b"Host: localhost\r\nAccept-Encoding: gzip\r\n"


@dataclass
class Tally:
    times: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    failed: int = 0

    def add(self, kind: str, status: int, since: float) -> None:
        self.times[kind].append(time.perf_counter() - since)
        self.failed += status != 200


class Connection:
    def __init__(self, port: int) -> None:
        self.port = port
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.received = b""

    async def get(self, query: str) -> int:
        return await self._fetch(b"GET /?%s HTTP/1.1\r\n%s\r\n" % (query.encode(), _HEADERS))

    async def post(self, body: bytes) -> int:
        kind = b"Content-Type: text/plain\r\nContent-Length: %d\r\n" % len(body)
        head = b"POST /_dash-update-component HTTP/1.1\r\n%s%s\r\n" % (_HEADERS, kind)
        return await self._fetch(head + body)

    async def _fetch(self, sent: bytes) -> int:
        """The status of the response, or 0 if there was none in time."""
        try:
            async with asyncio.timeout(TIMEOUT):
                # Like a browser, replace a connection that the server closed while it was idle.
                if self.streams is None or self.streams[0].at_eof():
                    self.close()
                    self.streams = await asyncio.open_connection(
                        "127.0.0.1", self.port, limit=2**20
                    )
                reader, writer = self.streams
                writer.write(sent)
                head = await reader.readuntil(b"\r\n\r\n")
                length = re.search(rb"(?i)content-length: (\d+)", head)
                self.received = await reader.readexactly(int(length[1]) if length else 0)
                return int(head.split()[1])
        except (OSError, EOFError):
            self.close()
            return 0

    def close(self) -> None:
        if self.streams:
            self.streams[1].close()
        self.streams = None


async def attend(
    port: int, table: list[requests.Cells], tally: Tally, seed: int, every: float, until: float
) -> None:
    """Open the table, then drag one of its last row's sliders, or the threshold, now and then."""
    chance, connection = random.Random(seed), Connection(port)
    link = requests.link(table)
    names = sliders(read_link(link)[0])
    stops: dict[str, list[str]] = {}
    """The rows that each slider can reach, for as long as its frames still fit."""

    async def fetch_frames(wanted: list[str], since: float) -> None:
        status = await connection.post(requests.body(link, frames=wanted))
        tally.add("frames", status, since)
        if status == 200:
            reply = orjson.loads(gzip.decompress(connection.received))["response"]["answer"]["data"]
            for name, frames in reply["frames"].items():
                stops[name] = [stop["text"] for stop in frames["stops"]]

    start = time.perf_counter()
    # A long link travels after "#", so the page has to ask for its answer.
    is_long = len(link) > _LONGEST_QUERY
    tally.add("visit", await connection.get("" if is_long else link), start)
    if is_long:
        tally.add("answer", await connection.post(requests.body(link)), start)
    if names:
        await fetch_frames(names, time.perf_counter())

    threshold: dict[str, float] = {}
    due = time.perf_counter() + chance.uniform(0, every)
    while max(due, time.perf_counter()) < until:
        await asyncio.sleep(due - time.perf_counter())
        name = chance.choice([*names, "at"])
        start = due
        if name == "at":
            threshold = {"at": chance.randrange(1, 1000) / 1000}
        elif name not in stops:
            await fetch_frames([name], due)
            start = time.perf_counter()
        if name in stops:
            stops = {name: stops[name]}
            # Short of the last stop, and of an empty row, which would lose its length slider.
            row, wins, trials = re.split("[:/]", chance.choice(stops[name][1:-1]))
            table = [*table[:-1], (row, wins, trials)]
        link = requests.link(table, **threshold)
        # From when it was due, so that a stall is charged to every drag that it held up.
        tally.add("answer", await connection.post(requests.body(link)), start)
        due += every
    await asyncio.sleep(until - time.perf_counter())
    connection.close()
