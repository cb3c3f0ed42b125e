"""The Lawyers tab's figures as slides, each titled with its result."""

from dataclasses import replace

from core.figures import style
from core.figures.plot import label
from core.figures.pull import pull_figure
from core.figures.row_axes import row_pens
from core.language import Message
from core.numbers.decision import Decision, decide
from core.state.entry import InputError
from core.state.view import View
from core.tabs.content import Slide
from core.tabs.lawyers_plots import plots
from core.tabs.sections import SECTIONS, section_content
from core.words import advice, no_verdict, threshold
from core.words.columns import short_names
from core.words.results import headings
from core.words.terms import method_name

_PLOTS = {"densities": Message("Densities"), "cdfs": Message("CDFs")}
_OF_SECTIONS = {
    part.name: (name, part.title)
    for name, section in SECTIONS.items()
    for part in section.parts
    if part.kind in ("figure", "plot") and part.title.text
}
SLIDES = (
    _PLOTS
    | {"pull": Message("The pull")}
    | {name: title for name, (_, title) in _OF_SECTIONS.items()}
)
_LONGEST_LINE, _MOST_ROWS = 110, 8


def slides_of(view: View, decision: Decision | None) -> dict[str, str]:
    """All but the two plots rest on the verdict."""
    offered = SLIDES if decision and decision.shows_verdict else _PLOTS
    return {name: view.say(title) for name, title in offered.items()}


def slide(view: View, name: str) -> Slide:
    """The page's own figure."""
    if decision := decide(view):
        decision = replace(decision, names=short_names(decision))
    if name in _PLOTS:
        return _plot(view, decision, name)
    if view.verdict_is_hidden:
        raise InputError("This would give the verdict away. Reveal it first.")
    if name == "pull" and decision and decision.has_verdict:
        title = f"{advice.headline(view, decision)} {advice.reason(decision)}"
        return Slide(pull_figure(decision), title, _data_line(decision))
    figures = (
        section_content(_OF_SECTIONS[name][0], view, decision).get("figures", {})
        if name in _OF_SECTIONS
        else {}
    )
    if decision is None or name not in figures:
        raise InputError("This table has no such figure.")
    return Slide(*figures[name], _data_line(decision))


def _plot(view: View, decision: Decision | None, name: str) -> Slide:
    """What the page says below the plot is said above it here, a line each."""
    drawn = plots(view, decision)
    figure, lines = drawn.figures[name], [drawn.world["spoken"]] if drawn.world else []
    if decision is None:
        return Slide(figure, no_verdict.headline(view, None), view.title)
    if view.threshold is not None:
        lines.append(threshold.chances(decision, [*row_pens(decision)], view.threshold))
    figure["layout"]["margin"]["t"] += style.LINE * len(lines)
    for number, text in enumerate(lines):
        place = {"xref": "paper", "xanchor": "left", "yshift": 4 + style.LINE * number}
        figure["layout"]["annotations"].append(
            label(f"line-{number}", text, 0, 1, style.INK, **place)
        )
    return Slide(figure, advice.in_a_line(view, decision), _data_line(decision))


def _data_line(decision: Decision) -> str:
    """The user's title, as many whole rows as fit, and the method."""
    view, say, titles = decision.view, decision.view.say, headings(decision.view)
    rows = [
        f"{say.printed(name)} {say.number(record.wins)}/{say.number(record.trials)}"
        for name, record in zip(decision.names, decision.records, strict=True)
    ]
    key = f"{say.printed(titles['wins'])}/{say.printed(titles['trials'])}"
    for most in range(_MOST_ROWS, 1, -1):
        data = f"{key}: {say.listed(rows, most)}" if view.has_own_words else say.listed(rows, most)
        line = " · ".join(filter(None, [say.printed(view.title), data, method_name(view)]))
        if len(line) <= _LONGEST_LINE:
            break
    return line
