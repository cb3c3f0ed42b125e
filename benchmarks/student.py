"""One replayed browser: six connections, kept open."""

import asyncio
import json
import random
import re
import time
from dataclasses import dataclass, field

from benchmarks.recording import Recording, Sent

CONNECTIONS, TIMEOUT, CHANGE_EVERY = 6, 30, 3


@dataclass
class Tally:
    visits: list[float] = field(default_factory=list)
    updates: list[float] = field(default_factory=list)
    failed: int = 0


class Connection:
    def __init__(self, port: int) -> None:
        self.port = port
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def fetch(self, sent: Sent) -> int:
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
                writer.write(sent.wire())
                head = await reader.readuntil(b"\r\n\r\n")
                length = re.search(rb"(?i)content-length: (\d+)", head)
                await reader.readexactly(int(length[1]) if length else 0)
                return int(head.split()[1])
        except (OSError, EOFError):
            self.close()
            return 0

    def close(self) -> None:
        if self.streams:
            self.streams[1].close()
        self.streams = None


async def attend(port: int, recording: Recording, tally: Tally, seed: int, until: float) -> None:
    """Open the page with an empty cache, then change something every three seconds."""
    chance = random.Random(seed)
    connections = [Connection(port) for _ in range(CONNECTIONS)]

    async def fetch_all(connection: Connection, queue: list[Sent]) -> None:
        while queue:
            if await connection.fetch(queue.pop(0)) != 200:
                tally.failed += 1

    # The page comes first, then its files and layout six at a time, then the first callback.
    page, *rest = recording.visit
    start = time.perf_counter()
    for stage in (
        [page],
        [each for each in rest if not each.body],
        [each for each in rest if each.body],
    ):
        await asyncio.gather(*(fetch_all(connection, stage) for connection in connections))
    tally.visits.append(time.perf_counter() - start)

    due = time.perf_counter() + chance.uniform(0, CHANGE_EVERY)
    while max(due, time.perf_counter()) < until:
        await asyncio.sleep(due - time.perf_counter())
        await fetch_all(connections[0], [_varied(recording.change, chance)])
        # From when it was due, so that a stall is charged to every change that it held up.
        tally.updates.append(time.perf_counter() - due)
        due += CHANGE_EVERY
    await asyncio.sleep(until - time.perf_counter())
    for connection in connections:
        connection.close()


def _varied(change: Sent, chance: random.Random) -> Sent:
    """The recorded change with other counts, so that no cache could flatter the result."""
    body = json.loads(change.body)
    request = body["inputs"][0]["value"]
    if request["table"]:
        row = chance.choice(request["table"])
        row[1] = str(int(row[1]) + chance.randrange(20))
        row[2] = str(int(row[2]) + 20 + chance.randrange(5))
    else:
        request["link"] = f"tab=coin&h={chance.randrange(101)}&t={chance.randrange(101)}"
    return change._replace(body=json.dumps(body).encode())
