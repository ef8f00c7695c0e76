"""The SQLite file: opening it, migrating it, and transactions."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, closing
from importlib.resources import files
from pathlib import Path
from typing import Any

import aiosqlite
import msgspec

APPLICATION_ID = 0x4D41474E  # "MAGN"
BUSY_SECONDS = 2
# What SQLite adds to the name for the files that it keeps beside a database.
SIDE_FILES = ("-wal", "-shm", "-journal")


class UnusableDatabase(Exception):
    """The message says why. The file is left as it was."""


def json_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def migrations() -> list[str]:
    scripts = sorted(files("data").joinpath("migrations").iterdir(), key=lambda file: file.name)
    return [script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")]


def connect(path: Path, timeout: float = 5) -> closing[sqlite3.Connection]:
    """The path is made absolute, since SQLite gives `:memory:` and `file:…` meanings of their own."""
    return closing(sqlite3.connect(path.absolute(), isolation_level=None, timeout=timeout))


def schema_of(connection: sqlite3.Connection, path: Path) -> int:
    """The schema's version, which is 0 for an empty file."""
    version, owner, objects = connection.execute(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if objects and owner != APPLICATION_ID:
        raise UnusableDatabase(f"{path} is another program's database, and has not been changed.")
    return int(version)


def known_schema_of(connection: sqlite3.Connection, path: Path) -> int:
    if (version := schema_of(connection, path)) > len(migrations()):
        raise UnusableDatabase(
            f"{path} was written by a newer release of Magnate (schema {version}; this release knows"
            f" {len(migrations())}). It has not been changed. Upgrade Magnate, or restore an older backup."
        )
    return version


def require_whole(connection: sqlite3.Connection) -> None:
    if (verdict := connection.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        raise sqlite3.DatabaseError(f"it is damaged ({verdict.splitlines()[-1]})")


def require_permission(path: Path) -> None:
    """Ask before opening: SQLite opens a read-only file without a word, and leaves read-only files by it."""
    real = Path(os.path.realpath(path))
    folder = next(folder for folder in (real.parent, *real.parents) if folder.exists())
    for needed in (real, *(Path(f"{real}{ending}") for ending in SIDE_FILES), folder):
        if needed.exists() and not os.access(needed, os.R_OK | os.W_OK):
            raise UnusableDatabase(
                f"{path} is read-only: this user may not write to {needed}."
                " Change its owner or its mode, or set MAGNATE_DB to another place."
            )


def try_writing(connection: sqlite3.Connection, version: int) -> None:
    connection.executescript(f"BEGIN IMMEDIATE; PRAGMA user_version = {version}; ROLLBACK;")


def migrate(path: Path, before_migration: Callable[[int], object] | None = None) -> None:
    """Create the database, or bring it up to date. Each migration is one transaction.

    `before_migration` is given the schema's version before an older database is changed.
    """
    try:
        require_permission(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        with connect(path) as connection:
            version = known_schema_of(connection, path)
            try_writing(connection, version)
            if before_migration and 0 < version < len(migrations()):
                before_migration(version)
            connection.execute("PRAGMA journal_mode = WAL")
            for number, script in list(enumerate(migrations(), 1))[version:]:
                stamp = f"PRAGMA user_version = {number}; PRAGMA application_id = {APPLICATION_ID};"
                try:
                    connection.executescript(f"BEGIN IMMEDIATE; {script}\n{stamp} COMMIT;")
                except sqlite3.OperationalError:
                    connection.rollback()
                    if schema_of(connection, path) < number:  # Otherwise another shard's process was first.
                        raise
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(f"{path} cannot be opened: {cause(error)}") from error


def cause(error: OSError | sqlite3.Error) -> str:
    if isinstance(error, FileExistsError):
        return f"{error.filename} is a file, where a folder is needed"
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return "it is read-only" if getattr(error, "sqlite_errorname", "") == "SQLITE_READONLY" else str(error)


Statement = tuple[str, Sequence[Any]]


def _run_guarded(connection: sqlite3.Connection, statements: Sequence[Statement]) -> bool:
    guard, *rest = statements
    if not connection.execute(*guard).rowcount:
        return False
    for statement in rest:
        connection.execute(*statement)
    return True


def _commit_guarded(connection: sqlite3.Connection, statements: Sequence[Statement]) -> bool:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        return _run_guarded(connection, statements)


async def _in_one_trip(
    connection: aiosqlite.Connection,
    work: Callable[[sqlite3.Connection, Sequence[Statement]], bool],
    statements: Sequence[Statement],
) -> bool:
    """Waking the connection's thread costs more than a statement, and aiosqlite's methods take one each."""
    return bool(await connection._execute(work, connection._conn, statements))  # type: ignore[no-untyped-call]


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

    async def run_guarded(self, statements: Sequence[Statement]) -> bool:
        """If the first changes no row, the others are not run, and it returns False."""
        return await _in_one_trip(self._connection, _run_guarded, statements)


class Database:
    """Reading has its own connection, so a reader never sees half a move or waits for a lock.

    Reports have another, so that no table's load waits behind one.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connections: list[aiosqlite.Connection] = []
        self._writing = asyncio.Lock()

    async def open(self, before_migration: Callable[[int], object] | None = None) -> None:
        await asyncio.to_thread(migrate, self.path, before_migration)
        self._writer, self._reader = await self._connect("FULL"), await self._connect("FULL")
        self._unsynced_writer, self._reporter = await self._connect("NORMAL"), await self._connect("NORMAL")

    async def _connect(self, synchronous: str) -> aiosqlite.Connection:
        connection = await aiosqlite.connect(self.path.absolute(), isolation_level=None, timeout=BUSY_SECONDS)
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

    async def write_guarded(self, statements: Sequence[Statement]) -> bool:
        """`Transaction.run_guarded`, as a transaction of its own."""
        async with self._writing:
            return await _in_one_trip(self._writer, _commit_guarded, statements)

    async def empty_log(self) -> bool:
        """Empty the write-ahead log, where erased rows linger. Returns False at once if it is being read."""

        def checkpoint() -> bool:
            with closing(sqlite3.connect(self.path, timeout=0.05)) as connection:
                return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]

        async with self._writing:
            return await asyncio.to_thread(checkpoint)

    async def write_unsynced(self, sql: str, values: Sequence[Any]) -> None:
        """A write that does not wait for the disk. It survives a crash, but perhaps not a power cut."""
        async with self._writing:
            await self._unsynced_writer.execute_fetchall(sql, values)
