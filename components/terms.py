"""Terms: what the words on the screen mean."""

from dash import html

from components.controls import drawer
from components.slots import words
from core.words.heading import GLOSSARY


def layout() -> html.Aside:
    entries = [part for term, line in GLOSSARY.items() for part in (html.Dt(term), html.Dd(line))]
    return drawer("terms", words("Terms"), html.Dl(entries))
