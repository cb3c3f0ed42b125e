"""What the page sends, and the view that it settles to."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field

from core.paste.table import read_table
from core.state.link import Problem, read_link, with_parameters
from core.state.records import check_row_count, read_record, row_place
from core.state.typed import InputError
from core.state.view import View

Pixels = Annotated[float, Field(ge=50, le=16_000)]
Download = Literal["coin", "densities", "cdfs", "running-area", "convergence", "numbers"]


class Frame(NamedTuple):
    """The room that the page has for a figure, and the size of its text, in CSS pixels."""

    width: Pixels = 640
    height: Pixels = 360
    font: Annotated[float, Field(ge=6, le=400)] = 14


class Request(BaseModel, frozen=True):
    """The last good link, and whatever has been typed or pasted since."""

    serial: Annotated[int, Field(ge=0, le=2**50)] = 0
    link: str = ""
    typed: dict[str, str] = Field(default={}, max_length=50)
    table: list[tuple[str, str, str]] | None = Field(default=None, max_length=2_000)
    """Name, wins and trials, as they stand in the boxes."""
    paste: str | None = None
    frames: dict[str, Frame] = Field(default={}, max_length=10)
    download: Download = "numbers"

    def frame(self, figure: str) -> Frame:
        return self.frames.get(figure, Frame())


@dataclass(frozen=True)
class Settled:
    view: View
    problems: list[Problem] = field(default_factory=list)
    reading: str = ""
    """How the columns of a pasted table were read."""


def settle(request: Request) -> Settled:
    """Apply the request's edits to its link. A bad edit changes nothing."""
    view, problems = read_link(request.link)
    view, typed_problems = with_parameters(view, request.typed)
    problems += typed_problems
    if request.table is not None:
        view, table_problems = _with_cells(view, request.table)
        problems += table_problems
    if request.paste is not None:
        try:
            table = read_table(request.paste)
        except InputError as error:
            problems.append(Problem("paste", str(error)))
        else:
            view = replace(
                view, records=table.records, best=table.best or view.best, simulated_row=None
            )
            return Settled(
                view, [each for each in problems if each.field != "table"], table.reading
            )
    return Settled(view, problems)


def _with_cells(view: View, cells: list[tuple[str, str, str]]) -> tuple[View, list[Problem]]:
    counted = "failures" if view.lowest_is_best else "wins"
    try:
        check_row_count(len(cells))
        records = tuple(
            read_record(name, wins, trials, row_place(number, name), counted)
            for number, (name, wins, trials) in enumerate(cells, 1)
        )
    except InputError as error:
        return view, [Problem("table", str(error))]
    # Once rows come or go, the simulated row's number may point at someone else.
    simulated_row = view.simulated_row if len(records) == len(view.records) else None
    return replace(view, records=records, simulated_row=simulated_row), []
