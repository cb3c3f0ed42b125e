"""The pages that the browser benchmarks compare: ours, served and exported, and any peer."""

import argparse
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from components.page import layout
from delivery.export import export
from scripts.server import Server
from scripts.static import StaticHost


class Target(NamedTuple):
    name: str
    url: str
    slider: str = "#h-slider"
    curve: str = '[data-mark="posterior"]'
    opener: str = ""
    """What to click to bring the slider into view."""


def read_options(description: str | None) -> tuple[int, list[Target]]:
    """How many runs to make, and the peer if one was given."""
    options, peers = parse_options(argparse.ArgumentParser(description=description))
    return options.runs, peers


def parse_options(parser: argparse.ArgumentParser) -> tuple[argparse.Namespace, list[Target]]:
    """The common options, beside those that the parser has already."""
    parser.add_argument("--url", help="another page, to measure in the same run")
    parser.add_argument("--slider", help="the CSS selector of its slider")
    parser.add_argument("--curve", help="the CSS selector of its curve's SVG path")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    peer = (options.url, options.slider, options.curve)
    if any(peer) and not all(peer):
        parser.error("--url, --slider and --curve go together")
    return options, [Target("other page", *peer)] if options.url else []


@contextmanager
def our_pages() -> Iterator[tuple[str, str]]:
    """The addresses of the server, and of the exported folder on a host that does not compress."""
    with tempfile.TemporaryDirectory() as folder:
        export(Path(folder), "", layout())
        with Server() as server, StaticHost(Path(folder)) as host:
            yield server.url, host.url
