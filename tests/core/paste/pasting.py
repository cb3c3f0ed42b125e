"""Pasting as the page does."""

from core.paste import pasted
from core.state.link import read_link
from core.state.view import View


def reply(text, **plan):
    return pasted(View(), {"text": text, "plan": plan or None})


def at_once(text, view=None):
    said = pasted(view or View(), {"text": text})
    assert "link" in said, said
    return read_link(said["link"])[0]


def accepted(text, view=None, **plan):
    said = pasted(view or View(), {"text": text, "plan": plan | {"accepted": True}})
    assert "link" in said, said["problem"]
    return read_link(said["link"])[0]


def rows(view):
    return "; ".join(f"{name} {wins}/{trials}".strip() for name, wins, trials in view.records)
