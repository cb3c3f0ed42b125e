"""Callback bodies as the page sends them, and tables to put in them."""

import json
import statistics
import time
import urllib.request
from collections.abc import Iterable
from urllib.parse import urlencode

import numpy as np

from core.state.limits import MAX_COUNT, MAX_DRAWS, MAX_NAME_LENGTH, MAX_PASTE_LINES, MAX_ROWS
from core.state.view import SECTIONS
from scripts.server import Server

Cells = tuple[str, str, str]


def body(link: object = "", **others: object) -> bytes:
    asked = {"id": "request", "property": "data", "value": {"link": link, **others}}
    answered = {"id": "answer", "property": "data"}
    return json.dumps({"output": "answer.data", "outputs": answered, "inputs": [asked]}).encode()


def cells(rows: int, fewest: int = 10, most: int = 1_000, seed: int = 0) -> list[Cells]:
    """Rows with one true rate, so that every one of them is in the running."""
    random = np.random.default_rng(rows + MAX_ROWS * seed)
    trials = np.exp(random.uniform(np.log(fewest), np.log(most), rows)).astype(int)
    wins = random.binomial(trials, 0.5)
    return [(f"Lawyer {row + 1}", str(wins[row]), str(trials[row])) for row in range(rows)]


def link(table: Iterable[Cells], **parameters: object) -> str:
    rows = [("row", f"{name}:{wins}/{trials}") for name, wins, trials in table]
    return urlencode([("tab", "lawyers"), *parameters.items(), *rows])


def costly(seed: int = 1) -> dict[str, bytes]:
    """The candidates for the costliest request that the limits allow."""
    huge = cells(MAX_ROWS, MAX_COUNT // 2, MAX_COUNT)
    table = [(name.ljust(MAX_NAME_LENGTH, "😀"), wins, trials) for name, wins, trials in huge]
    empty = [("", "0", str(row % 3)) for row in range(MAX_ROWS)]
    everything = {"open": ",".join(SECTIONS), "draws": MAX_DRAWS, "seed": seed}
    lines = (f"Lawyer {line % MAX_ROWS},{line % 2}" for line in range(MAX_PASTE_LINES - 1))
    return {
        "500 huge rows, every section": body(link(table, prior="0.6,0.7", **everything)),
        "500 nearly empty rows, every section": body(link(empty, prior="0.5,0.6", **everything)),
        "3 rows, a million draws": body(link(huge[:3], method="confidence", **everything)),
        "the longest paste": body("tab=lawyers", paste={"text": "\n".join(["name,won", *lines])}),
    }


def milliseconds(server: Server, bodies: Iterable[bytes]) -> float:
    """The median time. The bodies should differ, since the server remembers costly answers."""
    times = []
    for each in bodies:
        address, headers = server.url + "_dash-update-component", {"Accept-Encoding": "gzip"}
        start = time.perf_counter()
        with urllib.request.urlopen(urllib.request.Request(address, each, headers)) as response:
            response.read()
        times.append(time.perf_counter() - start)
        # The server rests this long between costly requests, which is not part of their cost.
        time.sleep(times[-1])
    return 1000 * statistics.median(times)
