"""One student's browser, which makes the requests that the page makes as a table is dragged."""

import asyncio
import random
import re
import time
from collections import defaultdict
from dataclasses import dataclass, field

from benchmarks import requests
from core.state.link import read_link
from core.tabs.lawyers_frames import sliders

TIMEOUT = 30
_LONGEST_QUERY = 2000
_NO_FRAMES = 200
"""In bytes: a reply that is shorter holds none."""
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
        self.port, self.length = port, 0
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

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
                self.length = int(length[1]) if length else 0
                await reader.readexactly(self.length)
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
    *others, (row, wins, trials) = table
    first = counts = {"won": int(wins), "lost": int(trials) - int(wins), "length": 1}
    threshold: dict[str, float] = {}

    async def fetch_frames(kind: str, sent: bytes) -> bool:
        """Beside the answer, which does not wait for them."""
        since, beside = time.perf_counter(), Connection(port)
        status = await beside.post(sent)
        beside.close()
        is_sent = beside.length > _NO_FRAMES
        tally.add(kind if is_sent else f"{kind}, declined", status, since)
        return is_sent

    start = time.perf_counter()
    # A long link travels after "#", so the page has to ask for its answer.
    is_long = len(link) > _LONGEST_QUERY
    tally.add("visit", await connection.get("" if is_long else link), start)
    if is_long:
        tally.add("answer", await connection.post(requests.body(link)), start)

    async with asyncio.TaskGroup() as background:
        in_hand: dict[str, asyncio.Task[bool]] = {}
        if names:
            ahead = fetch_frames("frames on arrival", requests.body(link, frames=names))
            in_hand = dict.fromkeys(names, background.create_task(ahead))
        due = time.perf_counter() + chance.uniform(0, every)
        while max(due, time.perf_counter()) < until:
            await asyncio.sleep(due - time.perf_counter())
            name = chance.choice([*first, "at"])
            if name == "at":
                # The page needs no answer for this.
                threshold = {"at": chance.randrange(1, 1000) / 1000}
                due += every
                continue
            if names:
                frames = in_hand.get(name)
                if not frames or (frames.done() and not frames.result()):
                    needed = fetch_frames("frames for a drag", requests.body(link, frames=[name]))
                    frames = background.create_task(needed)
                # A drag puts the other sliders' frames out of date.
                in_hand = {name: frames}
            counts = counts | {name: chance.randint(1, first[name] + 3)}
            won, lost, length = counts.values()
            moved = (row, str(won * length), str((won + lost) * length))
            link = requests.link([*others, moved], **threshold)
            # From when it was due, so that a stall is charged to every drag that it held up.
            tally.add("answer", await connection.post(requests.body(link)), due)
            due += every
    await asyncio.sleep(until - time.perf_counter())
    connection.close()
