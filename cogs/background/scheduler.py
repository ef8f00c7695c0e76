"""Acting on the times that tables are due, and recovering after downtime."""

import asyncio
import logging
import sqlite3
from math import inf
from typing import Any, Protocol

from discord.ext import commands

from cogs.background.departures import Departures
from cogs.background.uptime import SHORT_GAP, Uptime
from cogs.tables.service import TableService
from cogs.timer import RETRY, Timer, now
from data.stores.all import Stores
from data.stores.table_index import Shards
from engine.table import clock

log = logging.getLogger(__name__)


class TimedWork(Protocol):
    """A feature with times of its own, which adds itself to `Scheduler.timed_work`."""

    async def run_due(self, shards: Shards) -> None: ...

    async def recover(self, shards: Shards) -> None: ...


class Scheduler(commands.Cog):
    def __init__(
        self, tables: TableService, stores: Stores, uptime: Uptime, timer: Timer, departures: Departures
    ) -> None:
        self._tables, self._store, self._index = tables, stores.store, stores.index
        self._uptime, self._timer, self._departures = uptime, timer, departures
        self.timed_work: list[TimedWork] = []
        self._one_recovery = asyncio.Lock()
        self._recoveries: set[asyncio.Task[Any]] = set()
        self._closed = False
        self._last_run = now()  # Of those that the database let finish.

    async def cog_load(self) -> None:
        self._timer.start(self._run_due, self._uptime.overslept)

    async def close(self) -> None:
        """Stop the timer and any recovery. A recovery that is cut short is repeated at the next start."""
        self._closed = True
        self._timer.stop()
        for recovery in self._recoveries:
            recovery.cancel()
        await asyncio.gather(*self._recoveries, return_exceptions=True)

    async def _run_due(self) -> None:
        try:
            await self._recover_from_storage_failure()
            await self._uptime.beat()  # First, so that nothing is begun while nothing can be stored.
            to_move, to_publish, later = await self._index.due(self._uptime.up, now())
            self._timer.wake_by(later)
            for table_id in to_move:
                await self._tables.run_timers(table_id)
            self._tables.publish_later(to_publish, unless_busy=True)
            for work in self.timed_work:
                await work.run_due(self._uptime.up)
            # A longer gap is downtime or a change of the clock, and no part of a server's days of grace.
            gap, self._last_run = now() - self._last_run, now()
            await self._departures.erase_overdue(gap if 0 < gap < 2 * self._timer.longest_sleep else 0)
        except sqlite3.Error as error:
            log.warning("Timers are held up by the database: %s", error)
            self._uptime.storage_failed(self._last_run)
            self._timer.wake_by(now() + RETRY)

    async def _recover_from_storage_failure(self) -> None:
        """Once a move could be stored again, give every table back the time in which none could."""
        if (since := self._uptime.unstored_since) is not None:
            await self._store.require_room()
            await self._give_back_time(self._uptime.up, since)
            self._uptime.unstored_since = None

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def connected(self, shard: int) -> None:
        self._uptime.connected(shard)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._uptime.disconnected(shard)

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    @commands.Cog.listener("on_shard_woke")
    async def recover(self, shard: int) -> None:
        """Give back the time that was lost, and only then let this shard's timers run."""
        if self._closed or (task := asyncio.current_task()) is None:
            return
        self._recoveries.add(task)
        task.add_done_callback(self._recoveries.discard)
        async with self._one_recovery:
            try:
                await self._departures.catch_up(shard)
                if (since := self._uptime.down_since(shard)) is not None:
                    await self._give_back_time(self._uptime.shard(shard), since)
                unshown = await self._index.unshown_on(self._uptime.shard(shard))
                self._tables.publish_later(unshown, unless_busy=True)
                for work in self.timed_work:
                    await work.recover(self._uptime.shard(shard))
            except sqlite3.Error as error:
                log.warning("Shard %d: the database failed while giving back lost time: %s", shard, error)
                self._uptime.storage_failed(self._uptime.down_since(shard) or now())
            self._uptime.came_up(shard)
        self._timer.reset()
        await self._run_due()

    async def _give_back_time(self, shards: Shards, since: float) -> None:
        """Give tables back the time lost since `since`.

        Each table costs a write and an edit, so after a short gap only those that are soon due get it.
        """
        gap = now() - since
        if gap < -clock.CLOCK_SET_BACK:
            gap = inf  # The machine's clock has been set back, so every table's times are wrong.
        if gap <= 0:
            return
        if gap < SHORT_GAP:
            table_ids = await self._index.open_and_due_by(shards, now() + gap)
        else:
            table_ids = await self._index.open_on(shards, only_timed=gap < clock.HOUR)
        for table_id in table_ids:
            await self._tables.run_timers(table_id, can_wait=True)
