"""What can be wrong with a card set."""

from collections.abc import Mapping
from enum import StrEnum

from msgspec import Struct

Fact = int | str | tuple[str, ...]  # A tuple is a list of our own words.


class Cell(Struct, frozen=True):
    """A place in a spreadsheet, as the spreadsheet names it. It may be a whole row, or a whole sheet."""

    sheet: str  # Empty in a CSV file.
    row: int = 0
    column: str = ""
    heading: str = ""


class Fault(Struct, frozen=True):
    """One fault. The value of `why` is the id of its wording, and `facts` fill that in."""

    why: StrEnum
    path: tuple[str | int, ...] = ()  # Where in the file, such as ("card", 12, "needs").
    facts: Mapping[str, Fact] = {}
    cell: Cell | None = None  # In a spreadsheet, this tells where, and the path need not.
