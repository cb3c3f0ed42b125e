"""Drawing worlds: a true rate for every row, again and again."""

from core.language import Message
from core.tabs import lawyers_worlds
from core.tabs.section import Part, Section

SECTION = Section(
    Message("Draw worlds"),
    [Part("controls", "worlds")],
    frames=lawyers_worlds.FRAMES,
    handles=lawyers_worlds.handles,
    parameters=("worlds", "seed"),
    height=(120, 70),
)
