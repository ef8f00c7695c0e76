"""What the bot does unasked: timers, recovery after downtime, and following changes in servers."""

import logging
import sqlite3
from collections.abc import Collection

import discord
from discord.ext import commands

from cogs.alarm import RETRY, now
from cogs.house import House
from cogs.jobs import Wish
from data.tables import Unreadable
from engine.protocol import Refused
from engine.table import clock, timeouts
from engine.table.model import OPEN

log = logging.getLogger(__name__)


class Upkeep(commands.Cog):
    def __init__(self, house: House) -> None:
        self.house = house

    async def cog_load(self) -> None:
        self.house.alarm.start(self._ring)

    # Timers.

    async def _ring(self) -> None:
        house = self.house
        try:
            await house.uptime.beat()  # First, so that nothing is begun while nothing can be stored.
            to_move, to_publish, later = await house.tables.due(house.uptime.up, now())
            house.alarm.ring_by(later)
            for table_id in to_move:
                if not house.opponents.jobs.busy(table_id):
                    await self._see_to(table_id)
            for table_id in to_publish:
                if not house.opponents.jobs.busy(table_id) and not house.publisher.jobs.busy(table_id):
                    house.publisher.jobs.request(table_id, Wish())
        except sqlite3.Error as error:
            log.warning("Timers are held up by the database: %s", error)
            house.alarm.ring_by(now() + RETRY)

    async def _see_to(self, table_id: int) -> None:
        """Let time pass at a table. Whatever goes wrong there must not stop the timer for the others."""
        tables = self.house.tables
        try:
            session, posting = await tables.load(table_id, now())
            if session.table.status not in OPEN and session.now >= clock.closes_at(session.table):
                await tables.delete(table_id)
                return
            async with self.house.change(table_id, Wish()) as session:
                timeouts.pass_time(session, shown=not posting.failures)
        except Refused:
            pass  # Deleted or changed meanwhile. If it is still due, the next ring sees to it.
        except sqlite3.Error:
            raise
        except Exception as error:
            level = logging.WARNING if isinstance(error, Unreadable) else logging.ERROR
            log.log(level, "Game %d: its timer failed", table_id, exc_info=True)
            await tables.postpone(table_id, now() + clock.DAY)

    # Downtime.

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def recover(self, shard: int) -> None:
        """Give back the time that was lost, and only then let this shard's timers run."""
        house = self.house
        shards, down_since = house.uptime.shard(shard), house.uptime.down_since(shard)
        try:
            if down_since is not None and now() > down_since:
                # A short gap matters only to a deadline, and reconnections are routine.
                for table_id in await house.tables.open_on(
                    shards, only_timed=now() - down_since < clock.HOUR
                ):
                    await self._see_to(table_id)
            self._publish(await house.tables.unshown_on(shards))
        finally:
            house.uptime.came_up(shard)
            await self._ring()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.house.uptime.went_down(shard)

    # Changes in servers.

    def _publish(self, table_ids: Collection[int], doubt: bool = False) -> None:
        for table_id in table_ids:
            self.house.publisher.jobs.request(table_id, Wish(doubt=doubt))

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild is not None and message.author != message.guild.me:
            self.house.publisher.heard_message(message.channel.id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._publish(await self.house.tables.shown_by(event.channel_id, [event.message_id]), doubt=True)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._publish(await self.house.tables.shown_by(event.channel_id, event.message_ids), doubt=True)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    async def access_may_have_changed(
        self, _: object, after: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        self._publish(await self.house.tables.unshown_in_guild(after.guild.id))

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """Unlike the usual event, this also comes for a thread that was archived, and so is not cached."""
        self._publish(await self.house.tables.unshown_in_guild(event.guild_id))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        threads = [thread.id for thread in channel.guild.threads if thread.parent_id == channel.id]
        for gone in (channel.id, *threads):
            await self.house.tables.delete_channel(gone)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.house.tables.delete_channel(event.thread_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """An outage is a different event, and deletes nothing."""
        log.info("Removed from server %d, so its games and records are deleted", guild.id)
        await self.house.tables.delete_guild(guild.id)
