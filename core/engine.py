"""The one way from the page to `core`: a plain request in, the whole reply out."""

from collections.abc import Iterable
from typing import cast

from core.frames import FrameMaker, Frames, page_messages
from core.language import ENGLISH
from core.lessons import opened, outline
from core.lessons.file import lesson_file
from core.paste import pasted
from core.protocol import Answer, File, Refusal, Reply, Request, Shipment
from core.state.entry import InputError
from core.state.link import read_link, write_link
from core.state.parameters import PARAMETERS
from core.state.view import View
from core.tabs import coin, lawyers
from core.words.heading import PRODUCT

_TABS = {"coin": coin, "lawyers": lawyers}
_OF_ANY_VIEW: dict[str, FrameMaker] = {
    "messages": page_messages,
    "lesson": outline,
    "lessonfile": lesson_file,
}
_FRAMES = coin.FRAMES | lawyers.FRAMES | _OF_ANY_VIEW


class RequestError(ValueError):
    """The request is not one that the page could have sent."""


def answer(request: object) -> Reply:
    asked = checked(request)
    if "frames" in asked:
        return {"frames": frames_for(asked["link"], asked["frames"])}
    if "paste" in asked:
        return {"paste": pasted(read_link(asked["link"])[0], asked["paste"])}
    if "download" in asked:
        view, _ = read_link(opened(asked["link"]))
        try:
            return {"file": _file(view, asked["download"])}
        except InputError as error:
            return {"refusal": view.say(error.message)}
    return answer_for(asked["link"])


def answer_for(link: str) -> Answer:
    view, problems = read_link(opened(link))
    tab = _TABS[view.tab]
    content = tab.content(view)
    content["texts"]["title"] = view.title or PRODUCT
    translated = [] if view.language == ENGLISH else ["messages"]
    rest = {
        "handles": [*translated, *tab.handles(view)],
        "link": write_link(view, problems),
        "fields": {name: parameter.write(view) for name, parameter in PARAMETERS.items()},
        "problems": [cast(Refusal, problem._asdict()) for problem in problems],
    }
    return cast(Answer, content | rest)


def frames_for(link: str, names: Iterable[str]) -> dict[str, Frames]:
    view, _ = read_link(opened(link))
    had = {*_OF_ANY_VIEW, *coin.handles(view), *lawyers.handles(view)}
    return {name: frames for name in names if name in had and (frames := _FRAMES[name](view))}


def shipment(link: str) -> Shipment:
    """The answer, with what the page needs to show it."""
    link = opened(link)
    shown = answer_for(link)
    names = [name for name in shown["handles"] if name == "messages"]
    return {"link": link, "answer": shown, "frames": frames_for(link, [*names, "lesson"])}


def checked(request: object) -> Request:
    if not isinstance(request, dict) or not isinstance(request.get("link"), str):
        raise RequestError("link: This must be text.")
    paste, frames = request.get("paste", {"text": ""}), request.get("frames", [])
    if not (isinstance(paste, dict) and isinstance(paste.get("text"), str)):
        raise RequestError("paste: This must have a text.")
    if not isinstance(request.get("download", ""), str):
        raise RequestError("download: This must be text.")
    if not isinstance(frames, list) or len(frames) != sum(name in frames for name in _FRAMES):
        raise RequestError(f"frames: List some of {', '.join(_FRAMES)}.")
    return cast(Request, request)


def _file(view: View, name: str) -> File:
    tab = _TABS[view.tab]
    if name == "numbers":
        return {"name": f"best-estimates-{view.tab}", "text": tab.spreadsheet(view)}
    if name not in tab.SLIDES:
        raise RequestError(f"download: Use numbers, or one of {', '.join(tab.SLIDES)}.")
    return cast(File, {"name": f"best-estimates-{name}"} | tab.slide(view, name)._asdict())
