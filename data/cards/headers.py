"""Finding a card set in a spreadsheet: the sheet that holds each list, and its rows and columns."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from data.cards.builtin import builtin_cards
from data.cards.cells import MERGED_ACROSS, Grid, cell_text, is_blank
from data.cards.coercer import known_words, matching_word, shown, whole_number
from data.cards.faults import Flaw, refuse
from data.cards.layout import NUMBER, Column, Sheet, heading_key, sheets
from engine.faults import Cell, Fault
from engine.games import GAMES
from engine.spelling import suggestion

# A sheet with another title than ours is recognised by this many of its headings.
ENOUGH_HEADINGS = 4
_HEADER_WITHIN = 40

Row = tuple[int, list[object]]  # Its index in the grid, and its cells.


class Header(NamedTuple):
    """A row that may hold a sheet's headings. Rows and columns are counted from 0."""

    grid: Grid
    row: int
    keys: list[str]

    def cell(self, row: int, column: int) -> Cell:
        """The address of a cell of this sheet, for the report of a fault."""
        from openpyxl.utils import get_column_letter  # openpyxl loads numpy, which most runs can do without.

        written = self.grid.rows[self.row][column]
        heading = self.keys[column] if written == MERGED_ACROSS else shown(written)
        return Cell(self.grid.title, row + 1, get_column_letter(column + 1), heading)

    def rows(self) -> list[Row]:
        """The rows below the header, each cut or padded to the header's width."""
        width = len(self.keys)
        below = enumerate(self.grid.rows[self.row + 1 :], self.row + 1)
        return [(at, [*row[:width], *[None] * (width - len(row))]) for at, row in below]

    def headings_of(self, sheet: Sheet) -> int:
        return len(sheet.by_heading.keys() & self.keys)


def _keys(row: Sequence[object]) -> list[str]:
    """A row's cells as heading keys. A heading that is merged across columns counts for each of them."""
    keys: list[str] = []
    for cell in row:
        keys.append(keys[-1] if cell == MERGED_ACROSS else heading_key(cell) if isinstance(cell, str) else "")
    return keys


def possible_headers(grids: Sequence[Grid]) -> list[Header]:
    return [
        Header(grid, at, _keys(row)) for grid in grids for at, row in enumerate(grid.rows[:_HEADER_WITHIN])
    ]


def headings_found(grid: Grid) -> int:
    """How much a grid looks like one of our sheets: the most of a sheet's headings in any one row."""
    known = [sheet for game in GAMES for sheet in sheets(game)]
    return max(
        (header.headings_of(sheet) for header in possible_headers([grid]) for sheet in known), default=0
    )


def find_header(sheet: Sheet, headers: Sequence[Header], sure: bool = True) -> Header | None:
    """The header of one of a set's sheets, or None if the file lacks that sheet.

    A visible sheet is preferred to a hidden one, then one with our title, then one with more of our headings.
    Raises BadCardSet if two sheets that differ are equally likely and the caller must be `sure`.
    """
    title = heading_key(sheet.title)

    def likelihood(header: Header) -> tuple[bool, bool, int, bool] | None:
        written, found = heading_key(header.grid.title), header.headings_of(sheet)
        similar = title in written.split()  # Such as "Cards (2)", "Copy of Cards" or "Cards - Table 1".
        needed = 1 if written == title else min(ENOUGH_HEADINGS, max(len(sheet.columns), 1 if similar else 2))
        return (not header.grid.hidden, written == title, found, similar) if found >= needed else None

    ranked = [(rank, header) for header in headers if (rank := likelihood(header))]
    if not ranked:
        return None
    highest, best = max(ranked, key=lambda pair: pair[0])
    for rank, other in ranked if sure else ():
        if rank == highest and other.grid.rows != best.grid.rows:
            refuse(Flaw.TWO_SHEETS, first=best.grid.title, second=other.grid.title, sheet=sheet.title)
    return best


def column_places(sheet: Sheet, header: Header, faults: list[Fault]) -> dict[Column, int]:
    """The index of each of our columns in a sheet.

    A missing column is a fault, and extra ones are ignored.
    """
    places: dict[Column, int] = {}
    for place, key in enumerate(header.keys):
        column = sheet.by_heading.get(key)
        if column and column in places and column.in_open_list and key != heading_key(column.heading):
            # A list's bare name, such as "needs", may head several of its columns.
            same_list = [other for other in sheet.columns if other.path[:-1] == column.path[:-1]]
            column = next((other for other in same_list if other not in places), column)
        if column in places:
            faults.append(Fault(Flaw.REPEATED_KEY, cell=header.cell(header.row, place)))
        elif column:
            places[column] = place
    absent = {column.heading: column for column in sheet.columns if column not in places}
    for place, key in enumerate(header.keys):
        if key not in ("", NUMBER, *sheet.by_heading) and (hint := suggestion(key, absent)):
            faults.append(Fault(Flaw.UNKNOWN_HEADING, (), hint, header.cell(header.row, place)))
            del absent[hint["suggestion"]]
    listed = {column.path[0] for column in places}
    for heading, column in absent.items():
        # A list needs only as many columns as it uses, and the format may be left out as in any file.
        if heading != "format" and not (
            column.in_open_list and (column.path[-1] or column.path[0] in listed)
        ):
            where = Cell(header.grid.title, header.row + 1)
            faults.append(Fault(Flaw.NO_COLUMN, (), {"heading": heading}, where))
    return {column: places[column] for column in sheet.columns if column in places}


def entry_rows(game: str, sheet: Sheet, header: Header, places: Mapping[Column, int]) -> list[Row]:
    """The rows that hold entries, without totals, remarks, subheadings, empty rows and repeated headers.

    The rules fix the length of every list, so if an entry is mistaken for a remark, that is reported as a
    fault.
    """
    rows = [
        (at, row)
        for at, row in header.rows()
        if not all(is_blank(row[place]) for place in places.values()) and _keys(row) != header.keys
    ]
    required = [place for column, place in places.items() if column.required]
    words = {
        place: known
        for column, place in places.items()
        if column.required and (known := [word for word in known_words(column.kind) if isinstance(word, str)])
    }
    if not words and NUMBER not in header.keys:
        return rows  # Nothing tells an entry from a remark.

    def filled(row: list[object]) -> int:
        return sum(not is_blank(row[place]) and row[place] != MERGED_ACROSS for place in required)

    def is_entry(row: list[object]) -> bool:
        number = whole_number(cell_text(row[header.keys.index(NUMBER)])) if NUMBER in header.keys else None
        if number is not None and filled(row) == len(required):
            return True
        return 2 * filled(row) >= len(required) and any(
            matching_word(cell_text(row[place]), known) for place, known in words.items()
        )

    entries = {at for at, row in rows if is_entry(row)}
    # If entries are lacking, the fullest other rows are read too, so that their faults are named.
    others = sorted((pair for pair in rows if pair[0] not in entries), key=lambda pair: -filled(pair[1]))
    lacking = max(0, len(sheet.entries(builtin_cards(game))) - len(entries))
    entries.update(at for at, row in others[:lacking] if 2 * filled(row) >= len(required))
    return [(at, row) for at, row in rows if at in entries]
