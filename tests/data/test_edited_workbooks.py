"""What people and their spreadsheets do to a workbook, in both of the formats that are read."""

from datetime import date
from io import BytesIO
from itertools import groupby
from zipfile import ZipFile

import pytest

from data.cards.builtin import builtin_cards
from data.cards.faults import BadCardSet, Flaw
from data.cards.files import read_card_file
from tests.data.card_files import worded
from tests.support.workbooks import as_ods, cell, exported, saved

INDUSTRIA = ("industria", builtin_cards("industria"))


@pytest.fixture(params=["xlsx", "ods"])
def read(request):
    save = saved if request.param == "xlsx" else as_ods
    return lambda book: read_card_file(f"mine.{request.param}", save(book))


def faults(read, book):
    with pytest.raises(BadCardSet) as refusal:
        read(book)
    assert worded(refusal.value.faults)
    return refusal.value.faults


def rewritten(book, *replacements):
    file = BytesIO()
    with ZipFile(BytesIO(saved(book))) as source, ZipFile(file, "w") as target:
        parts = {name: source.read(name) for name in source.namelist()}
        for old, new in replacements:
            assert any(old in xml for xml in parts.values())
            parts = {name: xml.replace(old, new) for name, xml in parts.items()}
        for name, xml in parts.items():
            target.writestr(name, xml)
    return read_card_file("mine.xlsx", file.getvalue())


def test_merged_values_and_headings_count_for_every_row_and_column_of_theirs(read):
    book = exported("industria")
    sheet = book["Cards"]
    for column in "CF":
        for value, run in groupby(sheet[column][1:], lambda each: each.value):
            if value and len(run := list(run)) > 1:
                sheet.merge_cells(f"{run[0].coordinate}:{run[-1].coordinate}")
    sheet["G1"] = "Needs"
    sheet.merge_cells("G1:H1")
    sheet["A63"] = "A remark, as wide as the table"
    sheet.merge_cells("A63:U63")
    assert read(book) == INDUSTRIA


def test_a_value_merged_across_columns_an_error_and_a_date_are_never_read_as_empty(read):
    book = exported("industria")
    sheet = book["Cards"]
    sheet.merge_cells("E2:F2")
    sheet["F3"], sheet["J4"] = "#REF!", date(2026, 3, 1)
    found = [(fault.why, fault.cell.row) for fault in faults(read, book)]
    assert found == [(Flaw.MERGED_ACROSS, 2), (Flaw.FORMULA_ERROR, 3), (Flaw.DATE, 4)]


def test_a_visible_copy_is_read_and_not_the_hidden_sheet_but_two_copies_that_differ_are_named(read):
    book = exported("industria")
    book.copy_worksheet(book["Cards"]).title = "Cards (2)"
    cell(book["Cards"], "Sawmill", "cost").value = 9
    book["Cards"].sheet_state = book["Game"].sheet_state = "hidden"
    assert read(book) == INDUSTRIA
    book.copy_worksheet(book["Cards"]).title = "Cards (3)"
    (line,) = worded(faults(read, book))
    assert "“Cards (2)” and “Cards (3)” differ" in line


def test_sheets_as_numbers_exports_them_with_totals_and_remarks_read_the_same(read):
    book = exported("rusty")
    for sheet in book.worksheets[1:]:
        sheet.insert_rows(1)
        sheet["A1"], sheet.title = "Table 1", f"{sheet.title} - Table 1"
        sheet.row_dimensions[3].hidden = True
        sheet.append([None, "Checked against my box"])
    book["Goods - Table 1"].append([None, "Total", 10, 20, 30])
    book["Orders - Table 1"].sheet_state = "hidden"
    assert read(book) == ("rusty", builtin_cards("rusty"))


def test_strict_open_xml_and_an_escaped_line_break_read_the_same():
    transitional, strict = b"http://schemas.openxmlformats.org/", b"http://purl.oclc.org/ooxml/"
    assert (
        rewritten(
            exported("industria"),
            (transitional + b"spreadsheetml/2006/main", strict + b"spreadsheetml/main"),
            (transitional + b"officeDocument/2006/relationships", strict + b"officeDocument/relationships"),
            (b">Quarry<", b">Quarry_x000D_\n<"),
        )
        == INDUSTRIA
    )
