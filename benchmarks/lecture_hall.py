"""A class arrives within ten seconds, then each student drags a table of their own every three."""

import argparse
import asyncio
import itertools
import resource
import time

import numpy as np

from benchmarks import requests
from benchmarks.student import Connection, Tally, attend
from scripts.server import DEFAULT, Server, gunicorn

ARRIVAL_SECONDS = 10


def megabytes(server: Server) -> float:
    """Resident memory, counting pages that processes share only once."""
    return sum(each.memory_full_info().pss for each in server.processes()) / 1e6


def cpu_seconds(server: Server) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in server.processes())


def costliest(server: Server) -> bytes:
    times = {
        name: requests.milliseconds(server, [body]) for name, body in requests.costly().items()
    }
    name = max(times, key=times.__getitem__)
    print(f"the costliest request: {name}, {times[name]:.0f} ms")
    return requests.costly()[name]


async def lecture(server: Server, options: argparse.Namespace, heavy: bytes) -> None:
    tally, memory, heavy_statuses, seeds = Tally(), [], [], itertools.count(2)
    before = cpu_seconds(server)
    until = time.perf_counter() + options.arrival + options.seconds

    async def student(number: int) -> None:
        await asyncio.sleep(options.arrival * number / options.students)
        table = requests.cells(options.rows, seed=0 if options.shared else number)
        await attend(server.port, table, tally, number, options.every, until)

    async def heavy_user() -> None:
        connection = Connection(server.port)
        while time.perf_counter() < until:
            # A new seed each time, or the server would answer from memory.
            fresh = heavy.replace(b"seed=1", b"seed=%d" % next(seeds))
            heavy_statuses.append(await connection.post(fresh))
            await asyncio.sleep(heavy_statuses[-1] == 429)
        connection.close()

    async def watch_memory() -> None:
        while time.perf_counter() < until:
            memory.append(await asyncio.to_thread(megabytes, server))
            await asyncio.sleep(2)

    heavy_users = (heavy_user() for _ in range(options.heavy))
    await asyncio.gather(watch_memory(), *heavy_users, *map(student, range(options.students)))

    print(f"{options.students} students, {tally.failed} requests failed")
    for name, times in tally.times.items():
        middle, slow, slowest = 1000 * np.percentile(times, [50, 95, 100])
        print(
            f"{name} ×{len(times)}: median {middle:.0f} ms, 95% {slow:.0f}, slowest {slowest:.0f}"
        )
    busy = cpu_seconds(server) - before
    print(f"the server used {busy / (options.arrival + options.seconds):.2f} cores")
    print(
        f"memory: {memory[0]:.0f} MB at the start, {memory[len(memory) // 2]:.0f} halfway, "
        f"{memory[-1]:.0f} at the end, {max(memory):.0f} at most"
    )
    if options.heavy:
        print(
            f"heavy user: {heavy_statuses.count(200)} answered, "
            f"{heavy_statuses.count(429)} told to wait"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--arrival", type=float, default=ARRIVAL_SECONDS, help="in seconds")
    parser.add_argument("--seconds", type=int, default=30, help="how long they then stay")
    parser.add_argument("--every", type=float, default=3, help="the seconds between drags")
    parser.add_argument("--rows", type=int, default=3)
    parser.add_argument("--shared", action="store_true", help="all open the same link")
    parser.add_argument("--gunicorn", type=int, metavar="WORKERS", help="in place of app.py")
    parser.add_argument(
        "--heavy", type=int, default=0, metavar="CONNECTIONS",
        help="add one client that repeats the costliest request on this many connections",
    )  # fmt: skip
    options = parser.parse_args()
    ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(ceiling, 65_536), ceiling))
    with Server(gunicorn(options.gunicorn) if options.gunicorn else DEFAULT) as server:
        asyncio.run(lecture(server, options, costliest(server) if options.heavy else b""))


if __name__ == "__main__":
    main()
