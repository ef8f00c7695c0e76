"""Copies of the database: one that is asked for, and those that the bot makes by itself."""

import os
import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from tempfile import mkstemp

from filelock import FileLock

from data.sqlite.database import SIDE_FILES, UnusableDatabase, cause, connect, require_whole, schema_of
from data.sqlite.write_lock import lock_folder

KEPT = 7
# It is looked at hourly, and a whole day would make each backup an hour later than the last.
_DUE_AFTER = 23.5 * 3600
_STAMP = "%Y-%m-%d-%H%M%S"


def stamp(time: float) -> str:
    return datetime.fromtimestamp(time, UTC).strftime(_STAMP)


@contextmanager
def checked_copy(database: Path, folder: Path, prefix: str = ".magnate-") -> Iterator[Path]:
    """Copy a database that may be in use to a temporary file, and check it. Rename the file to keep it."""
    descriptor, name = mkstemp(".partial", prefix, folder)
    os.close(descriptor)
    partial = Path(name)
    try:
        with connect(partial) as copy:
            # While the source is being read, its write-ahead log cannot be emptied. So that is one
            # pass at the speed of memory, and the check and the wait for the disk come afterwards.
            copy.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF")
            with connect(database) as source:
                if not schema_of(source, database):
                    raise UnusableDatabase(f"{database} is empty, and is not a database of Magnate's.")
                source.backup(copy)
        with connect(partial) as copy:
            copy.execute("PRAGMA journal_mode = DELETE")
            require_whole(copy)
        with partial.open("r+b") as file:
            os.fsync(file.fileno())
        yield partial
    finally:
        partial.unlink(missing_ok=True)


def copy_access(original: Path, copy: Path) -> None:
    """Give the copy the same access rights as the original."""
    status = original.stat()
    with suppress(PermissionError):  # Some disks keep no modes, and only root can give a file away.
        shutil.copymode(original, copy)
        if os.name == "posix":
            os.chown(copy, status.st_uid, status.st_gid)


def back_up(database: Path, target: Path, prefix: str = ".magnate-") -> None:
    """Copy a database to `target`, which appears only once the copy is whole and checked.

    Until then the copy has a temporary name that begins with `prefix`.
    """
    try:
        if not database.is_file():
            raise UnusableDatabase(f"There is no database at {database}. Set MAGNATE_DB to the bot's file.")
        if os.path.lexists(target):
            raise UnusableDatabase(f"{target} already exists. Name a new file.")
        if os.path.realpath(target) in (os.path.realpath(database) + ending for ending in SIDE_FILES):
            raise UnusableDatabase(f"SQLite needs the name {target} for itself. Choose another.")
        with checked_copy(database, target.parent, prefix) as partial:
            copy_access(database, partial)
            partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(f"{database} could not be copied to {target}: {cause(error)}") from error


@dataclass(frozen=True)
class AutomaticBackups:
    """The backups that the bot makes by itself. It never deletes a file that it did not name."""

    database: Path
    folder: Path

    def existing(self) -> list[tuple[float, Path]]:
        """The automatic backups in the folder, each with the time when it was made, the oldest first."""
        name = re.compile(rf"{re.escape(self.database.stem)}-auto-([-\d]{{17}})(-schema-\d+)?\.db")
        backups = []
        for file in self.folder.iterdir() if self.folder.is_dir() else ():
            if found := name.fullmatch(file.name):
                with suppress(ValueError):
                    backups.append(
                        (datetime.strptime(found[1], _STAMP).replace(tzinfo=UTC).timestamp(), file)
                    )
        return sorted(backups)

    def daily(self, now: float) -> Path | None:
        """Make the day's backup if it is due, and return its file.

        A backup that a wrong clock dated in the future does not count as the day's.
        """
        with self._one_process_at_a_time():
            if any(-60 < now - made < _DUE_AFTER for made, _ in self.existing()):
                return None
            return self._make(now, "")

    def before_migration(self, version: int, now: float) -> Path:
        try:
            with self._one_process_at_a_time():
                return self._make(now, f"-schema-{version}")
        except UnusableDatabase as error:
            raise UnusableDatabase(
                f"The database must be backed up before it is upgraded, and has not been changed. {error}\n"
                "Mend that, or set MAGNATE_BACKUPS to another folder, or to off."
            ) from error

    @contextmanager
    def _one_process_at_a_time(self) -> Iterator[None]:
        """Hold a lock, so that only one of the processes that share the database makes a backup at a time."""
        try:
            lock_folder(self.database).mkdir(exist_ok=True)
            with FileLock(lock_folder(self.database) / "backup"):
                self.folder.mkdir(0o700, parents=True, exist_ok=True)
                yield
        except OSError as error:
            raise UnusableDatabase(f"No backup can be made in {self.folder}: {cause(error)}") from error

    def _make(self, now: float, label: str) -> Path:
        prefix = f".{self.database.stem}-auto-"
        for file in self.folder.iterdir():
            if file.name.startswith(prefix) and file.suffix == ".partial":  # Of a process that was killed.
                file.unlink()
        target = self.folder / f"{self.database.stem}-auto-{stamp(now)}{label}.db"
        if not target.exists():
            back_up(self.database, target, prefix)
        others = [file for _, file in self.existing() if file != target]
        # A migration that fails at every restart must not push the daily backups out.
        repeated = [file for file in others if label and file.stem.endswith(label)]
        for file in repeated + [file for file in others if file not in repeated][: 1 - KEPT]:
            file.unlink()
        return target
