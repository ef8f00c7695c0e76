"""All that the cogs share: the database, the referee, and the work that follows a change."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import discord
from cachetools import LRUCache
from discord.app_commands import Cooldown

from cogs.alarm import Alarm, now
from cogs.jobs import Wish
from cogs.opponents import Opponents
from cogs.publisher import Publisher
from cogs.referee import Referee
from cogs.studio import Studio
from cogs.thinking import Thinking
from cogs.uptime import Uptime
from data.database import Database
from data.records import Records
from data.sets import CardSets
from data.settings import Settings
from data.tables import Tables
from engine.table.session import TableSession

CLICK_WINDOW = 15 * 60
_GRACE = 3


@dataclass(frozen=True)
class Limits:
    open_games: int = 500  # In one server.
    clicks: int = 3000  # By one user in a quarter of an hour, commands included.


class House:
    def __init__(
        self, client: discord.AutoShardedClient, path: Path, limits: Limits, search_iterations: int | None
    ) -> None:
        self.limits = limits
        self.database = Database(path)
        self.sets = CardSets(self.database)
        self.tables = Tables(self.database, self.sets)
        self.records = Records(self.database)
        self.settings = Settings(self.database)
        self.alarm = Alarm()
        self.uptime = Uptime(client, self.settings)
        self.studio = Studio(self.tables)
        self.thinking = Thinking(search_iterations)
        self.referee = Referee(self.tables, self.uptime, self.alarm)
        self.publisher = Publisher(client, self.tables, self.studio, self.alarm)
        self.opponents = Opponents(self.tables, self.referee, self.thinking, self.publisher, self.alarm)
        self._clicks: LRUCache[int, Cooldown] = LRUCache(4096)
        self.is_open = False

    async def open(self) -> None:
        await self.database.open()
        await self.uptime.load()
        self.is_open = True

    async def close(self) -> None:
        was_open, self.is_open = self.is_open, False
        self.alarm.stop()
        await self.opponents.jobs.close(grace=0)
        await self.publisher.jobs.close(_GRACE)
        await self.thinking.close()
        await self.studio.close()
        if was_open:
            with suppress(sqlite3.Error):
                await self.uptime.beat()
        await self.database.close()

    @asynccontextmanager
    async def change(self, table_id: int, wish: Wish) -> AsyncIterator[TableSession]:
        """Change a table and commit. Then, with the lock released, computers move and it is shown."""
        async with self.referee.session(table_id) as session:
            yield session
        if self.uptime.is_ours(session.table.guild):
            worker = self.publisher if session.computer_to_move is None else self.opponents
            worker.jobs.request(table_id, wish)

    def too_fast(self, user: int) -> float | None:
        """Count a click. Returns how long the user must wait, if they are over the limit."""
        cooldown = self._clicks.setdefault(user, Cooldown(self.limits.clicks, CLICK_WINDOW))
        return cooldown.update_rate_limit(now())
