"""A Dash app whose page arrives drawn, with its first answer. Dash's scripts load only if needed.

They are several times the page's size, and the stock layout needs none. Add a `dcc`
component or a callback, and they come along: see assets/transport/dash.js.
"""

import base64
import gzip
import hashlib
import re
import string
from dataclasses import replace
from functools import cache, cached_property, lru_cache, partial
from typing import Any
from urllib.parse import quote, urlsplit

from dash import Dash, dcc
from flask import Response, request
from plotly.io.json import to_json_plotly
from werkzeug.exceptions import NotFound
from werkzeug.http import generate_etag

from core import engine
from core.cost import is_costly
from core.protocol import Answer, Shipment
from core.state.link import on_tab, read_link, write_link
from core.state.view import View
from delivery.guard import guard
from delivery.page import Page
from delivery.turns import Turns

_PACKING = 4
"""Past this level, the time to pack the page outweighs the time saved in sending it."""


class PrerenderedDash(Dash):
    def __init__(self, name: str, **options: Any) -> None:
        # If asgiref happened to be installed, Dash would start a thread for every callback.
        options.setdefault("use_async", False)
        # The page has the assets inline, and the browser's title is its own to set.
        super().__init__(
            name, update_title=None, include_assets_files=False, compress=True, **options
        )
        self.server.config["COMPRESS_LEVEL"] = _PACKING
        # A class that opens one link shares one document.
        self._documents: Turns[tuple[bytes, bytes, str]] = Turns(kept=32)
        # What `Dash.index` makes is only the end of the page.
        self.index_string = "{%css%}{%app_entry%}{%config%}{%scripts%}{%renderer%}"
        self.renderer = "best_estimates.startRenderer();"
        guard(self)

    @cached_property
    def page(self) -> Page:
        """Made at the first request, by when every callback has been added."""
        return Page(self.get_layout(), in_callbacks=self._ids_in_callbacks())

    def index(self, *_: Any, path: str = "", **__: Any) -> Response:
        if path:
            raise NotFound
        link = quote(request.query_string, safe=string.punctuation)
        tail = super().index() if self._needs_renderer() else ""  # type: ignore[no-untyped-call]
        plain, packed, tag = self._documents.take(
            None if tail else link, partial(self._document, link, tail)
        )
        takes_gzip = request.accept_encodings["gzip"] > 0
        response = Response(packed if takes_gzip else plain, mimetype="text/html")
        if takes_gzip:
            response.content_encoding = "gzip"
        response.headers["Content-Security-Policy"] = self._policy()
        response.cache_control.no_cache = True
        response.set_etag(tag, weak=True)
        response.make_conditional(request)
        return response

    def serve_layout(self) -> Response:
        """Only the islands, each in a component that draws it at its place in the page."""
        islands = [
            {
                "namespace": "best_estimates",
                "type": "Island",
                "props": {"place": f"island-{number}", "children": island},
            }
            for number, island in enumerate(self.page.islands)
        ]
        return Response(to_json_plotly(islands), mimetype="application/json")

    def _document(self, link: str, tail: str) -> tuple[bytes, bytes, str]:
        """Plain and packed, with one tag for both."""
        given = {
            "answers": self._first_answers(link),
            "asked": link,
            "home": "",
            "callback": f"{self.config.requests_pathname_prefix}_dash-update-component",
        }
        plain = self.page.html(given, tail).encode()
        return plain, gzip.compress(plain, _PACKING, mtime=0), generate_etag(plain)

    def _first_answers(self, link: str) -> list[Shipment]:
        """Without one, the page asks for itself, and can say why it has to wait."""
        asked = {"link": link}
        try:
            if is_costly(asked):
                return []
            first = engine.shipment(link)
            if first["answer"]["fields"]["tab"] == "coin":
                return [first]
            # The coin is dragged without the server, so it should open without it too.
            view = read_link(first["link"])[0]
            alone = replace(view, records=View.records, unread=(), lesson="")
            coin = write_link(on_tab(alone, "coin"))
            return [first, {"link": coin, "answer": _coin_answer(coin), "frames": {}}]
        except Exception:
            self.server.logger.exception("No answer to ?%s", link)
            return []

    def _ids_in_callbacks(self) -> set[str]:
        ids = set()
        for callback in self._callback_list:
            ids |= {each["id"] for each in callback["inputs"] + callback["state"]}
            # Several outputs are written "..a.children...b.figure..".
            outputs = callback["output"].strip(".").split("...")
            ids |= {each.rpartition(".")[0] for each in outputs}
        return ids

    def _needs_renderer(self) -> bool:
        only_stores = all(isinstance(each, dcc.Store) for each in self.page.islands)
        return not only_stores or len(self._callback_list) > 1 or bool(self._external())

    def _external(self) -> list[str]:
        """The origins of any external scripts and stylesheets."""
        files = [*self.config.external_scripts, *self.config.external_stylesheets]
        addresses = (f if isinstance(f, str) else f.get("src", f.get("href")) for f in files)
        return [urlsplit(address).netloc or "'self'" for address in addresses]

    def _policy(self) -> str:
        """There is no frame-ancestors, since any course page may embed the app."""
        sources = " ".join(["'self'", *self._external()])
        scripts = " ".join([*map(_hash, self.page.scripts), *self.csp_hashes()])
        # In a sandboxed frame, Safari takes 'self' to mean nothing, so the host is named too.
        host = f"http://{request.host}" if re.fullmatch(r"[\w.:-]+", request.host) else ""
        # A slide becomes a PNG by way of a blob: or data: image.
        return (
            f"default-src {sources}; connect-src {sources} {host}; script-src {sources} {scripts}; "
            f"style-src {sources} 'unsafe-inline'; img-src {sources} blob: data:; "
            "object-src 'none'; base-uri 'none'; form-action 'none'"
        )


@lru_cache(maxsize=4)
def _coin_answer(link: str) -> Answer:
    """It is the same for a whole class, whatever their tables."""
    return engine.answer_for(link)


@cache
def _hash(script: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"
