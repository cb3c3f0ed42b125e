"""What a tab gives the engine. It is all plain data, and its text is never read as markup."""

from typing import NamedTuple, NotRequired, TypedDict

from core.figures.style import Figure


class Grid(TypedDict):
    """A table of text. The first cell of each row is its heading."""

    head: list[str]
    rows: list[list[str]]
    marked: NotRequired[list[list[int]]]
    """The [row, column] of each cell that stands out."""


class Slots(TypedDict, total=False):
    """The first six are keyed by the slots that components/slots.py leaves in the page."""

    texts: dict[str, str]
    paragraphs: dict[str, list[str]]
    grids: dict[str, Grid]
    formulas: dict[str, list[tuple[str, str]]]
    figures: dict[str, tuple[Figure, str]]
    """Each with its text equivalent."""
    menus: dict[str, dict[str, str]]
    """For a menu that sets a link parameter: its values, with their titles."""
    summary: str
    """The whole result in words, for a screen reader, or where no script may run."""
    announcement: str
    """What a screen reader says once a change has settled: the result alone, briefly."""
    slides: dict[str, str]
    """The figures that can be downloaded from this view, with their titles."""
    thumbs: dict[str, float]
    """How far along its rail, from 0 to 1, a slider over frames stands until they come."""
    gathered: list[tuple[float, str]]
    """What the Integral section says at each stop of the threshold."""


class Slide(NamedTuple):
    figure: Figure
    title: str
    """It carries the result."""
    subtitle: str
    """The data and the method. Up to 95 characters fit, and the page never cuts it."""
