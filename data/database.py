"""The SQLite file: opening it, migrating it, transactions and backups."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, closing
from importlib.resources import files
from pathlib import Path
from typing import Any

import aiosqlite
import msgspec

APPLICATION_ID = 0x4D41474E  # "MAGN"
BUSY_SECONDS = 2


class UnusableDatabase(Exception):
    """The message says why. The file is left as it was."""


def json_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def migrations() -> list[str]:
    scripts = sorted(files("data").joinpath("migrations").iterdir(), key=lambda file: file.name)
    return [script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")]


def _version(connection: sqlite3.Connection, path: Path) -> int:
    version, owner, objects = connection.execute(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if objects and owner != APPLICATION_ID:
        raise UnusableDatabase(f"{path} is another program's database. Set MAGNATE_DB to a different file.")
    if version > len(migrations()):
        raise UnusableDatabase(
            f"{path} was written by a newer release of Magnate (schema {version}; this release knows"
            f" {len(migrations())}). It has not been changed. Upgrade Magnate, or restore an older backup."
        )
    return int(version)


def migrate(path: Path) -> None:
    """Create the database, or bring it up to date. Each migration is one transaction."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            version = _version(connection, path)
            connection.execute("PRAGMA journal_mode = WAL")
            for number, script in list(enumerate(migrations(), 1))[version:]:
                stamp = f"PRAGMA user_version = {number}; PRAGMA application_id = {APPLICATION_ID};"
                try:
                    connection.executescript(f"BEGIN IMMEDIATE; {script}\n{stamp} COMMIT;")
                except sqlite3.OperationalError:
                    connection.rollback()
                    if _version(connection, path) < number:  # Otherwise another shard's process was first.
                        raise
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(f"{path} cannot be opened: {error}") from error


def back_up(path: Path, target: Path) -> None:
    """Copy a database that may be in use. The target appears only once it is whole and checked."""
    if not path.is_file():
        raise UnusableDatabase(f"There is no database at {path}. Set MAGNATE_DB to the bot's file.")
    if target.exists():
        raise UnusableDatabase(f"{target} already exists. Name a new file.")
    partial = target.with_name(target.name + ".partial")
    try:
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(partial)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            if (verdict := copy.execute("PRAGMA integrity_check").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(verdict)
        partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        partial.unlink(missing_ok=True)
        raise UnusableDatabase(f"{path} could not be copied to {target}: {error}") from error


class Transaction:
    """No cursor leaves here open.

    One that the event loop's thread collected would reset its statement, which the connection's own
    thread may by then be running for someone else.
    """

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, values: Sequence[Any] = ()) -> list[Any]:
        return list(await self._connection.execute_fetchall(sql, values))

    async def run_each(self, sql: str, rows: Sequence[Sequence[Any]]) -> None:
        if len(rows) == 1:
            await self.run(sql, rows[0])
        elif rows:
            await (await self._connection.executemany(sql, rows)).close()

    async def insert(self, sql: str, values: Sequence[Any] = ()) -> int:
        """Returns the new row's id."""
        await self.run(sql, values)
        return int((await self.run("SELECT last_insert_rowid()"))[0][0])

    async def changes(self, sql: str, values: Sequence[Any]) -> bool:
        """Returns whether any row was changed."""
        before = self._connection.total_changes
        await self.run(sql, values)
        return self._connection.total_changes != before


class Database:
    """Reading has its own connection, so a reader never sees half a move or waits for a lock.

    Reports have another, so that no table's load waits behind one.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connections: list[aiosqlite.Connection] = []
        self._writing = asyncio.Lock()

    async def open(self) -> None:
        await asyncio.to_thread(migrate, self.path)
        self._writer, self._reader = await self._connect("FULL"), await self._connect("FULL")
        self._unsynced_writer, self._reporter = await self._connect("NORMAL"), await self._connect("NORMAL")

    async def _connect(self, synchronous: str) -> aiosqlite.Connection:
        connection = await aiosqlite.connect(self.path, isolation_level=None, timeout=BUSY_SECONDS)
        self._connections.append(connection)
        for pragma in ("foreign_keys = ON", "secure_delete = ON", f"synchronous = {synchronous}"):
            await connection.execute_fetchall(f"PRAGMA {pragma}")
        return connection

    async def close(self) -> None:
        async with self._writing:
            while self._connections:
                await self._connections.pop().close()

    async def read(self, sql: str, values: Sequence[Any] | Mapping[str, Any] = ()) -> list[Any]:
        return list(await self._reader.execute_fetchall(sql, values))

    async def report(self, sql: str, values: Sequence[Any] | Mapping[str, Any] = ()) -> list[Any]:
        """A read whose cost grows with the number of games."""
        return list(await self._reporter.execute_fetchall(sql, values))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._writing:
            try:
                await self._writer.execute_fetchall("BEGIN IMMEDIATE")
                yield Transaction(self._writer)
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise

    async def write(self, sql: str, values: Sequence[Any] | Mapping[str, Any] = ()) -> None:
        """A single statement, which is its own transaction."""
        async with self._writing:
            await self._writer.execute_fetchall(sql, values)

    async def write_unsynced(self, sql: str, values: Sequence[Any]) -> None:
        """A write that does not wait for the disk. It survives a crash, but perhaps not a power cut."""
        async with self._writing:
            await self._unsynced_writer.execute_fetchall(sql, values)
