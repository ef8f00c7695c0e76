"""Database files for the tests of backups and of the command line."""

import sqlite3
from contextlib import closing
from pathlib import Path

FIRST_RELEASE = Path(__file__).parents[1] / "fixtures" / "database-1.sql"


def first_release_database(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("PRAGMA synchronous = OFF;" + FIRST_RELEASE.read_text(encoding="utf-8"))
    return Path(path)


def query(path, sql):
    """The first value of each row."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return [row[0] for row in connection.execute(sql)]


def damage(path):
    """Its header stays good, so only a full check finds this."""
    (page,), (size,) = (
        query(path, "SELECT rootpage FROM sqlite_master WHERE name = 'log'"),
        query(path, "PRAGMA page_size"),
    )
    with Path(path).open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
