"""What can be wrong with a card set."""

from collections.abc import Mapping
from enum import StrEnum

from msgspec import Struct

Fact = int | str | tuple[str, ...]  # A tuple is a list of our own words.


class Fault(Struct, frozen=True):
    """One fault. The value of `why` is the id of its wording, and `facts` fill that in."""

    why: StrEnum
    path: tuple[str | int, ...] = ()  # Where in the file, such as ("card", 12, "needs").
    facts: Mapping[str, Fact] = {}
