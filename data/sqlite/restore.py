"""Putting a backup in the database's place."""

import os
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from random import SystemRandom

from data.sqlite.backups import checked_copy, copy_access, stamp
from data.sqlite.database import SIDE_FILES, UnusableDatabase, cause, connect, known_schema_of, schema_of
from data.sqlite.erasure_list import Erasure, erased_among, note_in, noted_in, read_list
from data.sqlite.locks import InUse, claim_shards
from data.sqlite.restored_erasures import erase_users, users_in
from engine.reshuffle import reshuffled
from engine.table.model import UNFINISHED
from engine.tournament import model as tournament


@dataclass
class Restored:
    """What a restore has done."""

    lists: list[Path]  # The lists of erasures that it found.
    erased: int = 0  # How many users it erased again.
    upgraded: bool = False  # Erasing them brought an earlier release's backup up to this release's schema.
    reshuffled: int = 0  # In how many games.
    kept: Path | None = None  # Where the replaced database is, if there was one.


@dataclass
class _Replaced:
    """What a restore must carry over from the database that it replaces."""

    numbers: list[tuple[int, str]] = field(default_factory=list)  # The last id that each SQL table gave out.
    erasures: set[Erasure] = field(default_factory=set)


def restore(backup: Path, database: Path, lists: Sequence[Path], now: float, erase: bool = True) -> Restored:
    """Check a backup, erase from it the users who were erased after it was made, and put it in place.

    `lists` are the places where a list of erasures may be. If anything fails, the database stays as it was.
    """
    real = Path(os.path.realpath(database))
    try:
        if not backup.is_file():
            raise UnusableDatabase(f"There is no file at {backup}.")
        if real.exists() and backup.samefile(real):
            raise UnusableDatabase(f"{backup} is the database itself. Name a backup.")
        with claim_shards(database), checked_copy(backup, real.parent) as copy:
            done = Restored([file for file in lists if file.exists()])
            erasures = set[Erasure]().union(*map(read_list, done.lists))
            with connect(copy) as connection:
                schema = known_schema_of(connection, backup)
                replaced = _close_down(real) if real.exists() else _Replaced()
                connection.execute("BEGIN")
                _prepare(connection, replaced.numbers)
                done.reshuffled = _reshuffle(connection)
                connection.commit()
            if erase:
                done.erased = _erase_again(copy, erasures | replaced.erasures, now)
            with connect(copy) as connection:
                done.upgraded = schema_of(connection, backup) != schema
            if real.exists():
                copy_access(real, copy)
            done.kept = _set_aside(real, now)
            copy.replace(real)
            return done
    except InUse:
        raise InUse(f"The bot is running, or another program has {database} open. Stop it first.") from None
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(f"{backup} could not be restored: {cause(error)}") from error


def _close_down(database: Path) -> _Replaced:
    """Fold the write-ahead log into the file, which works only if nobody has it open.

    A damaged database is left as it is.
    """
    replaced = _Replaced()
    try:
        with connect(database, timeout=0.2) as connection:
            schema_of(connection, database)
            connection.execute("PRAGMA journal_mode = DELETE")
            replaced.numbers = connection.execute("SELECT seq, name FROM sqlite_sequence").fetchall()
            replaced.erasures = noted_in(connection)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise InUse from error
    return replaced


def _erase_again(copy: Path, erasures: set[Erasure], now: float) -> int:
    """Erase from a backup the users who used `/forgetme` after it was made. Returns how many there were.

    A user who was erased before the backup, and has played again since, keeps that newer data.
    """
    with connect(copy) as connection:
        later = erasures - noted_in(connection)
        users = erased_among(sorted(users_in(connection)), later)
        connection.execute("BEGIN")
        note_in(connection, later)
        connection.commit()
    if users:
        erase_users(copy, users, now)
    return len(users)


def _reshuffle(copy: sqlite3.Connection) -> int:
    """Shuffle the undrawn cards of every unfinished game again, and return how many games that was.

    Play may have gone on after the backup, so the players may know which cards were to come.
    A lesson and a daily challenge keep their deal, which is the same for everyone.
    """
    games = copy.execute(
        "SELECT id, json_extract(snapshot, '$.game'), deals.state, json_extract(snapshot, '$.state')"
        " FROM tables JOIN deals ON table_id = id"
        f" WHERE status IN ({', '.join('?' * len(UNFINISHED))}) AND json_valid(snapshot)"
        " AND ifnull(json_extract(snapshot, '$.purpose'), 'game') = 'game'",
        UNFINISHED,
    )
    done = 0
    for table_id, game, *stored in games.fetchall():
        try:
            deal, state = (str(each).encode() for each in stored)
            deal, state = reshuffled(game, deal, state, SystemRandom())
        except (ValueError, KeyError):
            continue  # One damaged game must not keep the others from being restored.
        copy.execute("UPDATE deals SET state = ? WHERE table_id = ?", (deal.decode(), table_id))
        copy.execute(
            "UPDATE tables SET snapshot = json_set(snapshot, '$.state', json(?)) WHERE id = ?",
            (state.decode(), table_id),
        )
        done += 1
    return done


def _prepare(copy: sqlite3.Connection, numbers: list[tuple[int, str]]) -> None:
    """Mark open games and tournaments to be shown afresh: Discord still shows what came after the backup."""
    for number, name in numbers:  # A lost game's buttons carry its number, so no new game may take it.
        raised = copy.execute("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?", (number, name))
        if not raised.rowcount:
            copy.execute("INSERT INTO sqlite_sequence (seq, name) VALUES (?, ?)", (number, name))
    copy.execute(
        "UPDATE tables SET post_due = 0, posting = json_remove(posting, '$.text', '$.picture')"
        " WHERE status IN ('lobby', 'playing') AND json_valid(posting)"
        # In a chat or on a private page, only the next click can show the table.
        " AND ifnull(json_extract(iif(json_valid(snapshot), snapshot, '{}'), '$.place'), '')"
        " NOT IN ('chat', 'page')"
    )
    if copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'tournaments'").fetchone():  # Not in schema 1.
        copy.execute(
            "UPDATE tournaments SET due = 0, posting = json_remove(posting, '$.shown')"
            " WHERE status IN (?, ?) AND json_valid(posting)",
            tournament.OPEN,
        )


def _set_aside(database: Path, now: float) -> Path | None:
    """Rename the present database out of the way, with its side files.

    A write-ahead log that stayed behind would damage the restored database.
    """
    names = (f"{database}.replaced-{stamp(now)}{f'-{number}' if number > 1 else ''}" for number in count(1))
    kept = Path(next(name for name in names if not os.path.lexists(name)))
    for ending in (*SIDE_FILES, ""):
        with suppress(FileNotFoundError):
            Path(f"{database}{ending}").rename(f"{kept}{ending}")
    return kept if kept.exists() else None
