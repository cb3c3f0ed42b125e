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
    box, choices, complaint, feedback = answer_parts("lesson", "lesson-complaint")
    asked = [
        html.Span(id="lesson-given", className="note unless-projecting"),
        html.Span(id="lesson-question"),
    ]
    check = button(words("Check"), "check-answer", className="primary")
    give_up = button(words("Show the answer"), "give-up", className="quiet unless-projecting")
    ask = [html.P(asked, id="lesson-asked"), row(box, choices, check, give_up), complaint]
    moved = [
        html.Span(words("The figure no longer shows this step’s counts.")),
        button(words("Bring them back"), "restore-counts"),
    ]
    body = [
        html.Div(ask, id="lesson-ask", className="row"),
        feedback,
        row(*moved, className="moved"),
    ]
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


def answer_parts(page: str, described_by: str, className: str = "") -> list[Component]:
    """For assets/lessons/answer-box.js: a box, choices, a complaint, and feedback of this class."""
    label = words("Your answer")
    named = attributes(aria_label=label, aria_describedby=described_by)
    feedback = [html.B(), html.Span(dir="auto"), html.Span(dir="auto")]
    return [
        # The decimal keyboard of a phone has no "/" or "%".
        Input(type="text", id=f"{page}-answer", placeholder=label, dir="ltr", **named),
        html.Div(id=f"{page}-choices", className="choices", role="radiogroup", **named),
        html.P(id=f"{page}-complaint", className="problems", role="alert"),
        html.P(feedback, id=f"{page}-feedback", className=className, tabIndex=-1),
    ]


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
        className="row moves unless-printed",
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
