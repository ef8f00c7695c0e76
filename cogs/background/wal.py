"""Emptying SQLite's write-ahead log, where erased rows linger."""

import sqlite3
from contextlib import suppress

from discord.ext import tasks

from data.sqlite.database import Database


class WalTruncator:
    """Empties the log after an erasure. If a backup is reading the log, it keeps trying."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._retries = tasks.loop(seconds=30)(self._retry)
        self._closed = False

    async def truncate(self) -> None:
        if not await self._emptied() and not self._closed and not self._retries.is_running():
            self._retries.start()

    async def _emptied(self) -> bool:
        with suppress(sqlite3.Error):
            return await self._database.empty_log()
        return False

    async def _retry(self) -> None:
        if await self._emptied():
            self._retries.cancel()

    def close(self) -> None:
        self._closed = True
        self._retries.cancel()
