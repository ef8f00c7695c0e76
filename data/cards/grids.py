"""Reading a card set from grids of cells, whether a workbook or a CSV file gave them."""

from collections.abc import Mapping, Sequence
from math import inf
from typing import Any, NamedTuple

from msgspec import inspect, structs
from openpyxl.utils import get_column_letter

from data.cards.cells import BadCell, cell_text, cell_values, is_blank
from data.cards.coercer import MOST_FAULTS, Path, known_words, shown, spelt, whole_number
from data.cards.faults import BadCardSet, Flaw, refuse
from data.cards.layout import NUMBER, Column, Sheet, heading_key, sheets, vocabulary
from data.cards.reader import cards_from, rules_for
from engine.faults import Cell, Fault
from engine.games import GAMES
from engine.protocol import Cards
from engine.spelling import plain, suggestion

MOST_ROWS, MOST_COLUMNS = 1000, 100
_HEADER_WITHIN = 40
# A sheet that has lost its title is known by this many of its headings.
_HEADINGS_TO_TELL = 4
_NUMBER_COLUMN = Column((NUMBER,), inspect.IntType(), required=False)

Grid = Sequence[Sequence[object]]


class _Header(NamedTuple):
    """Where a sheet's headings are. Rows and columns are counted from 0."""

    title: str
    grid: Grid
    row: int
    keys: list[str]

    def cell(self, row: int, column: int) -> Cell:
        heading = shown(self.grid[self.row][column])
        return Cell(self.title, row + 1, get_column_letter(column + 1), heading)

    def rows(self) -> list[tuple[int, list[object]]]:
        """The rows below it, each as wide as it is."""
        width = len(self.keys)
        below = enumerate(self.grid[self.row + 1 :], self.row + 1)
        return [(at, [*row[:width], *[None] * (width - len(row))]) for at, row in below]

    def headings_of(self, sheet: Sheet) -> int:
        return len(sheet.by_heading.keys() & self.keys)


def _keys(row: Sequence[object]) -> list[str]:
    return [heading_key(cell) if isinstance(cell, str) else "" for cell in row]


def headings_found(grid: Grid) -> int:
    """The most headings of any one sheet that a row of this grid has."""
    headers = _headers("", grid)
    return max(
        (at.headings_of(sheet) for at in headers for game in GAMES for sheet in sheets(game)), default=0
    )


def _headers(title: str, grid: Grid) -> list[_Header]:
    return [_Header(title, grid, at, _keys(row)) for at, row in enumerate(grid[:_HEADER_WITHIN])]


def _locate(sheet: Sheet, headers: Mapping[str, list[_Header]]) -> _Header | None:
    """The row with the most of this sheet's headings: under its own title if that is there."""
    titled = [rows for title, rows in headers.items() if heading_key(title) == heading_key(sheet.title)]
    rows = [row for rows in titled or headers.values() for row in rows]
    best = max(rows, key=lambda row: row.headings_of(sheet), default=None)
    least = 1 if titled else min(_HEADINGS_TO_TELL, len(sheet.columns) + (len(sheet.columns) == 1))
    return best if best and best.headings_of(sheet) >= least else None


def read_grids(grids: Mapping[str, Grid]) -> tuple[str, Cards]:
    """The game's name and its card set, from grids by their titles. Raises BadCardSet."""
    headers = {title: _headers(title, grid) for title, grid in grids.items()}
    reading = _Reading()
    try:
        game = _game(headers, reading)
        for sheet in sheets(game):
            reading.add(sheet, _locate(sheet, headers))
        if reading.faults:
            raise BadCardSet(reading.faults[:MOST_FAULTS])
        return cards_from({**reading.document, "game": game})
    except BadCardSet as refusal:
        raise BadCardSet([reading.placed(fault) for fault in refusal.faults]) from None


def _game(headers: Mapping[str, list[_Header]], reading: "_Reading") -> str:
    """As the sheet "Game" says. Without one, the game whose headings and words the cards use."""
    stated = Sheet(None, sheets(next(iter(GAMES)))[-1].columns)
    if any(heading_key(title) == heading_key(stated.title) for title in headers):
        reading.add(stated, _locate(stated, headers), whole=False)
        if "game" in reading.document:
            return rules_for(reading.document).name

    def likeness(game: str) -> tuple[int, int]:
        sheet = sheets(game)[0]
        if not (header := _locate(sheet, headers)):
            return 0, 0
        words = {plain(str(word)) for word in vocabulary(game)}
        columns = [sheet.by_heading.get(key) for key in header.keys]
        worded = [at for at, column in enumerate(columns) if column and known_words(column.kind)]
        used = sum(plain(cell_text(row[at])) in words for _, row in header.rows() for at in worded)
        return header.headings_of(sheet), used

    game = max(GAMES, key=likeness)
    if not likeness(game)[0]:
        refuse(Flaw.NO_HEADER, known=tuple(column.heading for column in sheets(game)[0].columns[:4]))
    return game


