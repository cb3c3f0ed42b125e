"""The answers that travel in the page, so that a first visit needs no engine."""

import json
import re
from difflib import get_close_matches
from typing import Any
from urllib.parse import parse_qsl, urlencode

from core.engine import answer_for
from core.state.parameters import PARAMETERS
from delivery.export.error import ExportError

MOST_BYTES = 300_000
"""For all the answers, as a host that does not compress would send them. The first always goes."""

_KNOWN = (*PARAMETERS, "row")
_ADDRESS = re.compile(r"[^=?#]*[?#]+|\w+://[^?#]*[?#]*")


def given(link: str) -> dict[str, Any]:
    """For assets/page/given.js."""
    first = answer_for(_query_of(link))
    if first["problems"]:
        causes = "\n".join(each["message"] for each in first["problems"])
        raise ExportError(f"The link cannot be used. {causes}")
    home = first["link"]
    other = "coin" if first["fields"]["tab"] == "lawyers" else "lawyers"
    likely = [_with(home, hide=""), _with(home, tab=other), _with(home, tab="coin", guess="0.5")]
    # The default view, which Textbook and Reset lead to, and the same two steps from it.
    likely += ["", "tab=lawyers", "guess=0.5"]
    answers, size = {home: first}, len(json.dumps(first))
    for each in (answer_for(query) for query in likely):
        if each["link"] not in answers and size + len(json.dumps(each)) <= MOST_BYTES:
            answers[each["link"]] = each
            size += len(json.dumps(each))
    return {"home": home, "answers": [{"link": k, "answer": v} for k, v in answers.items()]}


def _query_of(link: str) -> str:
    """Of a whole address too. A long link's query follows "#"."""
    query = link.strip().replace("&amp;", "&")
    if address := _ADDRESS.match(query):
        query = query[address.end() :].replace("#", "&")
    for name, _ in parse_qsl(query, keep_blank_values=True):
        # The page overlooks these, but here a slip would be published unnoticed.
        if name not in _KNOWN:
            near = get_close_matches(name.lower(), _KNOWN, n=1)
            advice = f"Did you mean “{near[0]}”?" if near else "Write it like h=14&t=6."
            raise ExportError(f"The link cannot be used. “{name}” is no parameter. {advice}")
    return query


def _with(query: str, **changes: str) -> str:
    kept = [pair for pair in parse_qsl(query, keep_blank_values=True) if pair[0] not in changes]
    return urlencode([*changes.items(), *kept])
