"""Drag a record and the threshold with a 60 Hz pointer, and count the frames that were redrawn."""

import asyncio

from benchmarks.drag import measure
from benchmarks.pages import Target, our_pages, read_options

THRESHOLD = '[data-mark="threshold-line"]'


def targets(name: str, url: str, rows: int) -> list[Target]:
    """Each count has 50 stops, since a slider with fewer cannot redraw at each move of a pointer."""
    curve = f'[data-mark="row-{rows}"]'
    return [
        Target(f"{name}, Won", url, "#won-slider", curve),
        Target(f"{name}, Threshold", url, "#threshold", THRESHOLD),
    ]


def main() -> None:
    runs, peers = read_options(__doc__)
    with our_pages() as (served, exported):
        found = [*targets("served", f"{served}?tab=lawyers", 3)]
        asyncio.run(measure(found + peers, runs))


if __name__ == "__main__":
    main()
