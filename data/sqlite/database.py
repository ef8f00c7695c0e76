"""The SQLite file: opening it, migrating it, and transactions."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, closing
from importlib.resources import files
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from data.sqlite.database_thread import DatabaseThread
from data.sqlite.write_lock import WriteLock

T = TypeVar("T")

APPLICATION_ID = 0x4D41474E  # "MAGN"
BUSY_SECONDS = 2
_MIGRATION_PATIENCE = 60  # Seconds, while another process migrates.
# What SQLite adds to the name for the files that it keeps beside a database.
SIDE_FILES = ("-wal", "-shm", "-journal")


class UnusableDatabase(Exception):
    """A database cannot be used, and has been left as it was. The message says why."""


def json_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def migrations() -> list[str]:
    scripts = sorted(files("data.sqlite").joinpath("migrations").iterdir(), key=lambda file: file.name)
    return [script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")]


def connect(path: Path, timeout: float = 5) -> closing[sqlite3.Connection]:
    """A plain connection to a database file, for a `with` block.

    The path is made absolute, since SQLite gives `:memory:` and `file:…` meanings of their own.
    """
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
    """Refuse a database that this process may not write to. Call it before opening the file.

    SQLite opens a read-only file without complaint, and then leaves read-only files beside it.
    """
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
            with closing(WriteLock(path, _MIGRATION_PATIENCE)) as lock, lock:
                connection.execute("PRAGMA journal_mode = WAL")
                version = known_schema_of(connection, path)  # Another shard's process may have been first.
                for number, script in list(enumerate(migrations(), 1))[version:]:
                    stamp = f"PRAGMA user_version = {number}; PRAGMA application_id = {APPLICATION_ID};"
                    connection.executescript(f"BEGIN IMMEDIATE; {script}\n{stamp} COMMIT;")
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(f"{path} cannot be opened: {cause(error)}") from error


def cause(error: OSError | sqlite3.Error) -> str:
    if isinstance(error, FileExistsError):
        return f"{error.filename} is a file, where a folder is needed"
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return "it is read-only" if getattr(error, "sqlite_errorname", "") == "SQLITE_READONLY" else str(error)


Statement = tuple[str, Sequence[Any]]
Values = Sequence[Any] | Mapping[str, Any]


def _open(path: Path, synchronous: str) -> sqlite3.Connection:
    connection = sqlite3.connect(path.absolute(), isolation_level=None, timeout=BUSY_SECONDS)
    for pragma in ("foreign_keys = ON", "secure_delete = ON", f"synchronous = {synchronous}"):
        connection.execute(f"PRAGMA {pragma}")
    return connection


def _rows(connection: sqlite3.Connection, sql: str, values: Values) -> list[Any]:
    return connection.execute(sql, values).fetchall()


def _run_guarded(connection: sqlite3.Connection, statements: Sequence[Statement]) -> bool:
    guard, *rest = statements
    if not connection.execute(*guard).rowcount:
        return False
    for statement in rest:
        connection.execute(*statement)
    return True


class Transaction:
    def __init__(self, thread: DatabaseThread, connection: sqlite3.Connection) -> None:
        self._thread = thread
        self._connection = connection

    async def run(self, sql: str, values: Values = ()) -> list[Any]:
        return await self._thread.run(_rows, self._connection, sql, values)

    async def run_each(self, sql: str, rows: Sequence[Sequence[Any]]) -> None:
        if rows:
            await self._thread.run(lambda: self._connection.executemany(sql, rows).close())

    async def insert(self, sql: str, values: Sequence[Any] = ()) -> int:
        """Run an INSERT, and return the new row's id."""
        return await self._thread.run(lambda: self._connection.execute(sql, values).lastrowid or 0)

    async def changes(self, sql: str, values: Sequence[Any]) -> bool:
        """Run a statement, and return whether it changed any row."""
        return await self.run_guarded([(sql, values)])

    async def run_guarded(self, statements: Sequence[Statement]) -> bool:
        """Run statements in order, but only if the first changes a row. Returns whether it did."""
        return await self._thread.run(_run_guarded, self._connection, statements)


class Database:
    """The bot's connections. Every write and checkpoint runs on one thread, under the `WriteLock`.

    Reading has its own connection and thread, so a reader never sees half a move or waits for a lock.
    Reports have another, so that no table's load waits behind one.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._threads: list[DatabaseThread] = []
        self._turn_to_write = asyncio.Lock()  # A transaction keeps the writing thread over several calls.

    async def open(self, before_migration: Callable[[int], object] | None = None) -> None:
        await asyncio.to_thread(migrate, self.path, before_migration)
        self._threads = [DatabaseThread(name) for name in ("writing", "reading", "reporting")]
        self._writing, self._reading, self._reporting = self._threads
        self._lock = await self._writing.open(WriteLock, self.path, BUSY_SECONDS)
        self._writer = await self._writing.open(_open, self.path, "FULL")
        self._unsynced_writer = await self._writing.open(_open, self.path, "NORMAL")
        self._reader = await self._reading.open(_open, self.path, "FULL")
        self._reporter = await self._reporting.open(_open, self.path, "FULL")

    async def close(self) -> None:
        async with self._turn_to_write:
            while self._threads:
                await self._threads.pop().close()

    async def read(self, sql: str, values: Values = ()) -> list[Any]:
        return await self._reading.run(_rows, self._reader, sql, values)

    async def report(self, sql: str, values: Values = ()) -> list[Any]:
        """Run a slow read, such as one over all games, on its own connection so that no move waits for it."""
        return await self._reporting.run(_rows, self._reporter, sql, values)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        def begin() -> None:
            self._lock.acquire()
            self._writer.execute("BEGIN IMMEDIATE")

        def commit() -> None:
            self._writer.commit()
            self._lock.release()

        def roll_back() -> None:
            try:
                self._writer.rollback()
            finally:
                self._lock.release()

        async with self._turn_to_write:
            try:
                await self._writing.run(begin)
                yield Transaction(self._writing, self._writer)
                await self._writing.run(commit)
            except BaseException:
                await self._writing.run(roll_back)
                raise

    async def _locked(self, work: Callable[[], T]) -> T:
        def run() -> T:
            with self._lock:
                return work()

        async with self._turn_to_write:
            return await self._writing.run(run)

    async def write(self, sql: str, values: Values = ()) -> None:
        """Run one statement as a transaction of its own."""
        await self._locked(lambda: _rows(self._writer, sql, values))

    async def write_unsynced(self, sql: str, values: Sequence[Any]) -> None:
        """A write that does not wait for the disk. It survives a crash, but perhaps not a power cut."""
        await self._locked(lambda: _rows(self._unsynced_writer, sql, values))

    async def write_guarded(self, statements: Sequence[Statement]) -> bool:
        """`Transaction.run_guarded`, as a transaction of its own."""

        def write() -> bool:
            self._writer.execute("BEGIN IMMEDIATE")
            with self._writer:
                return _run_guarded(self._writer, statements)

        return await self._locked(write)

    async def empty_log(self) -> bool:
        """Empty the write-ahead log, where erased rows linger. Returns False at once if it is being read."""

        def checkpoint() -> bool:
            with connect(self.path, timeout=0.05) as connection:
                return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]

        return await self._locked(checkpoint)
