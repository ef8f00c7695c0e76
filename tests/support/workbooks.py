"""Editing a workbook as a person would: by a sheet's title, a row's name and a column's heading."""

from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZipFile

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


def _ods_cell(cell):
    span = "".join(
        f' t:number-rows-spanned="{merged.size["rows"]}" t:number-columns-spanned="{merged.size["columns"]}"'
        for merged in cell.parent.merged_cells.ranges
        if merged.start_cell.coordinate == cell.coordinate
    )
    if cell.value is None:
        return f"<t:table-cell{span}/>"
    kind = {
        "n": f'o:value-type="float" o:value="{cell.value}"',
        "d": 'o:value-type="date"',
        "e": 'o:value-type="string" c:value-type="error"',
    }.get(cell.data_type, 'o:value-type="string"')
    words = escape(str(cell.value)).replace(" ", "<x:s/>")
    comment = "<o:annotation><x:p>Check this</x:p></o:annotation>"
    return f"<t:table-cell {kind}{span}>{comment}<x:p>{words}</x:p></t:table-cell>"


def as_ods(book):
    """The workbook as an .ods file, padded to a million rows as LibreOffice pads it."""
    padding = '<t:table-cell t:number-columns-repeated="16000"/></t:table-row>'
    tables = "".join(
        f'<t:table t:name="{sheet.title}" t:style-name="{sheet.sheet_state}">'
        + "".join(f"<t:table-row>{''.join(map(_ods_cell, row))}{padding}" for row in sheet.iter_rows())
        + f'<t:table-row t:number-rows-repeated="1048000">{padding}</t:table>'
        for sheet in book
    )
    spaces = {"o": "office", "t": "table", "x": "text", "s": "style", "c": "calcext"}
    declared = (f'xmlns:{k}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for k, name in spaces.items())
    hidden = '<s:style s:name="hidden"><s:table-properties t:display="false"/></s:style>'
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        archive.writestr(
            "content.xml",
            f"<o:document-content {' '.join(declared)}><o:automatic-styles>{hidden}</o:automatic-styles>"
            f"<o:body><o:spreadsheet>{tables}</o:spreadsheet></o:body></o:document-content>",
        )
    return file.getvalue()
