"""A class arrives within ten seconds, then each student changes something every three."""

import argparse
import asyncio
import resource
import time

import numpy as np
import psutil
from playwright.sync_api import sync_playwright

from benchmarks import requests
from benchmarks.recording import Recording, Sent, record
from benchmarks.student import Connection, Tally, attend
from benchmarks.table import milliseconds
from scripts import chromium
from scripts.server import DEFAULT, Server, gunicorn

ARRIVAL_SECONDS, LAWYERS_ONE_IN = 10, 5


def megabytes(server: Server) -> float:
    """Resident memory, counting pages that workers share only once."""
    main = psutil.Process(server.process.pid)
    if workers := main.children():
        return sum(each.memory_full_info().pss for each in (main, *workers)) / 1e6
    return main.memory_info().rss / 1e6


async def lecture(
    server: Server, tabs: list[Recording], options: argparse.Namespace, heavy: Sent
) -> None:
    tally, memory, heavy_statuses = Tally(), [], []
    until = time.perf_counter() + ARRIVAL_SECONDS + options.seconds

    async def student(number: int) -> None:
        await asyncio.sleep(ARRIVAL_SECONDS * number / options.students)
        await attend(server.port, tabs[number % LAWYERS_ONE_IN == 0], tally, number, until)

    async def heavy_user() -> None:
        connection = Connection(server.port)
        while time.perf_counter() < until:
            heavy_statuses.append(await connection.fetch(heavy))
        connection.close()

    async def watch_memory() -> None:
        while time.perf_counter() < until:
            memory.append(megabytes(server))
            await asyncio.sleep(1)

    heavy_users = (heavy_user() for _ in range(options.heavy))
    await asyncio.gather(watch_memory(), *heavy_users, *map(student, range(options.students)))

    print(
        f"{options.students} students, {len(tally.updates)} updates, {tally.failed} failed requests"
    )
    for name, times in (("cold visit", tally.visits), ("update", tally.updates)):
        if times:
            middle, slow, slowest = 1000 * np.percentile(times, [50, 95, 100])
            print(f"{name}: median {middle:.0f} ms, 95% {slow:.0f} ms, slowest {slowest:.0f} ms")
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
    parser.add_argument("--seconds", type=int, default=60, help="how long they stay")
    parser.add_argument("--gunicorn", type=int, metavar="WORKERS", help="in place of app.py")
    parser.add_argument(
        "--heavy", type=int, default=0, metavar="CONNECTIONS",
        help="add one client that repeats the costliest request on this many connections",
    )  # fmt: skip
    options = parser.parse_args()
    ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(ceiling, 65_536), ceiling))

    with Server(gunicorn(options.gunicorn) if options.gunicorn else DEFAULT) as server:
        with sync_playwright() as playwright:
            browser = chromium.launch(playwright)
            tabs = [record(browser, server.url, tab) for tab in ("coin", "lawyers")]
        heavy = tabs[0].change
        if options.heavy:
            costly = requests.costly()
            name = max(costly, key=lambda name: milliseconds(server, costly[name], runs=3))
            print(f"the costliest request: {name}")
            heavy = heavy._replace(body=costly[name])
        asyncio.run(lecture(server, tabs, options, heavy))


if __name__ == "__main__":
    main()
