"""The view or lesson that a copy opens on."""

import re
from base64 import urlsafe_b64decode
from dataclasses import replace
from urllib.parse import parse_qsl, urlencode

from core.lessons import lesson_problems, without_view
from core.state.link import read_link, write_link


def tidied(query: str) -> tuple[str, list[str]]:
    """The query as it is handed out, and anything that is wrong with it."""
    task = dict(parse_qsl(query, keep_blank_values=True)).get("task")
    if task:
        query += "&" + urlencode({"lesson": _unpacked(task)})
    view, problems = read_link(query)
    # Step 0 is a lesson that is still being written.
    view = replace(view, student="", step=view.step or 1)
    causes = [each.message for each in problems] + lesson_problems(view)
    return without_view(write_link(view)) + ("" if task is None else "&task="), causes


def _unpacked(task: str) -> str:
    """assets/state/task.js packed it. A cut lesson says so itself."""
    text = re.split(r"[^A-Za-z0-9_-]", task)[0]
    return urlsafe_b64decode(text[: -1 if len(text) % 4 == 1 else None] + "==").decode(
        errors="replace"
    )
