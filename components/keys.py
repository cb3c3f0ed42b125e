"""The single keys for a lecture. Each is also a button, which is how the page lists them."""

from dash import html

from components.controls import button, row

_KEYS = (
    ("H", "head", "head", "One more head"),
    ("T", "tail", "tail", "One more tail"),
    ("R", "reset", "reset", "Reset to no flips"),
    ("M", "hide", "hide markers", "Hide the markers, so that the class can guess"),
    ("N", "reveal", "reveal next", "Reveal the next marker"),
    ("P", "pin", "pin curve", "Pin this curve as a reference"),
    ("U", "unpin", "unpin", "Remove the pinned curve"),
)


def buttons(className: str = "") -> html.Div:
    return row(*(key_button(*key) for key in _KEYS), className=f"keys {className}")


def key_button(key: str, action: str, label: str, hint: str, className: str = "") -> html.Button:
    return button(
        [html.Kbd(key), " ", label], action, title=hint, aria_keyshortcuts=key, className=className
    )
