"""A card file in any of its formats, which the ending of its name tells."""

from pathlib import Path, PurePath

from data.cards.csv_file import read_csv
from data.cards.faults import Flaw, refuse
from data.cards.reader import read_cards
from data.cards.workbook_reader import LARGEST_WORKBOOK, read_workbook
from engine.protocol import Cards

LARGEST = 256 * 1024  # Of a TOML or CSV file.
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")


def _ending(name: str) -> str:
    return PurePath(name).suffix.lower()


def largest(name: str) -> int:
    """The most bytes that a file of this name may have."""
    return LARGEST_WORKBOOK if _ending(name) in _WORKBOOKS else LARGEST


def read_card_file(name: str, raw: bytes) -> tuple[str, Cards]:
    """The game's name and its card set. A file of no known ending is TOML. Raises BadCardSet."""
    if len(raw) > largest(name):
        refuse(Flaw.TOO_LARGE, limit=largest(name) // 1024)
    if _ending(name) in _WORKBOOKS:
        return read_workbook(raw)
    return read_csv(raw) if _ending(name) in (".csv", ".tsv") else read_cards(raw)


def open_card_file(file: Path) -> tuple[str, Cards]:
    with file.open("rb") as stream:
        return read_card_file(file.name, stream.read(largest(file.name) + 1))
