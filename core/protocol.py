"""What the page may ask of the engine, and what comes back. The scripts' types follow from it."""

from typing import NotRequired, TypedDict

from core.figures.style import Figure
from core.frames import Frames
from core.paste import Paste, Preview
from core.tabs.coin import CoinContent
from core.tabs.lawyers import TableContent


class Request(TypedDict):
    """A link alone asks for its `Answer`. At most one other key asks for something else."""

    link: str
    frames: NotRequired[list[str]]
    paste: NotRequired[Paste]
    download: NotRequired[str]


class Refusal(TypedDict):
    """A value in the link that cannot be used."""

    field: str
    message: str
    text: str
    row: int | None
    cell: str | None


class Answer(CoinContent, TableContent):
    """It has the open tab's content only."""

    link: str
    """In its tidy spelling."""
    fields: dict[str, str]
    handles: list[str]
    """The names of the frames that this view's controls look up."""
    problems: list[Refusal]


class File(TypedDict):
    """A CSV has its text. A slide has the other three."""

    name: str
    text: NotRequired[str]
    figure: NotRequired[Figure]
    title: NotRequired[str]
    subtitle: NotRequired[str]


class FramesReply(TypedDict):
    frames: dict[str, Frames]


class PasteReply(TypedDict):
    paste: Preview


class FileReply(TypedDict):
    file: File


class RefusedReply(TypedDict):
    refusal: str
    """Why this view has no such file."""


Reply = Answer | FramesReply | PasteReply | FileReply | RefusedReply


class Shipment(TypedDict):
    """Replies that travel with the page, unasked."""

    link: str
    answer: Answer
    frames: dict[str, Frames]
