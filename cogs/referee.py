"""The one gate for every change to a table: lock, load, change, commit."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from cogs.alarm import Alarm, now
from cogs.uptime import Uptime
from data.tables import Tables
from engine.table import clock
from engine.table.session import TableSession


class Referee:
    def __init__(self, tables: Tables, uptime: Uptime, alarm: Alarm) -> None:
        self._tables = tables
        self._uptime = uptime
        self._alarm = alarm
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def session(self, table_id: int) -> AsyncIterator[TableSession]:
        """If the body raises, or the commit fails, nothing has changed."""
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            session, _ = await self._tables.load(table_id, now())
            table, users = session.table, session.table.users
            down_since = self._uptime.down_since(self._uptime.shard_of(table.guild))
            if down_since is not None and self._uptime.is_ours(table.guild):
                clock.discount_downtime(table, down_since, session.now)
            yield session
            await self._tables.save(session, members_changed=table.users != users)
        self._alarm.ring_by(clock.next_due(table))
