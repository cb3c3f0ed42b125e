"""Callback bodies made by hand, for tables that no browser was recorded sending."""

import json
from urllib.parse import urlencode

import numpy as np

from core.state.limits import MAX_COUNT, MAX_DRAWS, MAX_NAME_LENGTH, MAX_ROWS

FRAMES = {"densities": [612, 312, 14], "cdfs": [612, 312, 14]}


def body(panel: str, **request: object) -> bytes:
    value = {"frames": FRAMES, **request}
    return json.dumps({"output": f"{panel}-answer.data", "inputs": [{"value": value}]}).encode()


def cells(rows: int, fewest: int = 10, most: int = 1_000) -> list[tuple[str, str, str]]:
    """Rows with one true rate, so that every one of them is in the running."""
    random = np.random.default_rng(rows)
    trials = np.exp(random.uniform(np.log(fewest), np.log(most), rows)).astype(int)
    wins = random.binomial(trials, 0.5)
    return [(f"Lawyer {row + 1}", str(wins[row]), str(trials[row])) for row in range(rows)]


def link(table: list[tuple[str, str, str]], **parameters: object) -> str:
    rows = [("row", f"{name}:{wins}/{trials}") for name, wins, trials in table]
    return urlencode([("tab", "lawyers"), *parameters.items(), *rows])


def costly() -> dict[str, bytes]:
    """The candidates for the costliest request that the limits allow."""
    huge = cells(MAX_ROWS, MAX_COUNT // 2, MAX_COUNT)
    table = [(name.ljust(MAX_NAME_LENGTH, "😀"), wins, trials) for name, wins, trials in huge]
    largest = link(table, method="confidence", prior="0.6,0.7", draws=MAX_DRAWS)
    wide = link([("", "0", str(row % 3)) for row in range(MAX_ROWS)], prior="0.5,0.6")
    few = link(huge[:3], method="confidence", draws=MAX_DRAWS)
    return {
        "500 huge rows, pasted": body("page", link=largest, paste="\n".join(map("\t".join, table))),
        "500 huge rows, dominance": body("dominance", link=largest),
        "500 huge rows, simulation": body("simulation", link=largest),
        "500 nearly empty rows, every method": body("classical", link=wide),
        "3 rows, a million draws": body("simulation", link=few),
    }
