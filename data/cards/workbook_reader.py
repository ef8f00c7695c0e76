"""Reading a card set from an .xlsx workbook, within fixed bounds on time and memory."""

import warnings
from collections import Counter
from contextlib import closing
from io import BytesIO
from typing import Any
from xml.etree import ElementTree
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl import load_workbook

from data.cards.cells import Unreadable
from data.cards.faults import BadCardSet, Flaw, refuse
from data.cards.grids import MOST_COLUMNS, MOST_ROWS, Grid, read_grids
from engine.protocol import Cards

LARGEST_WORKBOOK = 1024 * 1024
MOST_UNPACKED = 4 * 1024 * 1024
# Saved again by LibreOffice, our largest workbook has about 4,500. A style is far dearer to read than a cell.
_MOST_ELEMENTS = {"cells": 100_000, "sheets": 20, "others": 15_000}
_KINDS = {"sheet": "sheets"} | dict.fromkeys(("row", "c", "v", "f", "is", "si", "t"), "cells")
_LONGEST_CELL = 200  # Thousands of cells can share one long text.
_NO_RESULT = "#NO-RESULT"

# It warns of each feature that it does not keep, and we want only the values.
warnings.filterwarnings("ignore", module="openpyxl")


def read_workbook(raw: bytes) -> tuple[str, Cards]:
    try:
        grids = _grids(_repacked(raw))
    except BadCardSet:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file, and may raise any.
        refuse(Flaw.NOT_A_WORKBOOK)
    return read_grids(grids)


def _repacked(raw: bytes) -> BytesIO:
    """The XML parts, measured and stored uncompressed. The archive itself may lie about its sizes."""
    elements: Counter[str] = Counter()

    def too_much(*_: object) -> None:
        refuse(Flaw.UNPACKS_TOO_LARGE)

    def count(name: str, _: object) -> None:
        kind = _KINDS.get(name.rpartition(":")[2], "others")
        elements[kind] += 1
        if elements[kind] > _MOST_ELEMENTS[kind]:
            too_much()

    packed = BytesIO()
    with ZipFile(BytesIO(raw)) as source, ZipFile(packed, "w") as target:
        if sum(part.file_size for part in source.infolist()) > MOST_UNPACKED:
            too_much()
        for part in source.infolist():
            if part.filename.endswith((".xml", ".rels")) and part.compress_type in (ZIP_STORED, ZIP_DEFLATED):
                with source.open(part) as stream:
                    xml = stream.read(part.file_size)
                parser = expat.ParserCreate()
                parser.StartElementHandler = count
                parser.EntityDeclHandler = parser.AttlistDeclHandler = too_much  # Either multiplies text.
                parser.Parse(xml, True)
                target.writestr(part.filename, _with_results(xml))
    return packed


def _with_results(xml: bytes) -> bytes:
    """To openpyxl, a formula whose result was never stored is an empty cell. This makes it an error."""
    root, changed = ElementTree.fromstring(xml), False
    for cell in root.iterfind("{*}sheetData/{*}row/{*}c"):
        if cell.find("{*}f") is not None and not cell.findtext("{*}v") and cell.get("t", "n") == "n":
            del cell[:]
            cell.set("t", "e")
            ElementTree.SubElement(cell, cell.tag.removesuffix("c") + "v").text = _NO_RESULT
            changed = True
    return ElementTree.tostring(root) if changed else xml


def _grids(packed: BytesIO) -> dict[str, Grid]:
    with closing(load_workbook(packed, read_only=True, data_only=True, keep_links=False)) as book:
        return {
            sheet.title: [list(map(_value, row)) for row in sheet.iter_rows(1, MOST_ROWS, 1, MOST_COLUMNS)]
            for sheet in book.worksheets
        }


def _value(cell: Any) -> object:
    value = cell.value[:_LONGEST_CELL] if isinstance(cell.value, str) else cell.value
    if cell.data_type == "e":
        return Unreadable(Flaw.NO_STORED_VALUE if value == _NO_RESULT else Flaw.FORMULA_ERROR, str(value))
    return value
