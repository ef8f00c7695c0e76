"""A card set as a CSV file, for the games whose cards fit one sheet."""

import csv
import re
from io import StringIO
from itertools import islice

from data.cards.document import card_text
from data.cards.faults import BadCardSet, Flaw, refuse
from data.cards.grids import MOST_COLUMNS, MOST_ROWS, Grid, headings_found, read_grids
from data.cards.layout import NUMBER, cell_value, sheets
from data.spreadsheet import NOT_A_LETTER, csv_bytes
from engine.protocol import Cards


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
    # csv.Sniffer is misled by a title above the header, so the delimiter is the one that finds our headings.
    grid = max((_grid(text, delimiter) for delimiter in ",;\t|"), key=headings_found)
    try:
        return read_grids({"": grid})
    except BadCardSet as refusal:
        if any(fault.why == Flaw.NO_SHEET for fault in refusal.faults):
            refuse(Flaw.NEEDS_WORKBOOK)
        raise


def _grid(text: str, delimiter: str) -> Grid:
    rows = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        return [
            [re.sub(f"^'{NOT_A_LETTER}", "", cell) for cell in row[:MOST_COLUMNS]]
            for row in islice(rows, MOST_ROWS)
        ]
    except csv.Error:  # A cell far longer than any name.
        return []
