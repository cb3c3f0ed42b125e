"""Reading the command's --link."""

from difflib import get_close_matches

from core.state.link import NAMES, names_in, query_in
from delivery.export.error import ExportError
from delivery.export.portable.home import tidied


def home_of(link: str) -> str:
    """The tidy query of a query or a whole address."""
    query = query_in(link)
    if unknown := names_in(query) - {*NAMES}:
        near = get_close_matches(min(unknown).lower(), NAMES, n=1)
        advice = f"Did you mean “{near[0]}”?" if near else "Write it like h=14&t=6."
        raise ExportError(f"The link cannot be used. “{min(unknown)}” is no parameter. {advice}")
    home, problems = tidied(query)
    if problems:
        raise ExportError("The link cannot be used. " + "\n".join(problems))
    return home
