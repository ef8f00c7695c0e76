"""The sheets and columns of a card set. They follow from the set's type, so a new field is a new column."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any

import msgspec
from msgspec import inspect

from data.cards.builtin import builtin_cards
from data.cards.coercer import Path, known_words
from engine.games import GAMES
from engine.protocol import Cards
from engine.spelling import plain

# Rows may be sorted at will: this column keeps the order of the set.
NUMBER = "number"


@lru_cache(maxsize=1024)
def heading_key(text: str) -> str:
    """A heading or a sheet's title, without what people vary: case, accents, punctuation and plurals."""
    return " ".join(plain(word).removesuffix("s") for word in re.findall(r"[^\W\d_]+|\d+", text[:64]))


@dataclass(frozen=True, eq=False)
class Column:
    path: Path  # Within one entry, such as ("levels", 0, "makes").
    kind: inspect.Type
    required: bool

    @property
    def heading(self) -> str:
        """The text at the top of the column, such as "level 1 makes" or "needs 2"."""
        first, *rest = self.path
        name = str(first).removesuffix("s") if rest and not self.in_open_list else str(first)
        steps = (str(step + 1) if isinstance(step, int) else step for step in rest)
        return " ".join([name, *steps]).replace("_", " ")

    @property
    def in_open_list(self) -> bool:
        """Whether the column is one of several that hold a list's items, any of which may be empty."""
        return isinstance(self.path[-1], int) and not self.required

    @property
    def is_bundle(self) -> bool:
        """Whether the column holds several amounts in one cell, as in "3 gold, 1 clay"."""
        return isinstance(self.kind, inspect.StructType)

    @property
    def is_text(self) -> bool:
        return isinstance(self.kind, inspect.StrType)

    def value_in(self, entry: Any) -> Any:
        """This column's value in an entry, or None if the entry's list is too short to reach it."""
        for step in self.path:
            if isinstance(step, int) and step >= len(entry):
                return None
            entry = entry[step]
        return entry


@dataclass(frozen=True)
class Sheet:
    key: str | None  # Which of the set's lists it holds. None for the sheet of the set's other values.
    columns: tuple[Column, ...]

    @property
    def title(self) -> str:
        return f"{self.key.title()}s" if self.key else "Game"

    @cached_property
    def by_heading(self) -> dict[str, Column]:
        """The columns by their headings' keys. A list's first column also goes by the list's bare name."""
        firsts = {str(column.path[0]): column for column in self.columns if column.path[1:] == (0,)}
        headings = firsts | {column.heading: column for column in self.columns}
        return {heading_key(heading): column for heading, column in headings.items()}

    def entries(self, cards: Cards) -> list[dict[str, Any]]:
        document = msgspec.to_builtins(cards)
        return list(document[self.key]) if self.key else [document]


def _is_entry(kind: inspect.Type) -> bool:
    return isinstance(kind, inspect.StructType) and not all(
        isinstance(field.type, inspect.IntType) for field in kind.fields
    )


def _columns(kind: inspect.Type, path: Path, required: bool) -> Iterator[Column]:
    if isinstance(kind, inspect.StructType) and _is_entry(kind):
        for field in kind.fields:
            yield from _columns(field.type, (*path, field.encode_name), field.required)
    elif isinstance(kind, inspect.VarTupleType):
        assert kind.max_length, f"{path} needs a greatest length, to have that many columns."
        for at in range(kind.max_length):
            yield from _columns(kind.item_type, (*path, at), at < (kind.min_length or 0))
    else:
        yield Column(path, kind, required)


@cache
def sheets(game: str) -> tuple[Sheet, ...]:
    """A sheet for each list of entries, the longest first, and then one for the other values."""
    kind = inspect.type_info(GAMES[game].cards_type)
    assert isinstance(kind, inspect.StructType)
    lists: list[Sheet] = []
    others: list[Column] = []
    for field in kind.fields:
        if isinstance(field.type, inspect.VarTupleType) and _is_entry(field.type.item_type):
            lists.append(Sheet(field.encode_name, tuple(_columns(field.type.item_type, (), True))))
        else:
            others += _columns(field.type, (field.encode_name,), field.required)
    lists.sort(key=lambda sheet: -len(sheet.entries(builtin_cards(game))))
    return (*lists, Sheet(None, tuple(others)))


def fits_one_sheet(game: str) -> bool:
    """Whether a CSV file can hold all of a set: it has one list, and no other value but its game's name."""
    *lists, others = sheets(game)
    return len(lists) == 1 and {column.heading for column in others.columns} == {"game", "format"}


@cache
def vocabulary(game: str) -> frozenset[Any]:
    """The known words that one game's built-in set uses.

    The set's type is no guide to them, since two games can share a type.
    """
    return frozenset(
        column.value_in(entry)
        for sheet in sheets(game)
        for entry in sheet.entries(builtin_cards(game))
        for column in sheet.columns
        if known_words(column.kind)
    )


def choices(game: str, column: Column) -> list[Any]:
    return [word for word in known_words(column.kind) if word in vocabulary(game)]


def cell_value(column: Column, entry: dict[str, Any]) -> int | str | None:
    """What a file shows in this column. Only a value that may be left out is ever blank."""
    value = column.value_in(entry)
    if isinstance(value, dict):
        value = ", ".join(f"{amount} {name}" for name, amount in value.items() if amount) or 0
    shown: int | str | None = value if value or column.required else None
    return shown
