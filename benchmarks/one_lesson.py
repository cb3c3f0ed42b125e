"""A class opens one lesson in the same instant, while another user goes on asking for answers."""

import argparse
import asyncio
import itertools
import time

import numpy as np

from benchmarks import requests
from benchmarks.student import Connection
from scripts.server import Server


async def rush(port: int, query: str, students: int) -> None:
    async def visit() -> float:
        start, connection = time.perf_counter(), Connection(port)
        assert await connection.get(query) == 200
        connection.close()
        return time.perf_counter() - start

    other, waits = Connection(port), []
    await other.get("")
    visits = asyncio.gather(*(visit() for _ in range(students)))
    for seed in itertools.count():
        start = time.perf_counter()
        assert await other.post(requests.body(requests.link(requests.cells(3, seed=seed)))) == 200
        waits.append(time.perf_counter() - start)
        if visits.done():
            break
    slow = 1000 * np.percentile(await visits, [50, 100])
    print(f"| {query} | {slow[0]:.0f} | {slow[1]:.0f} | {1000 * max(waits):.0f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=100)
    students = parser.parse_args().students
    print("| ms | a student: median | slowest | the other user's longest wait (target 200) |")
    print("|---|---|---|---|")
    with Server() as server:
        for query in ("lesson=homework", "lesson=tour&step=8", "lesson=homework&lang=de"):
            asyncio.run(rush(server.port, query, students))


if __name__ == "__main__":
    main()
