"""A CSV file has the rows of a workbook's sheet, so what people do to rows is tested here."""

import csv
from io import StringIO
from random import Random

import pytest
from msgspec import structs

from data.cards.builtin import builtin_cards, builtin_text
from data.cards.csv_file import write_csv
from data.cards.faults import BadCardSet
from data.cards.files import read_card_file
from tests.data.card_files import worded

both_games = pytest.mark.parametrize("game", ["industria", "industry"])


def named(game, name):
    cards = builtin_cards(game)
    return structs.replace(cards, card=(structs.replace(cards.card[0], name=name), *cards.card[1:]))


def rows_of(game, cards=None):
    return list(csv.reader(StringIO(write_csv(game, cards or builtin_cards(game)).decode("utf-8-sig"))))


def file_of(rows, encoding="utf-8", **dialect):
    text = StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def each_cell(rows, change):
    return [[change(cell) for cell in row] for row in rows]


def lines_of(rows):
    with pytest.raises(BadCardSet) as refusal:
        read_card_file("mine.csv", file_of(rows))
    return worded(refusal.value.faults)


def in_one_cell(rows):
    first = rows[0].index("needs 1")
    joined = [
        [*row[:first], ", ".join(filter(None, row[first : first + 2])), *row[first + 2 :]] for row in rows
    ]
    joined[0][first] = "needs"
    return joined


SAVED = {
    "as it is": file_of,
    "semicolons in Windows-1252": lambda rows: file_of(rows, "cp1252", delimiter=";"),
    "tabs in UTF-16": lambda rows: file_of(rows, "utf-16", delimiter="\t"),
    "a line for Excel": lambda rows: b"sep=;\r\n" + file_of(rows, delimiter=";"),
    "a title": lambda rows: file_of([["My box; name, era"], [], *rows], delimiter=";"),
    "empty rows": lambda rows: file_of([*rows[:9], [], [""] * 21, *rows[9:], [" "]]),
    "a total": lambda rows: file_of([*rows, ["1830", "Total", "180", "", "", "120"], ["Checked"]]),
    "subheadings": lambda rows: file_of([rows[0], ["", "Era 1"], *rows[1:13], ["Era 2"], *rows[13:]]),
    "a tally": lambda rows: file_of([*rows, [], ["", "", "", "", "factory", "28"]]),
    "one heading for a list": lambda rows: file_of([[h.rstrip(" 123456") for h in rows[0]], *rows[1:]]),
    "a margin": lambda rows: file_of([["", *row] for row in rows]),
    "the header again": lambda rows: file_of([*rows[:30], rows[0], *rows[30:]]),
    "columns reversed": lambda rows: file_of([row[::-1] for row in rows]),
    "rows shuffled": lambda rows: file_of([rows[0], *Random(1).sample(rows[1:], 60)]),
    "no numbers": lambda rows: file_of([row[1:] for row in rows]),
    "notes": lambda rows: file_of([[*rows[0], "Notes"], *([*row, "seen, 3/4\nok"] for row in rows[1:])]),
    "other headings": lambda rows: file_of(
        [[f" {h.upper().replace(' ', '_')}:" for h in rows[0]], *rows[1:]]
    ),
    "capital words": lambda rows: file_of(each_cell(rows, lambda c: c.upper() if c.islower() else c)),
    "3.0": lambda rows: file_of(each_cell(rows, lambda c: f"{c}.0" if c.isdigit() else c)),
    "3,00": lambda rows: file_of(each_cell(rows, lambda c: f"{c},00" if c.isdigit() else c), delimiter=";"),
    "3.00E+00": lambda rows: file_of(each_cell(rows, lambda c: f"{int(c):.2E}" if c.isdigit() else c)),
    "3,00 €": lambda rows: file_of(each_cell(rows, lambda c: f"{c},00\xa0€" if c.isdigit() else c)),
    "a list in one cell": lambda rows: file_of(in_one_cell(rows)),
}


@both_games
@pytest.mark.parametrize("how", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(game, how):
    cards = named(game, "Cœur d’été")
    assert read_card_file("Mine.CSV", SAVED[how](rows_of(game, cards))) == (game, cards)


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-", "@SUM(A1)", "3/4", "1e3", "#N/A", "'=quoted", "'tis", 'a,"b";c']
)
def test_a_name_is_written_as_text_and_comes_back(name):
    cards = named("industry", name)
    written = rows_of("industry", cards)[1][1]
    assert written[0].isalpha() or written[0] == "'"
    assert read_card_file("mine.csv", write_csv("industry", cards))[1] == cards


@pytest.mark.parametrize(
    ("heading", "value", "fault"),
    [
        ("cost", "3,5", "column F (cost): “3,5” is not a whole number."),
        ("cost", "1.000", "column F (cost): “1.000” is not a whole number."),
        ("number", "n/a", "column A (number): “n/a” is not a whole number."),
        ("number", "06/01/1900", "column A (number): The spreadsheet has turned this into a date"),
        ("cost", "$1,000", "column F (cost): “$1,000” is not a whole number."),
        ("name", "#REF!", "column B (name): The formula here gives #REF!."),
        ("era", "", "column C (era): This is missing."),
        ("needs 2", "wod", "column H (needs 2): “wod” is not one of"),
        ("needs 2", "electricity", "column H (needs 2): “electricity” belongs to the other edition"),
        ("links 6", "Nowhere", "column T (links 6): No card is named “Nowhere”."),
        ("points", "03/01/2026", "column J (points): The spreadsheet has turned this into a date"),
        ("points", "2-Mar", "column J (points): The spreadsheet has turned this into a date"),
    ],
)
def test_a_fault_gives_the_row_and_column_as_the_spreadsheet_shows_them(heading, value, fault):
    header, *rows = rows_of("industry")
    rows.sort(key=lambda row: row[1] != "Sawmill")
    rows[0][header.index(heading)] = value
    (line,) = lines_of([["Title"], [], header, *rows])
    assert line.startswith("row 4") and fault in line


@pytest.mark.parametrize(
    ("heading", "written", "fault"),
    [
        ("points", "pionts", "row 1, column J (pionts): This heading is unknown. Did you mean “points”?"),
        ("points", "VP", "row 1: No column is headed “points”."),
        ("needs 2", "neds 2", "row 1, column H (neds 2): This heading is unknown. Did you mean “needs 2”?"),
        ("links 6", "Cost", "row 1, column T (Cost): This is given twice."),
    ],
)
def test_a_column_under_a_wrong_heading_is_never_passed_over_as_notes(heading, written, fault):
    rows = rows_of("industry")
    rows[0][rows[0].index(heading)] = written
    assert lines_of(rows)[0].startswith(fault)


def test_a_file_with_no_header_or_for_a_game_of_several_sheets_says_so():
    (line,) = lines_of(rows_of("industry")[1:])
    assert line.startswith("No row holds the headings")
    (line,) = lines_of(rows_of("rusty"))
    assert line.startswith("A CSV file holds one sheet")


def test_a_txt_file_is_read_as_tab_separated_text_or_as_toml_by_what_it_holds():
    for raw in (file_of(rows_of("industry"), "utf-16", delimiter="\t"), builtin_text("industry").encode()):
        assert read_card_file("mine.txt", raw) == ("industry", builtin_cards("industry"))


def test_a_card_with_little_filled_in_is_not_taken_for_a_remark():
    rows = rows_of("industry")
    rows[5][:5] = ["", "Quarry", "1", "", "factry"]
    lines = lines_of([*rows, ["", "Checked against my box"]])
    assert len(lines) == 2 and all(line.startswith("row 6 (Quarry)") for line in lines)
