"""Reading the command's --link."""

import re
from difflib import get_close_matches
from urllib.parse import parse_qsl

from core.state.parameters import PARAMETERS
from delivery.export.error import ExportError
from delivery.export.portable.home import tidied

_KNOWN = (*PARAMETERS, "row", "task")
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
    home, problems = tidied(query)
    if problems:
        raise ExportError("The link cannot be used. " + "\n".join(problems))
    return home
