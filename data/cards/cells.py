"""Turning what a spreadsheet's cell holds into the value that a TOML file would give."""

import re
from collections.abc import Sequence
from datetime import date, time, timedelta
from typing import Any, NamedTuple

from msgspec import inspect

from data.cards.coercer import known_words, matching_word, shown, tidy
from data.cards.faults import Flaw
from data.cards.layout import Column

MOST_ROWS, MOST_COLUMNS = 1000, 100

_WHOLE_WITH_DECIMALS = re.compile(r"([+-]?\d+)[.,]00?")
# A CSV file has a number as its cell was formatted: as money, or as 1.20E+01.
_FORMATTED_NUMBER = re.compile(r"[$£€]? ?(\d{1,3}(?:[.,]\d\d?)?|\d(?:[.,]\d+)?[Ee]\+?0?\d) ?[$£€]?")
# As a CSV file has them: 03/01/2026, 2026-01-03, 3-Jan, Jan-26, 03-janv.
_DATE = re.compile(
    r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}(?:[ T][\d:]+)?"
    r"|\d{1,2}[-/][^\W\d]{3,5}\.?(?:[-/]\d+)?|[^\W\d]{3,5}\.?-\d\d"
)
_SEPARATOR = re.compile(r"[,;+/&]| and | et ", re.IGNORECASE)
_AMOUNT = re.compile(r"(\d+)(?:\s*(?:[×*]|x\b))?\s*([^\W\d]+)|([^\W\d]+)\s*(?:[=:x×]\s*)?(\d+)?")


class Grid(NamedTuple):
    """The cells of one sheet of a workbook, or of a CSV file."""

    title: str
    rows: Sequence[Sequence[object]]
    hidden: bool = False


class Unreadable(NamedTuple):
    """Stands in a grid for a cell with no usable value, such as a formula's error."""

    why: Flaw
    value: str


# Stands in every cell of a merged range but those of its first column.
MERGED_ACROSS = Unreadable(Flaw.MERGED_ACROSS, "")


class BadCell(Exception):
    def __init__(self, why: Flaw, value: str) -> None:
        self.why, self.value = why, value


def is_blank(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and not tidy(cell))


def cell_text(cell: object) -> str:
    """A cell as text. A whole number has no decimals, even after a formula's rounding or as "3,00"."""
    if isinstance(cell, float):
        cell = round(cell, 9)
    text = "" if cell is None else shown(cell)
    whole = _WHOLE_WITH_DECIMALS.fullmatch(text)
    return whole[1] if whole else text


def cell_values(column: Column, cell: object) -> list[Any]:
    """The values in a cell: none if it is blank, and several if it lists known words. Raises BadCell."""
    if cell == MERGED_ACROSS and column.in_open_list and column.path[-1]:
        return []  # One item of a list has been given the room of several.
    if isinstance(cell, Unreadable):
        raise BadCell(*cell)
    if isinstance(cell, date | time | timedelta):
        raise BadCell(Flaw.DATE, str(cell).removesuffix(" 00:00:00"))
    if is_blank(cell):
        return []
    if column.is_text:
        return [cell if isinstance(cell, str) else cell_text(cell)]
    text = cell_text(cell)
    if text in ("-", "–", "—"):
        return []
    if number := _FORMATTED_NUMBER.fullmatch(text):
        value = float(number[1].replace(",", "."))
        text = cell_text(value) if value.is_integer() else text
    if _DATE.fullmatch(text):
        raise BadCell(Flaw.DATE, text)
    if isinstance(column.kind, inspect.StructType):
        return [_bundle(text, [field.encode_name for field in column.kind.fields])]
    if column.in_open_list and known_words(column.kind):
        return [word for word in map(str.strip, _SEPARATOR.split(text)) if word]
    return [text]


def _bundle(text: str, known: list[str]) -> dict[str, str]:
    """The amounts in a text like "3 gold, 1 clay", "gold 3 + clay" or "3 × gold; clay = 1".

    The text "0" means no amounts.
    """
    amounts: dict[str, str] = {}
    for part in filter(None, map(str.strip, _SEPARATOR.split(text))) if text != "0" else ():
        if len(part) > 40 or not (found := _AMOUNT.fullmatch(part)):
            raise BadCell(Flaw.NOT_A_BUNDLE, text)
        word = found[2] or found[3]
        name = matching_word(word, known) or matching_word(word.lower().removesuffix("s"), known) or word
        if name in amounts:
            raise BadCell(Flaw.NOT_A_BUNDLE, text)
        amounts[name] = found[1] or found[4] or "1"
    return amounts
