"""Reading the sheets of an .xlsx or .ods workbook, within fixed limits on time and memory.

An .xls file is refused, since nothing tells how much memory it will take before it has been parsed.
"""

import re
import sys
from collections.abc import Iterator, Sequence
from io import BytesIO
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from data.cards.cells import MERGED_ACROSS, MOST_COLUMNS, MOST_ROWS, Grid, Unreadable, is_blank
from data.cards.faults import BadCardSet, Flaw, refuse
from data.cards.grids import read_grids
from engine.protocol import Cards

LARGEST_WORKBOOK = 1024 * 1024
MOST_UNPACKED = 8 * 1024 * 1024
# A spreadsheet may save every formatted cell of each sheet's first 1,000 rows, even the empty ones.
_MOST_ELEMENTS, _MOST_SHEETS, _MOST_MERGES = 200_000, 20, 2000
_DEEPEST = 32  # Elements within elements.
_LONGEST_CELL = 200  # Thousands of cells can share one long text.
_ERROR_MARK = "\ue000"  # A private-use character, which begins the text that stands in for a formula's error.
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"

Merge = tuple[tuple[int, int], tuple[int, int]]  # The first and last cell, as a row and a column from 0.


def read_workbook(raw: bytes) -> tuple[str, Cards]:
    """The game's name and its card set. Raises BadCardSet."""
    if not raw:
        refuse(Flaw.EMPTY)
    try:
        with ZipFile(BytesIO(raw)) as archive:
            if "content.xml" in archive.namelist():
                grids = list(_ods_grids(next(_xml_parts(archive, r"content\.xml"))[1]))
            else:
                grids = list(_xlsx_grids(archive))
    except (BadCardSet, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # A damaged file can cause any error. A panic in calamine is not an Exception.
        refuse(Flaw.NOT_A_WORKBOOK)
    return read_grids(grids)


def _too_large(*_: object) -> None:
    refuse(Flaw.UNPACKS_TOO_LARGE)


def _xml_parts(archive: ZipFile, pattern: str) -> Iterator[tuple[str, bytes]]:
    """The archive's XML parts whose names match.

    Each is measured as it is read, since stated sizes can be false.
    """
    elements = sheets = depth = 0

    def count(name: str, _: object) -> None:
        nonlocal elements, sheets, depth
        elements, depth = elements + 1, depth + 1
        sheets += name.rpartition(":")[2] in ("sheet", "table")
        if elements > _MOST_ELEMENTS or sheets > _MOST_SHEETS or depth > _DEEPEST:
            _too_large()

    def close(_: str) -> None:
        nonlocal depth
        depth -= 1

    parts = [part for part in archive.infolist() if re.fullmatch(pattern, part.filename)]
    if sum(part.file_size for part in parts) > MOST_UNPACKED:
        _too_large()
    for part in parts:
        if part.file_size and part.compress_type in (ZIP_STORED, ZIP_DEFLATED):
            with archive.open(part) as stream:
                xml = stream.read(part.file_size)
            parser = expat.ParserCreate()
            parser.StartElementHandler, parser.EndElementHandler = count, close
            parser.EntityDeclHandler = parser.AttlistDeclHandler = _too_large  # Either multiplies text.
            parser.Parse(xml, True)
            yield part.filename, xml


def _grid(title: str, rows: list[list[object]], merges: Sequence[Merge], hidden: bool) -> Grid:
    """A sheet as a grid. A value that is merged down a column is repeated in each of those rows."""
    covered = 0
    if len(merges) > _MOST_MERGES:
        _too_large()
    for (top, left), (bottom, right) in merges:
        if top >= len(rows) or left >= len(rows[top]) or is_blank(value := rows[top][left]):
            continue
        cells = [value, *[MERGED_ACROSS] * (min(right, MOST_COLUMNS - 1) - left)]
        for row in rows[top : bottom + 1]:
            row += [None] * (left - len(row))
            row[left : left + len(cells)] = cells
            covered += len(cells)
        if covered > MOST_ROWS * MOST_COLUMNS:  # Only merges that overlap can cover so much.
            _too_large()
    return Grid(title, rows, hidden)


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _xlsx_grids(archive: ZipFile) -> Iterator[Grid]:
    repacked = BytesIO()
    with ZipFile(repacked, "w") as target:
        for name, xml in _xml_parts(archive, r".*\.(xml|rels)"):
            target.writestr(name, _prepared_for_calamine(xml))
    repacked.seek(0)
    with CalamineWorkbook.from_filelike(repacked) as book:
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_name(about.name)
                rows = [list(map(_xlsx_value, row)) for row in sheet.to_python(skip_empty_area=False)]
                hidden = about.visible != SheetVisibleEnum.Visible
                yield _grid(about.name, rows, sheet.merged_cell_ranges or (), hidden)


def _prepared_for_calamine(xml: bytes) -> bytes:
    """An .xlsx part without what would make calamine take great memory, or read an error as an empty cell.

    Calamine makes room for every cell up to the farthest, copies a shared text into each cell that uses it,
    and trusts the stated number of shared texts.
    """
    root = ElementTree.fromstring(xml)
    elements = list(root.iter())
    if not any(_tag(element) in ("sheetData", "sst", "si") for element in elements):
        return xml
    row = column = 0
    # openpyxl loads numpy, which most runs can do without.
    from openpyxl.utils import coordinate_to_tuple, get_column_letter

    for element in elements:
        match _tag(element):
            case "sst":
                element.attrib.clear()
            case "si" if sum(map(len, element.itertext())) > _LONGEST_CELL:
                whole = "".join(part.text or "" for part in element.iterfind(".//{*}t"))
                element.clear()
                SubElement(element, "t").text = whole[:_LONGEST_CELL]
            case "row":
                row, column = int(element.get("r", row + 1)), 0
            case "c":
                place = element.get("r")
                at, column = coordinate_to_tuple(place) if place else (row, column + 1)
                if 0 < at <= MOST_ROWS and column <= MOST_COLUMNS:
                    element.set("r", f"{get_column_letter(column)}{at}")
                    _mark_error(element)
                else:
                    element.clear()
    return bytes(ElementTree.tostring(root))


def _mark_error(cell: Element) -> None:
    """Turn a formula's error, or its lack of any stored result, into a text that `_xlsx_value` knows."""
    kind, result = cell.get("t", "n"), cell.findtext("{*}v") or ""
    if kind == "e" or (kind == "n" and not result and cell.find("{*}f") is not None):
        del cell[:]
        cell.set("t", "str")
        SubElement(cell, "v").text = _ERROR_MARK + result


def _xlsx_value(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = sys.intern(value[:_LONGEST_CELL])
    if text.startswith(_ERROR_MARK):
        return Unreadable(Flaw.FORMULA_ERROR if text[1:] else Flaw.NO_STORED_VALUE, text[1:])
    return text


def _ods_grids(content: bytes) -> Iterator[Grid]:
    """The sheets of an .ods file. Calamine would report neither its merged cells nor its errors."""
    root = ElementTree.fromstring(content)
    hidden_styles = {
        style.get(f"{_STYLE}name")
        for style in root.iter(f"{_STYLE}style")
        if style.find(f"*[@{_TABLE}display='false']") is not None
    }
    for table in root.iterfind(f"*/{_OFFICE}spreadsheet/{_TABLE}table"):
        rows: list[list[object]] = []
        merges: list[Merge] = []
        for row in table.iter(f"{_TABLE}table-row"):
            if len(rows) == MOST_ROWS:
                break
            values: list[object] = []
            for cell in row:
                height, width = _ods_count(cell, "rows-spanned"), _ods_count(cell, "columns-spanned")
                if height > 1 or width > 1:
                    top, left = len(rows), len(values)
                    merges.append(((top, left), (top + height - 1, left + width - 1)))
                if room := MOST_COLUMNS - len(values):
                    values += [_ods_value(cell)] * min(_ods_count(cell, "columns-repeated"), room)
            rows += [[*values] for _ in range(min(_ods_count(row, "rows-repeated"), MOST_ROWS - len(rows)))]
        hidden = table.get(f"{_TABLE}style-name", "") in hidden_styles
        yield _grid(table.get(f"{_TABLE}name", ""), rows, merges, hidden)


def _ods_count(element: Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}", 1))


def _ods_value(cell: Element) -> object:
    paragraphs = cell.findall("{*}p")  # Those of a comment on the cell lie deeper.
    for paragraph in paragraphs:
        for part in paragraph.iter():
            if _tag(part) in ("s", "tab", "line-break"):
                part.text = " "
    text = " ".join("".join(paragraph.itertext()) for paragraph in paragraphs)[:_LONGEST_CELL]
    kinds = {kind for name, kind in cell.items() if name.endswith("}value-type")}
    if "error" in kinds:
        return Unreadable(Flaw.FORMULA_ERROR, text)
    if kinds & {"date", "time"}:
        return Unreadable(Flaw.DATE, text)
    if number := cell.get(f"{_OFFICE}value"):
        return float(number)
    if cell.get(f"{_TABLE}formula") and not kinds and not paragraphs:
        return Unreadable(Flaw.NO_STORED_VALUE, "")
    return text or cell.get(f"{_OFFICE}string-value", "")[:_LONGEST_CELL]
