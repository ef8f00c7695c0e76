import struct
import tomllib
import tracemalloc
from datetime import date
from functools import cache
from importlib.resources import files
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from msgspec import structs

from data.cards.builtin import builtin_cards
from data.cards.faults import BadCardSet, Flaw
from data.cards.files import read_card_file
from data.cards.layout import cell_value, sheets
from data.cards.workbook_reader import LARGEST_WORKBOOK
from data.cards.workbook_writer import published
from engine.auction.industria import Industria
from engine.auction.industry import Industry
from engine.games import GAMES
from tests.data.card_files import worded
from tests.support.workbooks import cell, exported, opened, saved

CARDS_XML = "xl/worksheets/sheet2.xml"


@cache
def clean(game):
    return saved(exported(game))


def read(book):
    return read_card_file("mine.xlsx", book if isinstance(book, bytes) else saved(book))


def faults_of(book):
    with pytest.raises(BadCardSet) as refusal:
        read(book)
    return refusal.value.faults


def rezipped(raw, name, change):
    file = BytesIO()
    with ZipFile(BytesIO(raw)) as source, ZipFile(file, "w", ZIP_DEFLATED) as target:
        for part in source.namelist():
            target.writestr(part, change(source.read(part)) if part == name else source.read(part))
    return file.getvalue()


@pytest.mark.parametrize("game", GAMES)
def test_a_workbook_gives_exactly_the_set_that_it_was_written_from(game):
    assert read(exported(game, language="fr")) == (game, builtin_cards(game))


def test_a_workbook_that_has_been_worked_in_reads_the_same():
    book = opened(clean("rusty"))
    for sheet in book.worksheets[1:]:
        header, *rows = ([*row[::-1], "a note"] for row in sheet.values)
        title = sheet.title
        book.remove(sheet)
        sheet = book.create_sheet(title.upper().removesuffix("S"), 0)
        for row in (["My box"], [], header, [], *rows[::-1]):
            sheet.append([value.upper() if str(value).islower() else value for value in row])
    book.create_sheet("Scratch").append(["name", "cost", date(2026, 1, 1), "=1/0"])
    assert read(book) == ("rusty", builtin_cards("rusty"))


@pytest.mark.parametrize("game", ["industria", "industry"])
def test_the_cards_alone_on_a_sheet_of_any_title_are_enough(game):
    book = opened(clean(game))
    del book["Instructions"], book["Game"]
    book["Cards"].title = "Feuille1"
    assert read(book) == (game, builtin_cards(game))


def test_amounts_may_be_written_in_several_ways():
    book = opened(clean("rusty"))
    spellings = [
        "2 cog, 1 gold",
        "gold + 2 Cogs",
        "cog 2; gold: 1",
        "2×cog and 1 x gold",
        "cog x2 / gold = 1",
    ]
    for row, written in enumerate(spellings, 2):
        book["Orders"].cell(row, 4, written)
    costs = {order.cost for order in read(book)[1].order[: len(spellings)]}
    assert [(cost.cog, cost.gold, sum(cost.bundle)) for cost in costs] == [(2, 1, 2)]


def test_a_formula_gives_its_stored_value_and_without_one_is_a_fault():
    book = opened(clean("industry"))
    cost = cell(book["Cards"], "Sawmill", "cost")
    cost.value = "=0.7*10"
    assert [(fault.why, fault.cell.row) for fault in faults_of(book)] == [(Flaw.NO_STORED_VALUE, cost.row)]
    stored = rezipped(saved(book), CARDS_XML, lambda xml: xml.replace(b"<v />", b"<v>7.000000000000001</v>"))
    assert read(stored)[1].card[cost.row - 2].cost == 7


def test_faults_give_the_sheet_row_and_column():
    book = opened(clean("rusty"))
    book["Orders"]["B3"], book["Orders"]["D4"], book["Goods"]["D2"] = date(2026, 5, 1), "2 wood 3", "#REF!"
    book["Game"]["F2"] = None
    del book["Characters"]
    assert [line[:75] for line in worded(faults_of(book))] == [
        "sheet Orders, row 3, column B (name): The spreadsheet has turned this into ",
        "sheet Orders, row 4, column D (cost): “2 wood 3” is not a list of amounts, ",
        "sheet Goods, row 2, column D (sell): The formula here gives #REF!.",
        "The sheet “Characters” is missing, or has lost its headings.",
        "sheet Game, row 2, column F (surcharge 3): This is missing.",
    ]


def test_a_fault_of_the_rules_is_traced_to_its_cell():
    book = opened(clean("rusty"))
    empty = cell(book["Buildings"], "Sawmill", "level 2 makes")
    empty.value = None
    (line,) = worded(faults_of(book))
    assert line.startswith(
        f"sheet Buildings, row {empty.row} (Sawmill), column {empty.column_letter} (level 2"
    )


