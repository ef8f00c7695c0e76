"""Writing CSV files that spreadsheets open correctly."""

import csv
import re
from collections.abc import Iterable
from datetime import datetime
from io import StringIO

# A spreadsheet could take such a text for a formula, a number or a date. An apostrophe before it says "text".
NOT_A_LETTER = r"(?=[\W\d])"
_START = re.compile(f"^{NOT_A_LETTER}")


def csv_bytes(rows: Iterable[Iterable[object]], delimiter: str = ",") -> bytes:
    """The rows as a CSV file. With a semicolon as delimiter, numbers get a decimal comma."""

    def cell(value: object) -> object:
        match value:
            case str():
                return _START.sub("'", value)
            case float() if delimiter == ";":
                return str(value).replace(".", ",")
            case datetime():
                return f"{value:%Y-%m-%d %H:%M:%S}"
        return value

    text = StringIO()
    csv.writer(text, delimiter=delimiter).writerows(map(cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel misreads accents.
