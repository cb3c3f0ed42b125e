"""What an edit of the table costs the server, and the exact answer against a simulation."""

import statistics
import sys
import time
import timeit
import urllib.request
from pathlib import Path

import numpy as np
import psutil

from benchmarks import requests
from core.numbers.comparison import chance_best
from core.numbers.methods import describe
from core.state.limits import MAX_COUNT
from core.state.prior import UNIFORM
from core.state.records import LAWYERS
from scripts.server import Server


def milliseconds(server: Server, body: bytes, runs: int) -> float:
    headers = {"Content-Type": "application/json", "Accept-Encoding": "gzip"}
    request = urllib.request.Request(server.url + "_dash-update-component", body, headers)
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        with urllib.request.urlopen(request) as response:
            response.read()
        times.append(time.perf_counter() - start)
        # The server rests this long between costly requests, which is not part of their cost.
        time.sleep(times[-1])
    return 1000 * statistics.median(times)


def peak_megabytes(server: Server) -> float:
    """The most memory the process has ever held. Only Linux records it; elsewhere, its present."""
    if sys.platform != "linux":
        return psutil.Process(server.process.pid).memory_info().rss / 1e6
    status = Path(f"/proc/{server.process.pid}/status").read_text(encoding="ascii")
    return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def exact_against_simulation() -> None:
    random = np.random.default_rng(0)
    a, b = np.transpose([(record.wins + 1, record.losses + 1) for record in LAWYERS])
    exact, simulated = (
        min(timeit.repeat(work, number=20, repeat=20)) / 20
        for work in (
            lambda: chance_best(describe(LAWYERS, "bayes", UNIFORM)),
            lambda: np.bincount(random.beta(a, b, (20_000, 3)).argmax(axis=1)),
        )
    )
    print(
        f"\nExact: {1000 * exact:.2f} ms. 20,000 NumPy draws: {1000 * simulated:.2f} ms, "
        f"{simulated / exact:.0f} times as long."
    )


def main() -> None:
    tables = {"edit the three lawyers": [(name, str(won), str(n)) for name, won, n in LAWYERS]}
    tables |= {f"edit {rows} rows": requests.cells(rows) for rows in (50, 125, 250, 500)}
    tables["edit 500 rows of up to 10,000,000 trials"] = requests.cells(500, 2, MAX_COUNT)
    edits = {
        name: requests.body("page", link=requests.link(table), table=table)
        for name, table in tables.items()
    }
    print("| request | ms | the server's peak memory so far, MB |\n|---|---|---|")
    with Server() as server:
        for name, body in (edits | requests.costly()).items():
            taken = milliseconds(server, body, runs=15 if name in edits else 5)
            print(f"| {name} | {taken:.0f} | {peak_megabytes(server):.0f} |", flush=True)
    exact_against_simulation()


if __name__ == "__main__":
    main()
