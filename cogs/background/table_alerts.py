"""Mentioning the members who have asked to be told when a table opens."""

import logging
import sqlite3

import discord

from cogs.discord_errors import DISCORD_FAILURES, UNKNOWN_MEMBER, code_of
from cogs.places import can_see
from cogs.publishing.pacing import Pacer
from cogs.tables.job_queue import JobQueue
from cogs.tables.service import TableService
from cogs.timer import RETRY, Timer, now
from data.stores.all import Stores
from data.stores.table_index import Shards
from data.stores.tables import Unreadable
from engine.protocol import Refused
from engine.table import alerts, clock
from engine.table.model import Table

log = logging.getLogger(__name__)

_MOST_LOOKED_UP = 100  # Members, for one message. Each takes a request to Discord.
_AFTER_DISCORD_FAILS = 5 * clock.MINUTE


class TableAlerts:
    """Decides whom a lobby mentions, and when. The lobby's own mention then carries the alert."""

    def __init__(
        self, client: discord.Client, stores: Stores, tables: TableService, timer: Timer, pacer: Pacer
    ) -> None:
        self._client, self._tables, self._timer, self._pacer = client, tables, timer, pacer
        self._store, self._preferences = stores.alert_store, stores.preferences
        self._jobs = JobQueue("alerts of game", self._work)

    async def lobby_opened(self, table: Table) -> None:
        if await self._store.anyone_wants(table):
            await self._set_due(table.id, now() + alerts.DELAY)

    async def run_due(self, shards: Shards) -> None:
        await self._store.drop_lapsed(now())
        for table_id, due in await self._store.pending(shards):
            if due > now():
                self._timer.wake_by(due)
            elif not self._jobs.running(table_id):
                self._jobs.add(table_id)

    async def recover(self, _: Shards) -> None:
        """Do nothing after downtime, since an alert stays due in the database until it is sent."""

    async def close(self) -> None:
        await self._jobs.close(grace=1)

    async def _set_due(self, table_id: int, due: float | None) -> None:
        await self._store.set_due(table_id, due)
        self._timer.wake_by(due)

    async def _work(self, table_id: int, _: object) -> None:
        try:
            try:
                due = await self._send_alerts(table_id)
            except DISCORD_FAILURES as error:
                log.warning("Game %d: members could not be looked up for its alerts: %s", table_id, error)
                due = now() + _AFTER_DISCORD_FAILS
            except Refused:  # Another process has changed the table, or it is gone and takes no time.
                due = now() + RETRY
            except Unreadable:
                due = None
            await self._set_due(table_id, due)
        except sqlite3.Error as error:
            log.warning("Game %d: its alerts are held up by the database: %s", table_id, error)
            self._timer.wake_by(now() + RETRY)

    async def _send_alerts(self, table_id: int) -> float | None:
        """Alert whoever can be told now. Returns when the next member's quiet hours or absence end."""
        session = await self._tables.load(table_id)
        table, time = session.table, session.now
        candidates = alerts.alertable(session, await self._store.candidates(table, time))
        preferences = await self._preferences.of_each(candidates)
        free_from = {
            user: clock.mention_breaks(table, user, preferences[user], time).after(time)
            for user in candidates
            if preferences[user].mentions != "never"
        }
        if members := await self._who_can_see(table, [user for user in free_from if free_from[user] <= time]):
            async with self._tables.change(table_id) as session:
                wanted = alerts.alertable(session, members)
                alerts.alert(session, await self._store.take(table, wanted, session.now))
        return min((later for later in free_from.values() if later > time), default=None)

    async def _who_can_see(self, table: Table, users: list[int]) -> list[int]:
        """The first of these users who can see the table. One who has left the server loses their alerts."""
        found: list[int] = []
        guild = self._client.get_guild(table.guild)
        for user in users[:_MOST_LOOKED_UP]:
            if guild is None or len(found) == alerts.MOST_AT_ONCE:
                break
            await self._pacer.yield_to_players()
            try:
                if can_see(await guild.fetch_member(user), table.channel):
                    found.append(user)
            except discord.NotFound as error:
                if code_of(error) == UNKNOWN_MEMBER:
                    await self._store.switch_off(table.guild, user)
        return found
