"""The view or lesson that a copy opens on."""

from dataclasses import replace

from core.lessons import lesson_problems, without_view
from core.state.link import read_link, write_link


def tidied(query: str) -> tuple[str, list[str]]:
    """The query as it is handed out, and anything that is wrong with it."""
    view, problems = read_link(query)
    # Step 0 is a lesson that is still being written.
    view = replace(view, student="", step=view.step or 1)
    causes = [each.message for each in problems] + lesson_problems(view)
    return without_view(write_link(view)), causes