class _Reading:
    """The document that the sheets give, and the cell from which each of its values came."""

    def __init__(self) -> None:
        self.document: dict[str, Any] = {}
        self.faults: list[Fault] = []
        self._cells: dict[Path, Cell] = {}
        self._values: dict[Path, Any] = {}

    def add(self, sheet: Sheet, header: _Header | None, whole: bool = True) -> None:
        """Unless it is read `whole`, the sheet's faults are left for a later reading."""
        faults = self.faults if whole else []
        if header is None:
            if any(column.required and column.heading != "game" for column in sheet.columns):
                faults.append(Fault(Flaw.NO_SHEET, (), {"sheet": sheet.title}))
            return
        places = _places(sheet, header, faults)
        rows = [
            (at, row)
            for at, row in header.rows()
            if not all(is_blank(row[place]) for place in places.values()) and _keys(row) != header.keys
        ]
        if sheet.key is None:
            if len(rows) > 1:
                faults.append(Fault(Flaw.SECOND_ROW, cell=Cell(header.title, rows[1][0] + 1)))
            self.document |= self._entry((), header, places, *rows[0], faults) if rows else {}
            return
        if NUMBER in header.keys:
            place = header.keys.index(NUMBER)
            rows.sort(key=lambda pair: _number(pair[1][place], header.cell(pair[0], place), faults))
        self._cells[(sheet.key,)] = Cell(header.title)
        self.document[sheet.key] = [
            self._entry((sheet.key, number), header, places, at, row, faults)
            for number, (at, row) in enumerate(rows)
        ]

    def _entry(
        self,
        root: Path,
        header: _Header,
        places: Mapping[Column, int],
        at: int,
        row: Sequence[object],
        faults: list[Fault],
    ) -> dict[str, Any]:
        entry: dict[str, Any] = {}
        if root:
            self._cells[root] = Cell(header.title, at + 1)
        for column, place in places.items():
            cell = header.cell(at, place)
            for depth in range(1, len(column.path) + 1):
                self._cells.setdefault(root + column.path[:depth], cell)
            try:
                values = cell_values(column, row[place])
                if not values and column.required and len(column.path) > 1:
                    raise BadCell(Flaw.MISSING, "")  # Or the values after it would each move up a place.
            except BadCell as bad:
                faults.append(Fault(bad.why, (), {"value": bad.value}, cell))
                continue
            *way, last = column.path
            holder = _holder(entry, way, isinstance(last, int))
            for value in values:
                step = len(holder) if isinstance(last, int) else last
                self._cells[(*root, *way, step)], self._values[(*root, *way, step)] = cell, value
                if isinstance(holder, list):
                    holder.append(value)
                else:
                    holder[last] = value
        return entry

    def placed(self, fault: Fault) -> Fault:
        """The fault with its cell: in a list, the one that holds the value that it names."""
        path = fault.path
        for at in range(MOST_COLUMNS if "value" in fault.facts else 0):
            if (*path, at) in self._values and spelt(
                str(fault.facts["value"]), [str(self._values[*path, at])]
            ):
                path = (*path, at)
                break
        while path and path not in self._cells:
            path = path[:-1]
        return structs.replace(fault, cell=self._cells[path]) if path else fault


def _number(value: object, cell: Cell, faults: list[Fault]) -> float:
    """A row's place in the set. One that has none comes last."""
    try:
        for text in cell_values(_NUMBER_COLUMN, value):
            if (number := whole_number(text)) is None:
                raise BadCell(Flaw.NOT_A_NUMBER, text)
            return number
    except BadCell as bad:
        faults.append(Fault(bad.why, (), {"value": bad.value}, cell))
    return inf


def _holder(entry: dict[str, Any], way: Sequence[str | int], of_list: bool) -> Any:
    """The list or table at the end of this way, made if need be."""
    holder: Any = entry
    for step, following in zip(way, [*way[1:], 0 if of_list else ""], strict=False):
        empty: Any = [] if isinstance(following, int) else {}
        if isinstance(step, int):
            holder += [type(empty)() for _ in range(step + 1 - len(holder))]
        else:
            holder.setdefault(step, empty)
        holder = holder[step]
    return holder


def _places(sheet: Sheet, header: _Header, faults: list[Fault]) -> dict[Column, int]:
    """Each column's place in a row. Other columns are notes, so one of ours that is absent is a fault."""
    places: dict[Column, int] = {}
    for place, key in enumerate(header.keys):
        if (column := sheet.by_heading.get(key)) in places:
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
            faults.append(Fault(Flaw.NO_COLUMN, (), {"heading": heading}, Cell(header.title, header.row + 1)))
    return {column: places[column] for column in sheet.columns if column in places}
