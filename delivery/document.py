"""What differs between one visit's document and another's. It needs only `core`."""

import json
import re
from collections.abc import Mapping
from html import escape
from typing import Any
from urllib.parse import parse_qsl

from core.language import Language
from core.state.link import read_link
from core.state.parameters import BY_SCOPE, PARAMETERS
from core.words.heading import PRODUCT

_PLACE = re.compile(r"\{%(\w+)%\}")
_VIEW_NAMES = {*PARAMETERS, "row"} - {*BY_SCOPE["page"], "lang"}


def with_parts(template: str, **parts: str) -> str:
    """In one pass, so that no part is read as a template. Other places stay for later."""
    return _PLACE.sub(lambda place: parts.get(place[1], place[0]), template)


def filled(template: str, given: Mapping[str, Any], tail: str = "") -> str:
    """`given` reaches assets/base/given.js. `tail` is HTML to put after the page's script."""
    link = given["home"] or given["asked"]
    answer = given["answers"][0]["answer"] if given["answers"] else {}
    view, _ = read_link(link)
    say = view.say
    # A lesson's counts may be varied for each student, which only the page can do.
    summary = None if view.lesson else answer.get("summary")
    # One exported file answers every link, so its title can be none of theirs.
    is_copy = bool(given["home"])
    title = None if is_copy else answer.get("texts", {}).get("title")
    # With no "<" in it, no text can end the element or start a comment.
    data = json.dumps(given, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")
    description = say("Drag heads and tails, and see what the best estimate of a probability is.")
    return with_parts(
        template,
        lang=say.code,
        title=escape(title or PRODUCT),
        description=escape(description),
        fallback=_without_script(say, link, summary, is_copy),
        given=data,
        tail=tail,
    )


def _without_script(say: Language, link: str, summary: str | None, is_copy: bool) -> str:
    whole = "&".join(pair for pair in link.split("&") if pair.partition("=")[0] != "embed")
    view = (
        f'{_paragraph(summary)}<p><a href="?{escape(whole)}" target="_blank" rel="noopener">'
        f"{escape(say('Open the full page'))}</a></p>"
        + _paragraph(say("If a click does nothing, open the link in a new tab."))
    )
    needs = _paragraph(say("This page needs JavaScript."))
    # A copy never learns which link was opened, nor a server what follows "#".
    if is_copy:
        needs += _paragraph(
            say("If this is a course site’s preview, download the file and open it.")
        )
        name = say("The view that this copy was saved with")
    elif _VIEW_NAMES.isdisjoint(name for name, _ in parse_qsl(link)):
        name = say("The default view")
    else:
        return needs + view
    return f"{needs}<details><summary>{escape(name)}</summary>{view}</details>"


def _paragraph(text: str | None) -> str:
    return f"<p>{escape(text)}</p>" if text else ""
