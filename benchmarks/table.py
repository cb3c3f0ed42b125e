"""What each feature of the Lawyers tab costs the engine, and the exact answer against draws."""

import json
import random
import statistics
import timeit
from urllib.parse import urlencode

import numpy as np

from core.engine import answer
from core.numbers.comparison import chance_best
from core.numbers.methods import describe
from core.protocol import Request
from core.state.limits import MAX_COUNT, MAX_ROWS
from core.state.prior import UNIFORM
from core.state.records import LAWYERS
from core.state.view import SECTIONS

FEATURES: dict[str, Request] = {
    "an edit": {"link": ""},
    "an edit, sorted": {"link": "sort=chance"},
    "an edit, by the confidence distribution": {"link": "method=confidence"},
    **{f"with `open={name}`": {"link": f"open={name}"} for name in (*SECTIONS, "all")},
    "with 1,000 worlds": {"link": "worlds=1000"},
    "the three sliders' frames": {"link": "", "frames": ["won", "lost", "length"]},
    "a slide": {"link": "", "download": "densities"},
    "the CSV": {"link": "", "download": "numbers"},
}


def table(rows: int, most_trials: int) -> str:
    """Rates near 0.3, with records from a thousandth of the most trials up."""
    draw, records = random.Random(1), []
    for number in range(rows):
        trials = round(most_trials / 1000 ** draw.random())
        records.append(f"Row {number}:{round(trials * draw.uniform(0.28, 0.32))}/{trials}")
    return urlencode({"row": records}, doseq=True)


def milliseconds(request: Request, rows: str) -> float:
    """Writing the answer as JSON is part of the cost."""
    asked = {**request, "link": f"tab=lawyers&{request['link']}&{rows}"}
    times = timeit.repeat(lambda: json.dumps(answer(asked)), number=1, repeat=7)
    return 1000 * statistics.median(times)


def exact_against_simulation() -> None:
    draw = np.random.default_rng(0)
    a, b = np.transpose([(record.wins + 1, record.losses + 1) for record in LAWYERS])
    exact, simulated = (
        min(timeit.repeat(work, number=20, repeat=20)) / 20
        for work in (
            lambda: chance_best(describe(LAWYERS, "bayes", UNIFORM)),
            lambda: np.bincount(draw.beta(a, b, (20_000, 3)).argmax(axis=1)),
        )
    )
    print(
        f"\nExact: {1000 * exact:.2f} ms. 20,000 NumPy draws: {1000 * simulated:.2f} ms, "
        f"{simulated / exact:.0f} times as long."
    )


def main() -> None:
    tables = {
        "3 lawyers": "",
        "20 rows": table(20, 10_000),
        f"{MAX_ROWS} rows": table(MAX_ROWS, 10_000),
        f"{MAX_ROWS} rows of up to {MAX_COUNT:,} trials": table(MAX_ROWS, MAX_COUNT),
    }
    print(f"| ms | {' | '.join(tables)} |\n|---{'|---' * len(tables)}|")
    for name, request in FEATURES.items():
        times = (f"{milliseconds(request, rows):.0f}" for rows in tables.values())
        print(f"| {name} | {' | '.join(times)} |", flush=True)
    exact_against_simulation()


if __name__ == "__main__":
    main()
