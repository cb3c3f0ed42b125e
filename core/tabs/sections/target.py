"""Setting a target: each row's chance of reaching a threshold."""

from core.language import Message
from core.tabs.section import Part, Section

SECTION = Section(
    Message("Set a target"),
    [Part("slider", "at", Message("Threshold")), Part("controls", "reaching")],
    parameters=("at",),
    height=(140, 80),
)
