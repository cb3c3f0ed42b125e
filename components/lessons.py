"""Lessons: the step above the figure, the drawer that writes one, and the sheet that prints it."""

from dash import html
from dash.development.base_component import Component

from components import lesson_editor
from components.controls import Input, button, drawer, glyph, row
from components.slots import attributes, words
from core.state.limits import MAX_STUDENT_LENGTH


def bar() -> html.Section:
    """assets/lessons/bar.js fills it, and its `data-stage` decides which parts show."""
    prompt = html.H2(
        id="lesson-prompt",
        dir="auto",
        tabIndex=-1,
        **attributes(aria_describedby="lesson-count lesson-asked"),
    )
    feedback = [
        html.B(id="lesson-verdict"),
        html.Span(id="lesson-solution"),
        html.Span(id="lesson-note", dir="auto"),
    ]
    moved = [
        html.Span(words("The figure no longer shows this step’s counts.")),
        button(words("Bring them back"), "restore-counts"),
    ]
    body = [_question(), html.P(feedback, id="lesson-feedback"), row(*moved, className="moved")]
    return html.Section(
        [
            prompt,
            html.Div(body, className="body"),
            html.P(id="lesson-problems", className="problems", role="alert"),
            _moves(),
        ],
        id="lesson",
        hidden=True,
        **attributes(aria_label=words("The lesson")),
    )


def _question() -> html.Div:
    asked = [
        html.Span(id="lesson-given", className="note unless-projecting"),
        html.Span(id="lesson-question"),
    ]
    named = attributes(aria_label=words("Your answer"), aria_describedby="lesson-complaint")
    entry = [
        # The decimal keyboard of a phone has no "/" or "%".
        Input(
            type="text", id="lesson-answer", placeholder=words("Your answer"), dir="ltr", **named
        ),
        html.Div(id="lesson-choices", className="choices", role="radiogroup", **named),
        button(words("Check"), "check-answer", className="primary"),
        button(words("Show the answer"), "give-up", className="quiet unless-projecting"),
    ]
    complaint = html.P(id="lesson-complaint", className="problems", role="alert")
    return html.Div([html.P(asked, id="lesson-asked"), row(*entry), complaint], id="lesson-ask")


def _moves() -> html.Div:
    return html.Div(
        [
            button(words("Start"), "start-lesson", id="lesson-start"),
            button(words("Back"), "previous-step", id="lesson-back"),
            html.Span(id="lesson-count", className="note"),
            button(words("Next"), "next-step", id="lesson-next"),
            button(
                glyph("M6 6l12 12M18 6L6 18"), "leave-lesson", id="lesson-leave", className="icon",
                aria_label=words("Leave the lesson"), title=words("Leave the lesson"),
            ),
        ],
        className="moves unless-printed",
    )  # fmt: skip


def panel() -> html.Aside:
    def ready(name: str, title: str, about: str) -> html.Button:
        label = [html.B(title), html.Span(about, className="note")]
        return button(label, "start-lesson", value=name, className="ready")

    student = Input(type="text", id="sheet-student", className="wide", maxLength=MAX_STUDENT_LENGTH)
    which = [
        html.Option(words("Your own lesson"), value=""),
        html.Option(words("Homework"), value="homework"),
        html.Option(words("A ten-minute tour"), value="tour"),
    ]
    paper = [
        html.H3(words("On paper")),
        row(
            html.Select(
                which, id="sheet-lesson", **attributes(aria_label=words("Lesson to print"))
            ),
            html.Label([words("Student ID"), student], className="field"),
        ),
        html.P(id="sheet-zeros", role="status", className="note"),
        row(
            button(words("Worksheet"), "sheet", value="worksheet"),
            button(words("Key"), "sheet", value="key"),
        ),
    ]
    return drawer(
        "lessons",
        words("Lessons"),
        ready("tour", words("A ten-minute tour"), words("A lecture, to project")),
        ready("homework", words("Homework"), words("Checked questions, with counts of your own")),
        *lesson_editor.layout(),
        html.Div(paper, id="lessons-paper"),
    )


def sheet() -> Component:
    tools = row(
        button(words("Print"), "print-sheet", className="primary"),
        html.Span(id="sheet-status", role="status", className="note"),
        button(words("Close"), "close-sheet", className="quiet"),
        className="unless-printed",
    )
    private = html.P(
        words("Its codes work only on this computer. Print it from a copy that students can open."),
        className="when-private caution unless-printed",
        hidden=True,
    )
    return html.Dialog(
        [tools, private, html.Div(id="sheet-paper")],
        id="sheet",
        **attributes(aria_labelledby="sheet-title"),
    )
