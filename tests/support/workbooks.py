"""Editing a workbook as a person would: by a sheet's title, a row's name and a column's heading."""

from io import BytesIO

from openpyxl import load_workbook

from data.cards.builtin import builtin_cards
from data.cards.workbook_writer import write_workbook
from render.wording import Wording


def opened(raw):
    return load_workbook(BytesIO(raw))


def exported(game, cards=None, language="en"):
    return opened(write_workbook(game, cards or builtin_cards(game), Wording(language)))


def saved(book):
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def cell(sheet, name, heading):
    headings = [cell.value for cell in sheet[1]]
    row = next(row for row in sheet.iter_rows() if row[headings.index("name")].value == name)
    return row[headings.index(heading)]


def rename(sheet, old, new):
    for row in sheet.iter_rows():
        for cell in row:
            if cell.value == old:
                cell.value, cell.data_type = new, "s"
