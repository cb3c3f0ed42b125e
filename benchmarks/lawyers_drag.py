"""Drag a record and the threshold with a 60 Hz pointer, and count the frames that were redrawn."""

import asyncio
import re
import tempfile
from contextlib import ExitStack
from pathlib import Path

from benchmarks.drag import drag_options, measure
from benchmarks.pages import Target
from benchmarks.table import table
from components.page import layout
from delivery.export import export
from scripts.server import Server
from scripts.static import StaticHost

# A slider cannot redraw more often than it reaches a stop. Frank's Won has enough stops, and so has
# every slider of this last row, on an axis that a short record keeps wide.
_LAST_ROWS = "row=Short:2/5&row=Dragged:30/60"
_ALL = "won", "lost", "length"
TABLES = {
    "the lawyers": ("tab=lawyers", 3, ("won",)),
    **{
        f"{n} rows": (f"tab=lawyers&edit={n}&{table(n - 2, 1000)}&{_LAST_ROWS}", n, sliders)
        for n, sliders in ((3, _ALL), (20, _ALL), (500, ("won",)))
    },
}


def drags(name: str, url: str) -> list[Target]:
    query, rows, sliders = TABLES[name.partition(", ")[2]]
    target = f"{url.partition('#')[0]}#{query}&open=target"
    return [
        *(
            Target(f"{name}, {it}", url, f"#{it}-slider", f'[data-mark="row-{rows}"]')
            for it in sliders
        ),
        Target(f"{name}, threshold", target, "#at-slider", '[data-mark="threshold-line"]'),
    ]


def main() -> None:
    options, peers = drag_options(__doc__)

    def chosen(name: str, url: str) -> list[Target]:
        return [each for each in drags(name, url) if re.search(options.only, each.name)]

    with ExitStack() as stack:
        server, targets = stack.enter_context(Server()), []
        for name, (query, *_) in TABLES.items():
            targets += chosen(f"served, {name}", f"{server.url}#{query}")
            if chosen(f"exported, {name}", ""):
                folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
                export(folder, query, layout())
                targets += chosen(f"exported, {name}", stack.enter_context(StaticHost(folder)).url)
        asyncio.run(measure(targets + peers, options.runs, options.slowdowns, options.seconds))


if __name__ == "__main__":
    main()
