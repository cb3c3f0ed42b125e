"""The `best-estimates` command."""

import argparse
import sys
import threading
import webbrowser

from a2wsgi.asgi_typing import ASGIApp
from dash import Dash

from delivery import addresses, process


def run(app: Dash, asgi: ASGIApp) -> None:
    if sys.argv[1:2] == ["export"]:
        from delivery import export

        export.main(sys.argv[2:], app.get_layout())
        return
    options = _read_options()
    host, port = addresses.claim(options.host, options.port)
    prefix = app.config.routes_pathname_prefix

    def announce() -> None:
        addresses.wait_for_page(host, port, prefix)
        own, lines = addresses.announcements(host, port, prefix)
        print(*lines, sep="\n", flush=True)
        if not options.no_browser:
            webbrowser.open(own)

    threading.Thread(target=announce, daemon=True).start()
    process.serve(asgi, host, port)


def _read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description="Serve Best Estimates.",
        epilog="For a copy that needs no server, see: %(prog)s export --help",
    )
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 shares it with the network")
    parser.add_argument("--port", type=int, default=8050, help="default: %(default)s")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    options = parser.parse_args()
    if not 0 <= options.port <= 65535:
        parser.error(f"the port must be from 0 to 65535, not {options.port}")
    return options
