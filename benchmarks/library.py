"""What the public functions and each computation behind the page cost, in this process."""

import timeit
from collections.abc import Callable
from functools import partial

import numpy as np

from core import api
from core.numbers.comparison import chance_best, expected_loss, integrand_factors
from core.numbers.decision import decide
from core.numbers.difference import difference
from core.numbers.methods import describe
from core.numbers.mystery import mystery
from core.numbers.penalty import best_guess, expected_penalty
from core.numbers.posterior import Beta
from core.numbers.rates import Rates
from core.numbers.simulation import simulate
from core.state.limits import MAX_COUNT, MAX_MYSTERY_FLIPS, MAX_ROWS
from core.state.prior import UNIFORM
from core.state.records import LAWYERS, Record
from core.state.view import METHODS, PENALTIES, View

Jobs = dict[str, Callable[[], object]]
GRID = np.linspace(0.001, 0.999, 400)


def coin_jobs(heads: int, tails: int) -> Jobs:
    belief, flips = Beta(heads + 1, tails + 1), min(heads + tails, MAX_MYSTERY_FLIPS)
    return {
        "`posterior` and its interval": lambda: api.posterior(heads, tails).interval(),
        "its figure": api.posterior(heads, tails).figure,
        "highest-density interval": lambda: belief.interval(95, "hdi"),
        "three penalties at 400 guesses, and the best guesses": lambda: [
            (expected_penalty(belief, GRID, name), best_guess(belief, name)) for name in PENALTIES
        ],
        f"mystery coin, of at most {MAX_MYSTERY_FLIPS:,} flips": lambda: mystery(1, flips),
    }


def table_jobs(records: tuple[Record, ...]) -> Jobs:
    by_name = {name: (wins, trials) for name, wins, trials in records}
    decision = decide(View(records=records))
    assert decision is not None
    jobs: Jobs = {
        "`compare`": lambda: api.compare(by_name),
        "its figure": api.compare(by_name).figure,
        "simulation, of at most 10,000 draws": lambda: simulate(decision, 0),
    }
    computations: dict[str, Callable[[Rates], object]] = {
        "chance of being best": chance_best,
        "modes, medians and intervals": lambda rates: (
            rates.modes,
            [rates.quantile(area) for area in (0.025, 0.5, 0.975)],
        ),
        "difference": lambda rates: difference(rates, 0, 1, 95),
        "expected loss": expected_loss,
        "integrand": lambda rates: integrand_factors(rates, 0, GRID),
    }

    def afresh(compute: Callable[[Rates], object], method: str) -> object:
        return compute(describe(records, method, UNIFORM))

    for name, compute in computations.items():
        jobs |= {f"{name}, {method}": partial(afresh, compute, method) for method in METHODS}
    return jobs


def close_race(least: int, most: int) -> tuple[Record, ...]:
    """The most rows, all with one true rate, so that none can be ruled out cheaply."""
    random = np.random.default_rng(0)
    trials = np.geomspace(most, least, MAX_ROWS).round().astype(int).tolist()
    return tuple(Record(f"R{row}", random.binomial(n, 0.4), n) for row, n in enumerate(trials))


def report(columns: dict[str, Jobs]) -> None:
    print(f"\n| ms | {' | '.join(columns)} |\n|---|{'---|' * len(columns)}")
    for name in next(iter(columns.values())):
        times = (min(timeit.repeat(jobs[name], number=1, repeat=5)) for jobs in columns.values())
        print(f"| {name} | {' | '.join(f'{1000 * time:.2f}' for time in times)} |", flush=True)


def main() -> None:
    report({"3 and 9": coin_jobs(3, 9), "a billion flips": coin_jobs(400_000_000, 600_000_000)})
    tables = {
        "the three lawyers": LAWYERS,
        f"{MAX_ROWS} rows of 30 to 1,000 trials": close_race(30, 1000),
        f"{MAX_ROWS} rows of 30 to a billion": close_race(30, MAX_COUNT),
    }
    report({name: table_jobs(records) for name, records in tables.items()})


if __name__ == "__main__":
    main()
