"""What a section of the Lawyers tab declares. The layout, slides and frames follow from it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from core.frames import FrameMaker
from core.language import Message
from core.numbers.decision import Decision
from core.state.view import View
from core.tabs.content import Slots

WORKED_OUT = Message("How it is worked out")


class Part(NamedTuple):
    """One place in the layout. components/lawyers_sections.py has the kinds."""

    kind: str
    name: str
    """Of its slot in the answer, or of the link parameter that it sets."""
    title: Message = Message("")
    """Its label. A figure that has one can be downloaded as a slide."""
    choices: Mapping[str, Message] = {}
    """Of a menu. One that has only a default goes on with the table's rows."""


class Section(NamedTuple):
    title: Message
    words: Sequence[Part]
    evidence: Sequence[Part] = ()
    fill: Callable[[Decision], Slots] | None = None
    """Called only while the section is open, has what it `needs`, and no verdict is kept back.

    A section without one is a panel of controls for the two plots, and opens with no request.
    """
    needs: Literal["verdict", "rows", "table"] = "verdict"
    question: Callable[[View], str] | None = None
    """It is asked even while its answer is kept back."""
    frames: Mapping[str, FrameMaker] = {}
    """By name. A `slider` part steps through those of its own name."""
    handles: Callable[[View], list[str]] | None = None
    """Those of its frames that a view has. By default it has them all while the section is open."""
    parameters: Sequence[str] = ()
    """A link that sets the first shows the section. Choosing another section clears them all."""
    brings: str = ""
    """Another section, whose controls change this one's figure."""
    group: Message | None = None
    """The sections of a group share one place in the strip."""
    height: tuple[int, int] = (620, 340)
    """In pixels, in a narrow embed and in a wide one."""

    @property
    def parts(self) -> list[Part]:
        return [*self.words, *self.evidence]