def test_a_name_is_text_and_never_a_formula():
    cards, names = builtin_cards("rusty"), ['=HYPERLINK("x")', "#REF!", "1984", "'=quoted"]
    renamed = tuple(
        structs.replace(card, name=name) for card, name in zip(cards.character, names, strict=True)
    )
    cards = structs.replace(cards, character=renamed)
    book = exported("rusty", cards)
    assert [(name.value, name.data_type) for name in book["Characters"]["B"][1:]] == [(n, "s") for n in names]
    assert read(book)[1] == cards


@pytest.mark.parametrize("edition", [Industria, Industry])
def test_headers_are_frozen_and_lists_offer_just_the_editions_words(edition):
    sheet = opened(clean(edition.name))["Cards"]

    def offered(heading):
        place = cell(sheet, "Sawmill", heading).coordinate
        (rule,) = (rule for rule in sheet.data_validations.dataValidation if place in rule.sqref)
        return set(rule.formula1.strip('"').split(","))

    assert sheet.freeze_panes == "C2"
    assert offered("needs 2") == set(edition.bank_from)
    assert offered("networks 4") == set(edition.networks)
    assert offered("kind") == {"factory", "technology", "bonus", edition.one_use}


def test_a_value_is_marked_as_published_only_while_it_is_the_published_one():
    def marked(book):
        places = [("Oilfield", "points"), ("Oilfield", "cost"), ("Sawmill", "points"), ("Bank", "discount")]
        return [cell(book["Cards"], *place).font.b for place in places]

    book = opened(clean("industria"))
    assert marked(book) == [True, False, True, True]
    cell(book["Cards"], "Oilfield", "points").value = 9
    assert marked(exported("industria", read(book)[1])) == [False, False, True, True]


def understated(raw):
    """The archive's directory says that the largest part is a small one."""
    with ZipFile(BytesIO(raw)) as archive:
        size = max(part.file_size for part in archive.infolist())
    return raw.replace(struct.pack("<I", size), struct.pack("<I", 1000))


def padded(part, padding):
    return rezipped(clean("industry"), part, lambda xml: xml.replace(b">", b">" + padding, 1))


ENTITIES = b'<!DOCTYPE a [<!ENTITY a "aaaaaaaaaa"><!ENTITY b "&a;&a;&a;&a;&a;">]>'
OVERSIZED = {
    "a large file": (lambda: bytes(LARGEST_WORKBOOK + 1), Flaw.TOO_LARGE),
    "a large part": (lambda: padded(CARDS_XML, b" " * 30_000_000), Flaw.UNPACKS_TOO_LARGE),
    "a hidden size": (lambda: understated(padded(CARDS_XML, b" " * 30_000_000)), Flaw.NOT_A_WORKBOOK),
    "many styles": (lambda: padded("xl/styles.xml", b"<xf/>" * 200_000), Flaw.UNPACKS_TOO_LARGE),
    "many sheets": (lambda: padded("xl/workbook.xml", b"<sheet/>" * 1000), Flaw.UNPACKS_TOO_LARGE),
    "deep nesting": (lambda: padded(CARDS_XML, b"<a>" * 99 + b"</a>" * 99), Flaw.UNPACKS_TOO_LARGE),
    "entities": (lambda: rezipped(clean("industry"), CARDS_XML, ENTITIES.__add__), Flaw.UNPACKS_TOO_LARGE),
    "half a file": (lambda: clean("industry")[:5000], Flaw.NOT_A_WORKBOOK),
    "nothing": (bytes, Flaw.EMPTY),
    "no archive": (lambda: b"name,era\n", Flaw.NOT_A_WORKBOOK),
}


@pytest.mark.parametrize("what", OVERSIZED)
def test_what_is_too_large_or_no_workbook_is_refused_before_it_is_unpacked(what):
    make, why = OVERSIZED[what]
    raw = make()
    tracemalloc.start()
    try:
        faults = faults_of(raw)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert [fault.why for fault in faults] == [why] and worded(faults)
    assert peak < 10_000_000


def test_a_stray_cell_in_the_far_corner_is_no_fault():
    book = opened(clean("industry"))
    book["Cards"]["XFD1048576"] = "x"
    assert read(book)[1] == builtin_cards("industry")


@pytest.mark.parametrize("game", GAMES)
def test_the_built_in_sets_agree_with_every_fact_that_a_workbook_marks(game):
    facts = tomllib.loads(files("data.cards").joinpath("published.toml").read_text())[game]
    for sheet in sheets(game):
        entries = sheet.entries(builtin_cards(game))
        marked = published(game, sheet, builtin_cards(game))
        shown = [
            {
                (column.path[0], cell_value(column, entry) or 0)
                for column in sheet.columns
                if (at, column) in marked
            }
            for at, entry in enumerate(entries)
        ]
        for fact in facts.get(sheet.key, ()):
            wanted = {
                ("levels" if key.startswith("level") else key, item)
                for key, value in (fact["is"] | fact.get("has", {})).items()
                if key != "links"  # A link is named at only one of its ends.
                for item in (value if isinstance(value, list) else [value])
            }
            assert any(wanted <= cells for cells in shown), fact
