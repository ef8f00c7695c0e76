"""Reading a card set from an .xlsx workbook, within fixed bounds on time and memory."""

import warnings
from collections import Counter
from contextlib import closing
from io import BytesIO
from typing import Any
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl import load_workbook

from data.cards.cells import Unreadable
from data.cards.faults import BadCardSet, Flaw, refuse
from data.cards.grids import MOST_COLUMNS, MOST_ROWS, Grid, read_grids
from engine.protocol import Cards

LARGEST_WORKBOOK = 1024 * 1024
# Saved again by LibreOffice, our largest workbook unpacks to under a twentieth of each.
MOST_UNPACKED = 4 * 1024 * 1024
_MOST_ELEMENTS = 100_000
_MOST_SHEETS = 20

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
        elements["all"] += 1
        elements["sheets"] += name.rpartition(":")[2] == "sheet"
        if elements["all"] > _MOST_ELEMENTS or elements["sheets"] > _MOST_SHEETS:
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
                target.writestr(part.filename, xml)
    return packed


def _grids(packed: BytesIO) -> dict[str, Grid]:
    """openpyxl gives a formula or its stored value, so it takes both to see that a value is lacking."""
    with (
        closing(load_workbook(packed, read_only=True, data_only=True, keep_links=False)) as values,
        closing(load_workbook(packed, read_only=True, keep_links=False)) as formulas,
    ):
        grids: dict[str, Grid] = {}
        for sheets in zip(values.worksheets, formulas.worksheets, strict=True):
            rows = (sheet.iter_rows(1, MOST_ROWS, 1, MOST_COLUMNS) for sheet in sheets)
            grids[sheets[0].title] = [list(map(_value, *both)) for both in zip(*rows, strict=True)]
        return grids


def _value(stored: Any, written: Any) -> object:
    if stored.data_type == "e":
        return Unreadable(Flaw.FORMULA_ERROR, str(stored.value))
    if written.data_type == "f" and stored.value is None and stored.data_type == "n":
        return Unreadable(Flaw.NO_STORED_VALUE, "")
    return stored.value
