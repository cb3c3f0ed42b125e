"""The student's page. It lies inert until assets/student/ puts it in the explorer's place."""

from dash import html
from dash.development.base_component import Component

from components.controls import Input, row, slider
from components.lessons import answer_parts
from components.slots import attributes, words
from core.state.limits import MAX_STUDENT_LENGTH

_MOST_SLIDERS = 4


def layout() -> Component:
    top = [
        html.H1(id="work-name", dir="auto"),
        html.Span(id="work-student", className="note", dir="auto"),
        html.Span(id="work-count", className="note"),
        _button(words("Results"), "results", "quiet", hidden=True),
    ]
    warning = [html.P(role="alert"), _button(words("Save again"), "resend")]
    return html.Template(
        [
            html.Div(top, id="work-top", role="banner"),
            html.Div(warning, id="work-warning", className="problems", hidden=True),
            html.Div(
                [html.P(id="work-trial", className="note"), _who(), _step(), _results(), _moves()],
                id="work",
                role="main",
            ),
            _confirmation(),
        ],
        id="student-page",
    )


def _button(label: str, name: str, className: str = "", hidden: bool = False) -> html.Button:
    return html.Button(label, id=f"work-{name}", type="button", className=className, hidden=hidden)


def _heading(name: str, **others: object) -> html.H2:
    named = attributes(id=f"work-{name}", dir="auto", tabIndex=-1, **others)
    return html.H2(className="headline", **named)


def _who() -> html.Div:
    box = Input(type="text", id="work-id", maxLength=MAX_STUDENT_LENGTH, dir="auto")
    return html.Div(
        [
            html.Label(words("Your student ID"), htmlFor="work-id", className="headline"),
            row(box, _button(words("Start"), "start", "primary"), className="entry"),
            html.P(words("It picks your counts. Nothing is sent anywhere."), className="note"),
            html.P(id="work-zeros", role="status"),
        ],
        id="work-who",
        hidden=True,
    )


def _step() -> html.Div:
    asked = [
        _heading("question", aria_describedby="work-count work-given"),
        html.P(id="work-given", dir="auto"),
    ]
    guess = slider("your-guess", className="guess", aria_label=words("Guess"))
    named = attributes(data_figure="step", data_own="", aria_label=words("Not drawn yet"))
    picture = [html.Div(id="work-figure", className="figure computed", role="img", **named), guess]
    sliders = [
        html.Div([html.Label(htmlFor=f"own-{n}-slider"), slider(f"own-{n}"), html.Span()])
        for n in range(_MOST_SLIDERS)
    ]
    beside = [
        html.Div(sliders, id="work-sliders"),
        html.Div(id="work-target"),
        _button(words("Back to this step’s counts"), "restore", "quiet"),
        html.Div(id="work-table", className="grid", role="group", tabIndex=0,
                 **attributes(aria_labelledby="work-question")),
        _button(words("Draw 1,000 worlds"), "worlds"),
        html.P(id="work-reading", role="status"),
        html.Div(id="work-meter", **attributes(aria_hidden="true")),
        *_entry(),
    ]  # fmt: skip
    parts = [
        html.Div(asked, id="work-asked"),
        html.Div(id="work-sections", className="sections when-lawyers"),
        html.Div(picture, id="work-plot"),
        html.Div(beside, id="work-beside"),
    ]
    return html.Div(parts, id="work-step", hidden=True)


def _entry() -> list[Component]:
    box, choices, complaint, feedback = answer_parts("work", "work-terms", "panel")
    return [
        choices,
        feedback,
        row(box, _button(words("Check"), "check", "primary"), className="entry"),
        complaint,
        html.P(id="work-terms", className="note"),
        row(
            _button(words("Hint"), "hint", "quiet"),
            _button(words("Show the answer"), "give-up", "quiet"),
        ),
        html.P(id="work-advice", dir="auto", role="status"),
        _button(words("Try again"), "again", "primary"),
        _button(words("Reveal"), "reveal"),
    ]


def _results() -> html.Div:
    return html.Div(
        [
            _heading("score", aria_describedby="work-kept"),
            html.P(id="work-kept", className="note"),
            row(
                _button(words("Download"), "download"),
                _button(words("Print"), "print"),
                _button(words("Change ID"), "change", "quiet"),
                className="unless-printed",
            ),
            html.Ol(id="work-list"),
        ],
        id="work-summary",
        hidden=True,
    )


def _moves() -> html.Div:
    moves = [
        _button(words("Back"), "back"),
        _button(words("Next"), "next"),
        _button(words("Finish"), "finish", "primary"),
    ]
    return html.Div(moves, id="work-moves", className="unless-printed", hidden=True)


def _confirmation() -> html.Dialog:
    answers = row(_button(words("Go back"), "no", "primary"), _button("", "yes"))
    named = attributes(aria_labelledby="work-doubt")
    return html.Dialog([html.P(id="work-doubt"), answers], id="work-confirm", **named)
