from zipfile import ZipFile

from cogs.stats.exports import _file
from data.spreadsheet import csv_bytes


def test_a_file_above_the_upload_limit_is_zipped_and_one_still_too_large_is_refused():
    rows = [["Ada", 1]] * 1000
    assert _file("results", rows, ",", 8000).filename == "results.csv"
    assert ZipFile(_file("results", rows, ",", 1000).fp).read("results.csv") == csv_bytes(rows)
    assert _file("results", rows, ",", 100) is None
