"""A card set as a CSV file, for the games whose cards fit one sheet."""

import csv
import re
from io import StringIO
from itertools import islice

from data.cards.cells import MOST_COLUMNS, MOST_ROWS, Grid, Unreadable
from data.cards.document import card_text
from data.cards.faults import BadCardSet, Flaw, refuse
from data.cards.grids import read_grids
from data.cards.headers import ENOUGH_HEADINGS, headings_found
from data.cards.layout import NUMBER, cell_value, sheets
from data.spreadsheet import NOT_A_LETTER, csv_bytes
from engine.protocol import Cards

# In English and French. A name that looks like one of these is exported after an apostrophe.
_FORMULA_ERROR = re.compile(r"#(N/A|(DIV/0|REF|NULL?|NUM|NOMBRE|VALUE|VALEUR|ERROR) ?!|(NAME|NOM) ?\?)")


def write_csv(game: str, cards: Cards) -> bytes:
    sheet = sheets(game)[0]
    rows = [
        [number, *(cell_value(column, entry) for column in sheet.columns)]
        for number, entry in enumerate(sheet.entries(cards), 1)
    ]
    return csv_bytes([[NUMBER, *(column.heading for column in sheet.columns)], *rows])


def read_csv(raw: bytes) -> tuple[str, Cards]:
    text = card_text(raw)
    if not text.strip():
        refuse(Flaw.EMPTY)
    try:
        return read_grids([_grid(text)])
    except BadCardSet as refusal:
        if any(fault.why == Flaw.NO_SHEET for fault in refusal.faults):
            refuse(Flaw.NEEDS_WORKBOOK)
        raise


def has_card_headings(raw: bytes) -> bool:
    return headings_found(_grid(card_text(raw))) >= ENOUGH_HEADINGS


def _grid(text: str) -> Grid:
    # csv.Sniffer is misled by a title above the header, so the delimiter is the one that finds our headings.
    return max((Grid("", _rows(text, delimiter)) for delimiter in ",;\t|"), key=headings_found)


def _rows(text: str, delimiter: str) -> list[list[object]]:
    rows = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        return [[_cell(cell) for cell in row[:MOST_COLUMNS]] for row in islice(rows, MOST_ROWS)]
    except csv.Error:  # A cell far longer than any name.
        return []


def _cell(text: str) -> object:
    if _FORMULA_ERROR.fullmatch(text):
        return Unreadable(Flaw.FORMULA_ERROR, text)
    return re.sub(f"^'{NOT_A_LETTER}", "", text)
