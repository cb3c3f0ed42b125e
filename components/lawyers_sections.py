"""The sections under the table. Each has its words on the left and its evidence on the right."""

from dash import html
from dash.development.base_component import Component

from components import slots
from components.controls import box, button, menu, prior_controls, row
from components.lawyers_handles import own_figure
from components.slots import attributes, words
from core.state.limits import MAX_SEED

_TITLES = {
    "difference": words("Better by how much?"),
    "estimates": words("Why the mean?"),
    "dominance": words("Playing safe"),
    "integral": words("Integral"),
    "simulation": words("Simulation"),
    "classical": words("Other methods"),
}
_METHODS = {
    "bayes": words("Bayesian posterior"),
    "confidence": words("Confidence distribution"),
    "normal": words("Normal approximation"),
}


def layout() -> list[Component]:
    buttons = [
        button(
            title, "section", value=name, className="quiet",
            aria_expanded="false", aria_controls=f"{name}-section",
        )
        for name, title in _TITLES.items()
    ]  # fmt: skip
    panels = [
        html.Section(
            [
                html.H3(_TITLES[name], className="when-printed"),
                html.Div(said, className="words"),
                html.Div(evidence, className="evidence"),
            ],
            id=f"{name}-section",
            hidden=True,
            **attributes(data_section=name, aria_label=_TITLES[name]),
        )
        for name, (said, evidence) in _halves().items()
    ]
    assumption = slots.steady(slots.text("assumption", html.P), "assumption note")
    line = row(*buttons, assumption, className="section-buttons")
    return [line, html.Div(panels, className="sections")]


def _halves() -> dict[str, tuple[list[Component], list[Component]]]:
    return {
        "difference": (
            [
                menu(words("Against"), {"": words("the runner-up")}, data_field="against"),
                slots.paragraphs("difference"),
                slots.grid("loss", words("Expected loss")),
                slots.paragraphs("loss", "note"),
            ],
            [slots.figure("difference")],
        ),
        "estimates": (
            [slots.paragraphs("estimates")],
            [slots.grid("estimates", words("Mode, median and mean"))],
        ),
        "dominance": (
            [slots.grid("dominance", words("Dominance")), slots.paragraphs("dominance")],
            [slots.figure("running-area"), slots.paragraphs("running-area", "note")],
        ),
        "integral": (
            [
                slots.formula("integral"),
                html.P(id="gathered", className="computed"),
                slots.paragraphs("integral", "note"),
                slots.grid("integral", words("Distribution of θ")),
            ],
            [html.Div(own_figure("integral", "computed"), className="plot")],
        ),
        "simulation": (
            [
                slots.text("scores", html.P, className="computed"),
                slots.grid("simulation", words("Simulation results")),
                row(
                    menu(words("Row"), {"": words("the leader")}, data_field="simulate"),
                    box(words("Draws"), "draws", keyboard="numeric", className="wide"),
                    box(words("Seed"), "seed", keyboard="numeric"),
                    button(words("Run again"), "run-again", data_limit=MAX_SEED),
                ),
                slots.paragraphs("simulation", "note"),
            ],
            [slots.figure("scores"), slots.figure("convergence")],
        ),
        "classical": (
            [
                slots.text("closing-question", html.P, className="asked"),
                slots.paragraphs("classical"),
                row(menu(words("Method"), _METHODS, data_field="method"), prior_controls()),
            ],
            [
                slots.grid("classical", words("The methods compared")),
                slots.paragraphs("methods", "note"),
            ],
        ),
    }
