"""The forms of "Save a copy". The scripts in assets/publish/ make them work."""

from dash import html
from dash.development.base_component import Component

from components.controls import button
from components.slots import attributes, words

_PROGRAM = "best-estimates" if __name__.startswith("best_estimates") else ".venv/bin/python app.py"
_FORMS = {
    "file": (words("One file"), words("Opens with a double click, and needs no network.")),
    "folder": (words("Zipped folder"), words("For a web host, and for embeds.")),
    "package": (
        words("Course package"),
        words(
            "SCORM 1.2, for a course site. It reports a lesson’s marks. Under 1 MB for most "
            "lessons, and about 8 MB if it needs the calculator."
        ),
    ),
    "homework": (
        words("Homework package"),
        words("The same for the built-in homework, whatever is open. Under 1 MB."),
    ),
}


def layout() -> list[Component]:
    command = [
        html.Label(
            words("This page is on a server. To make the copy, run:"), htmlFor="share-command"
        ),
        html.Textarea(
            id="share-command", readOnly="readOnly", rows=3, **attributes(data_program=_PROGRAM)
        ),
        button(words("Download the lesson"), "download-lesson"),
    ]
    saving = [
        html.P(role="status"),
        html.Progress(hidden=True, **attributes(aria_label=words("Progress"))),
    ]
    forms = [
        *(part for name, texts in _FORMS.items() for part in _form(name, *texts)),
        html.Div(command, id="by-command", hidden=True),
        html.Div(saving, id="saving"),
    ]
    opener = button(words("Save a copy"), "forms", aria_expanded="false", aria_controls="forms")
    return [html.Div([opener, html.Div(forms, id="forms", hidden=True)], id="publish")]


def _form(name: str, title: str, use: str) -> tuple[html.Button, html.Span]:
    choice = button(title, "form", value=name, aria_describedby=f"use-of-{name}", data_once="")
    return choice, html.Span(use, id=f"use-of-{name}")
