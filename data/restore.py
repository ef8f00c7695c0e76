"""Putting a backup in the database's place."""

import os
import sqlite3
from contextlib import suppress
from itertools import count
from pathlib import Path

from data.backups import checked_copy, copy_access, stamp
from data.database import SIDE_FILES, UnusableDatabase, cause, connect, known_schema_of, schema_of
from data.locks import InUse, claim_shards
from engine.tournament import model as tournament


def restore(backup: Path, database: Path, now: float) -> Path | None:
    """Returns where the replaced database is kept, if there was one."""
    real = Path(os.path.realpath(database))
    try:
        if not backup.is_file():
            raise UnusableDatabase(f"There is no file at {backup}.")
        if real.exists() and backup.samefile(real):
            raise UnusableDatabase(f"{backup} is the database itself. Name a backup.")
        with claim_shards(database), checked_copy(backup, real.parent) as copy:
            with connect(copy) as connection:
                known_schema_of(connection, backup)
                _prepare(connection, _close_down(real) if real.exists() else [])
            if real.exists():
                copy_access(real, copy)
            kept = _set_aside(real, now)
            copy.replace(real)
            return kept
    except InUse:
        raise InUse(f"The bot is running, or another program has {database} open. Stop it first.") from None
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(f"{backup} could not be restored: {cause(error)}") from error


def _close_down(database: Path) -> list[tuple[int, str]]:
    """Fold the write-ahead log into the file, which works only if nobody has it open.

    Returns the last number that each table gave out. A damaged database is left as it is.
    """
    try:
        with connect(database, timeout=0.2) as connection:
            schema_of(connection, database)
            connection.execute("PRAGMA journal_mode = DELETE")
            return connection.execute("SELECT seq, name FROM sqlite_sequence").fetchall()
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise InUse from error
        return []


def _prepare(copy: sqlite3.Connection, numbers: list[tuple[int, str]]) -> None:
    """Discord still shows what came after the backup."""
    for number, name in numbers:  # A lost game's buttons carry its number, so no new game may take it.
        raised = copy.execute("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?", (number, name))
        if not raised.rowcount:
            copy.execute("INSERT INTO sqlite_sequence (seq, name) VALUES (?, ?)", (number, name))
    copy.execute(
        "UPDATE tables SET post_due = 0, posting = json_remove(posting, '$.text', '$.picture')"
        " WHERE status IN ('lobby', 'playing') AND json_valid(posting)"
    )
    if copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'tournaments'").fetchone():  # Not in schema 1.
        copy.execute(
            "UPDATE tournaments SET due = 0, posting = json_remove(posting, '$.shown')"
            " WHERE status IN (?, ?) AND json_valid(posting)",
            tournament.OPEN,
        )


def _set_aside(database: Path, now: float) -> Path | None:
    """Its side files go with it. A write-ahead log that stayed would damage the restored database."""
    names = (f"{database}.replaced-{stamp(now)}{f'-{number}' if number > 1 else ''}" for number in count(1))
    kept = Path(next(name for name in names if not os.path.lexists(name)))
    for ending in (*SIDE_FILES, ""):
        with suppress(FileNotFoundError):
            Path(f"{database}{ending}").rename(f"{kept}{ending}")
    return kept if kept.exists() else None
