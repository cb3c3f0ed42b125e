"""The Lawyers tab's sections: a file each, under the name that `open=` takes."""

from dataclasses import replace
from importlib import import_module

from core.numbers.decision import Decision
from core.state import view as state
from core.state.parameters import PARAMETERS
from core.state.records import labels
from core.tabs.content import Slots
from core.tabs.section import Section
from core.words import no_verdict

SECTIONS: dict[str, Section] = {
    name: import_module(f"{__name__}.{name}").SECTION for name in state.SECTIONS
}


def chosen(name: str, view: state.View) -> state.View:
    """The view once this section is chosen in the strip."""
    left = [it for key, it in SECTIONS.items() if key not in (name, SECTIONS[name].brings)]
    fields = [PARAMETERS[each].field for it in left for each in it.parameters]
    return replace(view, sections=(name,), **{it: getattr(state.View, it) for it in fields})


def handles(view: state.View) -> list[str]:
    return [
        handle
        for name, it in SECTIONS.items()
        for handle in (
            it.handles(view) if it.handles else it.frames if name in view.sections else ()
        )
    ]


def section_content(name: str, view: state.View, decision: Decision | None) -> Slots:
    section, say = SECTIONS[name], view.say
    if section.fill is None:
        return {}
    ready = {
        "verdict": decision and decision.has_verdict,
        "rows": decision,
        "table": not view.unread,
    }
    if view.verdict_is_hidden:
        content: Slots = {"paragraphs": {name: [say(no_verdict.KEPT_BACK)]}}
    elif ready[section.needs]:
        content = section.fill(decision or Decision(view, [], [], []))
    else:
        content = {"paragraphs": {name: [no_verdict.headline(view, decision)]}}
    if section.question:
        content.setdefault("texts", {})[f"{name}-question"] = section.question(view)
    for part in section.parts:
        if [*part.choices] == [""]:
            rows = {str(at): each for at, each in enumerate(labels(view.records, say), 1)}
            content.setdefault("menus", {})[part.name] = {"": say(part.choices[""])} | rows
    return content
