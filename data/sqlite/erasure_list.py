"""The list of erasures, by which a restore erases again whoever used `/forgetme` after its backup was made.

The list is a text file beside the database, and another beside the backups. The database also notes each
erasure that has been carried out in it. A backup therefore lacks exactly the erasures that came after it,
whatever the clock said at the time.
"""

import asyncio
import logging
import os
import re
import secrets
import sqlite3
from collections.abc import Collection, Iterable
from datetime import UTC, datetime
from hashlib import scrypt
from pathlib import Path
from typing import NamedTuple

from data.sqlite.backups import copy_access
from data.sqlite.database import Database, UnusableDatabase, cause
from data.stores.settings import BOT
from data.text import decode

log = logging.getLogger(__name__)

_LINE = re.compile(r"(\d{4}-\d\d-\d\d)\s+([0-9a-f]{8})\s+([0-9a-f]{32})\s+([0-9a-f]{32})")
# Each erasure is one of the bot's own settings, since a database of any schema has those.
_NOTED = f"SELECT value FROM settings WHERE guild = {BOT} AND name GLOB 'erasure:*'"
_NOTE = f"INSERT OR IGNORE INTO settings VALUES ({BOT}, 'erasure:' || ?, ?)"


class Erasure(NamedTuple):
    """One use of `/forgetme`. Its line in the list is a stored format."""

    day: str
    serial: str  # Random. It tells apart two erasures by one user on one day.
    salt: str  # A list keeps to one, so that a restore hashes each user's id only once.
    digest: str

    @property
    def line(self) -> str:
        return " ".join(self)


def digest_of(user: int, salt: str) -> str:
    """A user's id, hashed. Discord's ids can be guessed, so the hash is a slow one."""
    return scrypt(str(user).encode(), salt=salt.encode(), n=512, r=8, p=1, dklen=16).hex()


def erased_among(users: Iterable[int], erasures: Collection[Erasure]) -> list[int]:
    digests, salts = {each.digest for each in erasures}, {each.salt for each in erasures}
    return [user for user in users if any(digest_of(user, salt) in digests for salt in salts)]


def list_files(database: Path, *folders: Path | None) -> list[Path]:
    """Where a database's list belongs: beside it, and in each of these folders."""
    places = (folder for folder in (database.parent, *folders) if folder)
    return list(dict.fromkeys(place.absolute() / f"{database.stem}-erasures.txt" for place in places))


def _parse(lines: Iterable[str]) -> set[Erasure]:
    return {Erasure(*found.groups()) for line in lines if (found := _LINE.fullmatch(line.strip()))}


def read_list(file: Path) -> set[Erasure]:
    """The erasures in a file. A damaged line is refused, since passing over it could bring a user back."""
    if (text := decode(file.read_bytes())) is None:
        raise UnusableDatabase(f"{file} is not a text file. Put another copy of the list in its place.")
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip() and not _parse([line]):
            raise UnusableDatabase(
                f"Line {number} of {file} is damaged. Mend it from another copy of the list, or delete it."
            )
    return _parse(text.splitlines())


def noted_in(connection: sqlite3.Connection) -> set[Erasure]:
    """The erasures that have been carried out in a database."""
    return _parse(line for (line,) in connection.execute(_NOTED))


def note_in(connection: sqlite3.Connection, erasures: Iterable[Erasure]) -> None:
    connection.executemany(_NOTE, [(each.serial + each.digest, each.line) for each in erasures])


def _complete(file: Path, erasures: set[Erasure], database: Path) -> None:
    """Add to a list's file the erasures that it lacks. No line is ever removed."""
    file.parent.mkdir(0o700, parents=True, exist_ok=True)
    if not file.exists():
        file.touch(0o600)
        copy_access(database, file)
    text = file.read_text(encoding="ascii", errors="replace")
    if missing := sorted(erasures - _parse(text.splitlines())):
        with file.open("a", encoding="ascii") as stream:
            if text and not text.endswith("\n"):
                stream.write("\n")
            stream.writelines(f"{each.line}\n" for each in missing)
            stream.flush()
            os.fsync(stream.fileno())


class ErasureList:
    """Adds each `/forgetme` to the list while the bot runs, and keeps both of its files complete."""

    def __init__(self, database: Database, backups: Path | None) -> None:
        self._database = database
        self._files = list_files(database.path, backups)

    async def add(self, user: int, now: float) -> None:
        """Record that a user has just been erased."""
        earlier = await self._noted()
        salt = min(earlier).salt if earlier else secrets.token_hex(16)
        day = datetime.fromtimestamp(now, UTC).date().isoformat()
        erasure = Erasure(day, secrets.token_hex(4), salt, digest_of(user, salt))
        await self._database.write(_NOTE, (erasure.serial + erasure.digest, erasure.line))
        await self.write_files()

    async def write_files(self) -> None:
        """Bring both files up to date. One that cannot be written is completed at the next start."""
        erasures = await self._noted()
        for file in self._files if erasures else ():
            try:
                await asyncio.to_thread(_complete, file, erasures, self._database.path)
            except OSError as error:
                log.warning("The list of erasures could not be written to %s: %s", file, cause(error))

    async def _noted(self) -> set[Erasure]:
        return _parse(line for (line,) in await self._database.read(_NOTED))
