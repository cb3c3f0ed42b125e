"""The view that a copy opens on."""

import re
from difflib import get_close_matches
from urllib.parse import parse_qsl

from core.state.link import read_link, write_link
from core.state.parameters import PARAMETERS
from delivery.export.error import ExportError

_KNOWN = (*PARAMETERS, "row")
_ADDRESS = re.compile(r"[^=?#]*[?#]+|\w+://[^?#]*[?#]*")


def home_of(link: str) -> str:
    """The tidy query of a query or a whole address. A long link's query follows "#"."""
    query = link.strip().replace("&amp;", "&")
    if address := _ADDRESS.match(query):
        query = query[address.end() :].replace("#", "&")
    for name, _ in parse_qsl(query, keep_blank_values=True):
        # The page overlooks these, but here a slip would be published unnoticed.
        if name not in _KNOWN:
            near = get_close_matches(name.lower(), _KNOWN, n=1)
            advice = f"Did you mean “{near[0]}”?" if near else "Write it like h=14&t=6."
            raise ExportError(f"The link cannot be used. “{name}” is no parameter. {advice}")
    view, problems = read_link(query)
    if problems:
        causes = "\n".join(each.message for each in problems)
        raise ExportError(f"The link cannot be used. {causes}")
    return write_link(view)
