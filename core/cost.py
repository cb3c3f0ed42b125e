"""Whether a request is large enough to hold up other users, judged without doing its work."""

from core.engine import checked
from core.lessons import opened
from core.state.link import read_link
from core.tabs.sections import SECTIONS

_MANY_ROWS = 60
"""Each open section counts the rows once more."""
_MANY_DRAGGED_ROWS = 8
"""Frames answer the table at every stop of a slider."""
_MANY_VARIED_STEPS = 10
_LONG_TEXT = 4_000
_MANY_ROW_DRAWS = 200_000


def is_costly(request: object) -> bool:
    asked = checked(request)
    link, pasted = asked["link"], asked["paste"]["text"] if "paste" in asked else ""
    if len(link) + len(pasted) > _LONG_TEXT or max(map(pasted.count, "\r\n")) > _MANY_ROWS:
        return True
    view, _ = read_link(link)
    if view.lesson.count("vary") > _MANY_VARIED_STEPS:
        return True
    if view.lesson:
        view, _ = read_link(opened(link))
    if view.tab != "lawyers" or "paste" in asked:
        return False
    rows = len(view.records)
    if set(asked.get("frames", ())) - {"messages", "lesson"}:
        return rows > _MANY_DRAGGED_ROWS
    simulated = "simulation" in view.sections or "download" in asked
    long_simulation = simulated and rows * view.draws > _MANY_ROW_DRAWS
    many_worlds = rows * view.worlds > _MANY_ROW_DRAWS
    return (
        long_simulation
        or many_worlds
        or rows * (1 + sum(bool(SECTIONS[name].fill) for name in view.sections)) > _MANY_ROWS
    )
