"""Writing a card set as an .xlsx workbook that is easy to fill in."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from io import BytesIO
from itertools import groupby
from typing import Any

import tomli
from msgspec import inspect
from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from data.cards.layout import NUMBER, Column, Sheet, cell_value, choices, sheets
from engine.protocol import Cards

Say = Callable[..., str]  # From a message's id and its facts to its wording.

_FACE = "Arial"
_PLAIN, _BOLD = Font(_FACE, 10), Font(_FACE, 10, bold=True)
_HEADING = Font(_FACE, 10, bold=True, color="FFFFFF")
_HEADING_FILL = PatternFill("solid", fgColor="33475B")
_PUBLISHED_FILL = PatternFill("solid", fgColor="C9E9C5")
_RULE = Side("thin", color="D5D9DD")
_GROUP_RULE = Side("thin", color="66788A")
_LEFT, _CENTRED = Alignment("left", indent=1), Alignment("center")
_TEXT_WIDTH = 100


def write_workbook(game: str, cards: Cards, say: Say) -> bytes:
    """A card set as an .xlsx file. Only its instructions are translated, so it is read alike everywhere."""
    book = Workbook()
    book.properties.creator = "Magnate"
    _instructions(book.worksheets[0], game, say)
    for sheet in sheets(game):
        _fill(book.create_sheet(sheet.title), game, sheet, cards, say)
    for page in book.worksheets:
        page.page_setup.orientation, page.page_setup.fitToHeight = "landscape", 0
        page.sheet_properties.pageSetUpPr.fitToPage = True  # type: ignore[union-attr]
    saved = BytesIO()
    book.save(saved)
    return saved.getvalue()


def _instructions(page: Worksheet, game: str, say: Say) -> None:
    page.title = "Instructions"
    page.sheet_view.showGridLines = False
    page.column_dimensions["A"].width, page.column_dimensions["B"].width = 14, _TEXT_WIDTH

    def line(label: str, text: str, font: Font = _PLAIN) -> None:
        page.append([label, text])
        left, right = page[page.max_row]
        left.font, right.font = _BOLD, font
        left.alignment = right.alignment = Alignment(vertical="center", wrap_text=True)
        page.row_dimensions[page.max_row].height = 4 + 1.4 * (font.sz or 0) * (1 + len(text) // _TEXT_WIDTH)

    line("", say("workbook-title", game=say(f"game-{game}")), Font(_FACE, 16, bold=True))
    for number, step in enumerate(say("workbook-steps").split("\n"), 1):
        line(say("workbook-step", number=number), step)
    line("", "")
    line(say("workbook-published"), say("workbook-published-means"))
    page.cell(page.max_row, 1).fill = _PUBLISHED_FILL
    line(say("workbook-ours"), say("workbook-ours-means"))
    for sheet in sheets(game):
        line("", "")
        for at, text in enumerate(say(f"workbook-sheet-{sheet.key or 'game'}", game=game).split("\n")):
            line("" if at else sheet.title, text)


def _fill(page: Worksheet, game: str, sheet: Sheet, cards: Cards, say: Say) -> None:
    entries, marked = sheet.entries(cards), published(game, sheet, cards)
    numbered = sheet.key is not None
    columns = dict(enumerate(sheet.columns, 1 + numbered))
    if numbered:
        _head(page, 1, NUMBER, 10)
        for at in range(len(entries)):
            number = page.cell(at + 2, 1, at + 1)
            number.font, number.alignment = Font(_FACE, 10, color="66788A"), _CENTRED
        page.auto_filter.ref = f"A1:{get_column_letter(max(columns))}{len(entries) + 1}"
    # The names stay in sight too.
    page.freeze_panes = "C2" if numbered else "A2"
    page.print_title_rows = "1:1"
    page.row_dimensions[1].height = 32

    firsts = {next(group) for _, group in groupby(sheet.columns, _group)}
    for place, column in columns.items():
        values = [cell_value(column, entry) for entry in entries]
        words = [*values, *choices(game, column), *column.heading.split()]
        typed = column.is_text or column.is_bundle
        _head(page, place, column.heading, max(12 * typed, *(len(str(word or "")) for word in words)) + 5)
        for at, value in enumerate(values):
            cell = page.cell(at + 2, place, value)
            cell.font, cell.alignment = _PLAIN, _LEFT if typed else _CENTRED
            cell.border = Border(_GROUP_RULE if column in firsts else _RULE, bottom=_RULE)
            if typed:
                cell.number_format = "@"  # What is typed here never becomes a date or a formula.
            if isinstance(value, str):
                cell.data_type = "s"  # Or a name that begins with = would be a formula.
            if (at, column) in marked:
                cell.font, cell.fill, cell.value = _BOLD, _PUBLISHED_FILL, value or 0
        if rule := _validation(game, column, len(entries), say):
            letter = get_column_letter(place)
            rule.add(f"{letter}2:{letter}{len(entries) + 1}")
            page.add_data_validation(rule)


def _group(column: Column) -> object:
    """A key that neighbouring columns share if they belong to one list or entry.

    Lines are drawn between groups.
    """
    return column.path[:2] if len(column.path) > 2 else column.path[0]


def _head(page: Worksheet, place: int, heading: str, width: int) -> None:
    cell = page.cell(1, place, heading)
    cell.font, cell.fill = _HEADING, _HEADING_FILL
    cell.alignment = Alignment("center", "top", wrap_text=True)  # Clear of the filter's button.
    page.column_dimensions[get_column_letter(place)].width = width


def _validation(game: str, column: Column, rows: int, say: Say) -> DataValidation | None:
    kind = column.kind
    if words := choices(game, column):
        listed = ",".join(map(str, words))
        return DataValidation(
            "list", f'"{listed}"', allow_blank=True, showErrorMessage=True, error=say("workbook-choose")
        )
    if column.is_text and column.in_open_list:
        # It offers the sheet's names, but also takes one that has yet to be entered.
        return DataValidation("list", f"$B$2:$B${rows + 1}", allow_blank=True)
    if isinstance(kind, inspect.IntType) and kind.ge is not None and kind.le is not None:
        error = say("workbook-between", least=kind.ge, most=kind.le)
        return DataValidation("whole", kind.ge, kind.le, allow_blank=True, showErrorMessage=True, error=error)
    return None


@cache
def _published_facts() -> dict[str, Any]:
    return tomli.loads(files("data.cards").joinpath("published.toml").read_text(encoding="utf-8"))


def published(game: str, sheet: Sheet, cards: Cards) -> set[tuple[int, Column]]:
    """The cells whose values agree with a published fact, each as its entry's index and its column."""
    entries, marked = sheet.entries(cards), set()
    for fact in _published_facts().get(game, {}).get(sheet.key, ()):
        about = [
            at
            for at, entry in enumerate(entries)
            if len(_agreeing(sheet, entry, fact["is"])) == len(fact["is"])
        ]
        for at in about[: fact.get("at_most")]:
            marked |= {
                (at, column) for column in _agreeing(sheet, entries[at], fact["is"] | fact.get("has", {}))
            }
    return marked


def _agreeing(sheet: Sheet, entry: dict[str, Any], values: dict[str, Any]) -> list[Column]:
    return [
        column
        for column in sheet.columns
        if (
            cell_value(column, entry) in values.get(str(column.path[0]), ())
            if column.in_open_list
            else (cell_value(column, entry) or 0) == values.get(column.heading)
        )
    ]
