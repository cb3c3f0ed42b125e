"""The part of the Lessons drawer that writes a lesson. A control's name is a part of its text."""

from dash import html
from dash.development.base_component import Component

from components.controls import Input, button, row
from components.slots import attributes, words
from core.lessons.questions import COMPUTED
from core.lessons.written import MOST_TRIES
from core.state.limits import MAX_QUESTION_LENGTH, MAX_STEPS, MAX_TITLE_LENGTH


def layout() -> list[Component]:
    name = Input(type="text", id="editor-name", name="name", dir="auto", maxLength=MAX_TITLE_LENGTH)
    counts = [html.Option(str(count + 1), value=str(count + 1)) for count in range(MOST_TRIES)]
    tries = html.Select(counts, id="editor-tries", name="tries")
    own = [
        html.Div(
            [_labelled(words("Name"), name), _labelled(words("Tries"), tries)], id="editor-head"
        ),
        html.Div(id="editor-before"),
        _step(),
        html.Div(id="editor-after"),
    ]
    link = Input(type="text", id="editor-link", readOnly="", aria_label=words("The lesson’s link"))
    share = [
        html.P(id="editor-copies", role="status"),
        html.P(
            words("Your link, with the answers. Share has the one for students."), className="note"
        ),
        row(link, button(words("Copy"), "copy-lesson")),
        row(
            button(words("Download the lesson"), "download-lesson"),
            button(words("View as a student"), "view-as-student"),
            button(words("Begin a new lesson"), "new-lesson"),
        ),
    ]
    return [
        html.H3(words("Your own lesson")),
        html.Div(own, id="editor-own"),
        button(
            words("Add this view as a step"), "add-step",
            id="editor-add", data_most=MAX_STEPS, data_once="",
        ),
        html.P(id="editor-status", role="status", className="note"),
        html.Div(share, id="editor-share"),
        _shelf(),
    ]  # fmt: skip


def _shelf() -> html.Div:
    chooser = Input(type="file", id="shelf-file", hidden="", aria_label=words("Lesson file"))
    parts = [
        html.H3(words("Your lessons")),
        html.Ul(id="shelf-list"),
        html.P(id="shelf-status", role="status", className="note"),
        row(button(words("Open a lesson file"), "open-lesson-file"), chooser),
        html.Div(id="shelf-mistakes", role="alert", className="problems"),
    ]
    return html.Div(parts, id="shelf", className="unless-embedded")


def _step() -> html.Div:
    def lines(name: str, most: int | None = MAX_QUESTION_LENGTH) -> html.Textarea:
        return html.Textarea(id=f"editor-{name}", name=name, dir="auto", rows=2, maxLength=most)

    def box(name: str, **others: object) -> Input:
        return Input(type="text", id=f"editor-{name}", name=name, **others)

    def tick(name: str, label: str) -> html.Label:
        control = Input(type="checkbox", id=f"editor-{name}", name=name)
        return html.Label([control, label], className="field", **attributes(data_optional=""))

    def menu(name: str, *options: html.Option) -> html.Select:
        return html.Select(list(options), id=f"editor-{name}", name=name)

    asks = [
        html.Option(title.text, value=name, **attributes(data_tab=tab))
        for tab, kinds in COMPUTED.items()
        for name, (_, title) in kinds.items()
    ]
    nothing, *own = (
        html.Option(words("Nothing"), value=""),
        html.Option(words("One of my choices"), value="choice"),
        html.Option(words("A number of my own"), value="number"),
    )
    within = box("within", placeholder=words("automatic"))
    return html.Div(
        [
            _labelled(words("Prompt"), lines("prompt")),
            _labelled(words("Ask for"), menu("ask", nothing, *asks, *own)),
            _labelled(words("Row"), menu("of"), data_optional=""),
            _labelled(words("Area below it"), box("area"), data_optional=""),
            _labelled(words("Right answer"), box("answer"), data_optional=""),
            _labelled(words("Margin"), within, data_optional=""),
            _labelled(words("Choices, one a line"), lines("choice", None), data_optional=""),
            _labelled(words("Right choice"), menu("right"), data_optional=""),
            html.P(id="editor-asked", className="note"),
            html.P(id="editor-problem", className="problems", role="alert"),
            tick("hide", words("Hide the estimates at first")),
            _labelled(words("Hint"), lines("hint"), data_optional=""),
            _labelled(words("Explanation, shown afterwards"), lines("note")),
            tick("vary", words("Vary the counts by student")),
            html.P(id="editor-unvaried", role="alert"),
            html.Ol(
                id="editor-versions", className="note", **attributes(aria_label=words("Versions"))
            ),
            row(
                button(words("Start here"), "try-step"),
                button(words("Open its view"), "open-step"),
                button(words("Replace with this view"), "replace-step"),
                button(words("Move up"), "move-step", value="-1"),
                button(words("Move down"), "move-step", value="1"),
                button(words("Remove"), "remove-step"),
            ),
        ],
        id="editor-form",
        className="panel",
    )


def _labelled(label: str, control: Component, **others: object) -> html.Div:
    title = html.Label(label, htmlFor=getattr(control, "id", None) or control.attributes["id"])  # type: ignore[attr-defined]
    return html.Div([title, control], className="labelled", **attributes(**others))
