"""The lock that makes all the processes which share a database write to it one at a time."""

import os
import sqlite3
from pathlib import Path


def lock_folder(database: Path) -> Path:
    """The folder of a database's lock files. It is the same for every name that leads to the file."""
    return Path(f"{os.path.realpath(database)}.locks")


class WriteLock:
    """Hold it around every commit and every checkpoint.

    SQLite's own locks let one connection checkpoint while another commits, and before SQLite 3.51.3 that
    can corrupt the file (sqlite.org/wal.html, "The WAL-Reset Bug"). Reading, and so a backup, needs no
    lock. Nor does the checkpoint that SQLite makes on closing, since only the last connection makes it.

    The lock is a transaction on a second, empty database. That costs a move far less than opening a lock
    file would, and a wait that times out raises the same error as a wait for the real database.
    """

    def __init__(self, database: Path, timeout: float) -> None:
        lock_folder(database).mkdir(exist_ok=True)
        file = lock_folder(database) / "writing"
        self._connection = sqlite3.connect(file, isolation_level=None, timeout=timeout)
        self._connection.execute("PRAGMA journal_mode = MEMORY")

    def acquire(self) -> None:
        self._connection.execute("BEGIN IMMEDIATE")

    def release(self) -> None:
        """Release the lock, if it is held."""
        self._connection.rollback()

    def __enter__(self) -> None:
        self.acquire()

    def __exit__(self, *_: object) -> None:
        self.release()

    def close(self) -> None:
        self._connection.close()
