"""Reading a card set from grids of cells, whether a workbook or a CSV file gave them."""

from collections.abc import Mapping, Sequence
from math import inf
from typing import Any

from msgspec import inspect, structs

from data.cards.cells import MOST_COLUMNS, BadCell, Grid, cell_text, cell_values
from data.cards.coercer import MOST_FAULTS, Path, known_words, matching_word, whole_number
from data.cards.faults import BadCardSet, Flaw, refuse
from data.cards.headers import Header, column_places, entry_rows, find_header, possible_headers
from data.cards.layout import NUMBER, Column, Sheet, heading_key, sheets, vocabulary
from data.cards.reader import cards_from, rules_for
from engine.faults import Cell, Fault
from engine.games import GAMES
from engine.protocol import Cards
from engine.spelling import plain

_NUMBER_COLUMN = Column((NUMBER,), inspect.IntType(), required=False)


def read_grids(grids: Sequence[Grid]) -> tuple[str, Cards]:
    """The game's name and its card set. Raises BadCardSet."""
    headers = possible_headers(grids)
    reading = _Reading()
    try:
        game = _game(headers, reading)
        for sheet in sheets(game):
            reading.add(game, sheet, find_header(sheet, headers))
        if reading.faults:
            raise BadCardSet(reading.faults[:MOST_FAULTS])
        return cards_from({**reading.document, "game": game})
    except BadCardSet as refusal:
        raise BadCardSet([reading.with_cell(fault) for fault in refusal.faults]) from None


def _game(headers: Sequence[Header], reading: "_Reading") -> str:
    """The game that the sheet "Game" names, or else the one whose headings and words the cards use."""
    any_game = next(iter(GAMES))
    stated = Sheet(None, sheets(any_game)[-1].columns)
    if any(heading_key(header.grid.title) == heading_key(stated.title) for header in headers):
        reading.add(any_game, stated, find_header(stated, headers), note_faults=False)
        if "game" in reading.document:
            return rules_for(reading.document).name

    def likeness(game: str) -> tuple[int, int]:
        sheet = sheets(game)[0]
        if not (header := find_header(sheet, headers, sure=False)):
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
    """Builds a card set's document from its sheets, and remembers which cell each value came from."""

    def __init__(self) -> None:
        self.document: dict[str, Any] = {}
        self.faults: list[Fault] = []
        self._cells: dict[Path, Cell] = {}
        self._values: dict[Path, Any] = {}

    def add(self, game: str, sheet: Sheet, header: Header | None, note_faults: bool = True) -> None:
        """Read one sheet into the document."""
        faults = self.faults if note_faults else []
        if header is None:
            if any(column.required and column.heading != "game" for column in sheet.columns):
                faults.append(Fault(Flaw.NO_SHEET, (), {"sheet": sheet.title}))
            return
        places = column_places(sheet, header, faults)
        rows = entry_rows(game, sheet, header, places)
        if sheet.key is None:
            if len(rows) > 1:
                faults.append(Fault(Flaw.SECOND_ROW, cell=Cell(header.grid.title, rows[1][0] + 1)))
            self.document |= self._entry((), header, places, *rows[0], faults) if rows else {}
            return
        if NUMBER in header.keys:
            place = header.keys.index(NUMBER)
            rows.sort(key=lambda pair: _number(pair[1][place], header.cell(pair[0], place), faults))
        self._cells[(sheet.key,)] = Cell(header.grid.title)
        self.document[sheet.key] = [
            self._entry((sheet.key, number), header, places, at, row, faults)
            for number, (at, row) in enumerate(rows)
        ]

    def _entry(
        self,
        root: Path,
        header: Header,
        places: Mapping[Column, int],
        at: int,
        row: Sequence[object],
        faults: list[Fault],
    ) -> dict[str, Any]:
        entry: dict[str, Any] = {}
        if root:
            self._cells[root] = Cell(header.grid.title, at + 1)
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
            container = _container(entry, way, isinstance(last, int))
            for value in values:
                step = len(container) if isinstance(last, int) else last
                self._cells[(*root, *way, step)], self._values[(*root, *way, step)] = cell, value
                if isinstance(container, list):
                    container.append(value)
                else:
                    container[last] = value
        return entry

    def with_cell(self, fault: Fault) -> Fault:
        """The fault, with the address of the cell that caused it.

        For a fault in a list, that is the cell which holds the value that the fault names.
        """
        path = fault.path
        for at in range(MOST_COLUMNS if "value" in fault.facts else 0):
            if (*path, at) in self._values and matching_word(
                str(fault.facts["value"]), [str(self._values[*path, at])]
            ):
                path = (*path, at)
                break
        while path and path not in self._cells:
            path = path[:-1]
        return structs.replace(fault, cell=self._cells[path]) if path else fault


def _number(value: object, cell: Cell, faults: list[Fault]) -> float:
    """The value in a row's `number` column, by which rows are sorted. A row without one comes last."""
    try:
        for text in cell_values(_NUMBER_COLUMN, value):
            if (number := whole_number(text)) is None:
                raise BadCell(Flaw.NOT_A_NUMBER, text)
            return number
    except BadCell as bad:
        faults.append(Fault(bad.why, (), {"value": bad.value}, cell))
    return inf


def _container(entry: dict[str, Any], way: Sequence[str | int], of_list: bool) -> Any:
    """The list or table that these keys and indexes lead to in an entry. It is made if it is missing."""
    container: Any = entry
    for step, following in zip(way, [*way[1:], 0 if of_list else ""], strict=False):
        empty: Any = [] if isinstance(following, int) else {}
        if isinstance(step, int):
            container += [type(empty)() for _ in range(step + 1 - len(container))]
        else:
            container.setdefault(step, empty)
        container = container[step]
    return container
