"""Changing a record: the selected row's three sliders. It is open when nothing else is."""

from core.language import Message
from core.tabs import lawyers_frames
from core.tabs.section import Part, Section

SECTION = Section(
    Message("Change a record"),
    [Part("controls", "record")],
    frames=lawyers_frames.FRAMES,
    handles=lawyers_frames.sliders,
    height=(180, 80),
)
