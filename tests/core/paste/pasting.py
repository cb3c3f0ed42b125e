"""Pasting as the page does."""

from core.paste import pasted
from core.state.view import View


def preview(text, **plan):
    return pasted(View(), {"text": text, "plan": plan})


def rows(text, **plan):
    """What Use table would apply, or None."""
    parameters = preview(text, **plan).get("parameters")
    return parameters and "; ".join(" ".join(it.rsplit(":", 1)).strip() for it in parameters["row"])


def choices(text, **plan):
    asked = preview(text, **plan).get("questions", {})
    return [choice for question in asked.values() for choice in question]


def chosen(text, words, **plan):
    """The plan after choosing the first answer that says this."""
    return plan | next(it["plan"] for it in choices(text, **plan) if it["text"] == words)


def left_out(text, **plan):
    return [number for number, _, tick in preview(text, **plan)["grid"]["lines"] if not tick]
