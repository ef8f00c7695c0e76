"""Reading a card file in any of its formats. The ending of the file's name tells which."""

from pathlib import Path, PurePath

import msgspec

from data.cards.coercer import names_in
from data.cards.csv_file import has_card_headings, read_csv
from data.cards.faults import BadCardSet, Flaw, refuse
from data.cards.reader import read_cards
from data.cards.workbook_reader import LARGEST_WORKBOOK, read_workbook
from data.text import is_unicode
from engine.protocol import Cards

LARGEST = 256 * 1024  # Of a TOML or CSV file.
# The last four cannot be read, and their fault says how to save them.
_WORKBOOKS = (".xlsx", ".xlsm", ".xltx", ".ods", ".ots", ".xls", ".xlsb", ".fods", ".numbers")


def _ending(name: str) -> str:
    return PurePath(name).suffix.lower()


def largest(name: str) -> int:
    """The most bytes that a file of this name may have."""
    return LARGEST_WORKBOOK if _ending(name) in _WORKBOOKS else LARGEST


def read_card_file(name: str, raw: bytes) -> tuple[str, Cards]:
    """The game's name and its card set. Raises BadCardSet."""
    if len(raw) > largest(name):
        refuse(Flaw.TOO_LARGE, limit=largest(name) // 1024)
    if _ending(name) in _WORKBOOKS:
        return read_workbook(raw)
    if _ending(name) in (".csv", ".tsv"):
        return read_csv(raw)
    try:
        return read_cards(raw)
    except BadCardSet:
        # A .txt file may be TOML from Notepad, or tab-separated text from Excel.
        if _ending(name) == ".toml" or not has_card_headings(raw):
            raise
    return read_csv(raw)


def doubtful_names(name: str, raw: bytes, cards: Cards) -> list[str]:
    """The names whose accents may have been misread, because their text file is not Unicode."""
    if _ending(name) in _WORKBOOKS or is_unicode(raw):
        return []
    return [each for each in dict.fromkeys(names_in(msgspec.to_builtins(cards))) if not each.isascii()]


def card_file_bytes(file: Path) -> bytes:
    """Read a card file. If it is too large, only enough is read to show that."""
    with file.open("rb") as stream:
        return stream.read(largest(file.name) + 1)


def open_card_file(file: Path) -> tuple[str, Cards]:
    return read_card_file(file.name, card_file_bytes(file))
