"""Acting on the times that tables are due, and recovering after downtime."""

import logging
import sqlite3

from discord.ext import commands

from cogs.background.uptime import Uptime
from cogs.tables.service import TableService
from cogs.timer import RETRY, Timer, now
from data.table_index import TableIndex
from engine.table import clock

log = logging.getLogger(__name__)


class Scheduler(commands.Cog):
    def __init__(self, tables: TableService, index: TableIndex, uptime: Uptime, timer: Timer) -> None:
        self._tables = tables
        self._index = index
        self._uptime = uptime
        self._timer = timer

    async def cog_load(self) -> None:
        self._timer.start(self._run_due)

    async def _run_due(self) -> None:
        try:
            await self._uptime.beat()  # First, so that nothing is begun while nothing can be stored.
            to_move, to_publish, later = await self._index.due(self._uptime.up, now())
            self._timer.wake_by(later)
            for table_id in to_move:
                await self._tables.run_timers(table_id)
            self._tables.publish_if_idle(to_publish)
        except sqlite3.Error as error:
            log.warning("Timers are held up by the database: %s", error)
            self._timer.wake_by(now() + RETRY)

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def recover(self, shard: int) -> None:
        """Give back the time that was lost, and only then let this shard's timers run."""
        shards, down_since = self._uptime.shard(shard), self._uptime.down_since(shard)
        try:
            if down_since is not None and now() > down_since:
                # A short gap matters only to a deadline, and reconnections are routine.
                only_timed = now() - down_since < clock.HOUR
                for table_id in await self._index.open_on(shards, only_timed):
                    await self._tables.run_timers(table_id)
            self._tables.publish(await self._index.unshown_on(shards))
        finally:
            self._uptime.came_up(shard)
            await self._run_due()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._uptime.went_down(shard)
