"""Servers that the bot is not in. Their games stand still, and go on if it is invited back in time."""

import asyncio
import logging
import sqlite3
from collections.abc import Collection
from math import inf

import discord
from discord.ext import commands

from cogs.background.uptime import SHORT_GAP, Uptime
from cogs.tables.service import TableService
from cogs.timer import now
from data.stores.servers import Server, Servers

log = logging.getLogger(__name__)


class Departures(commands.Cog):
    def __init__(
        self, client: discord.AutoShardedClient, servers: Servers, tables: TableService, uptime: Uptime
    ) -> None:
        self._client = client
        self._servers = servers
        self._tables = tables
        self._uptime = uptime
        self._one_at_a_time = asyncio.Lock()
        self._before_disconnect: dict[int, list[discord.Guild]] = {}  # By shard.
        self._stale: dict[int, discord.Guild] = {}
        self._caught_up: set[int] = set()  # Shards.

    @property
    def _application(self) -> int:
        assert self._client.application_id is not None
        return self._client.application_id

    def _is_in(self, guild_id: int) -> bool:
        """Whether the bot is a member of a server. It still is during that server's outage."""
        guild = self._client.get_guild(guild_id)
        return guild is not None and guild is not self._stale.get(guild_id)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._before_disconnect[shard] = [guild for guild in self._client.guilds if guild.shard_id == shard]

    @commands.Cog.listener()
    async def on_shard_connect(self, shard: int) -> None:
        """Note the servers that a new session no longer lists, which discord.py keeps in its cache."""
        self._caught_up.discard(shard)
        earlier = self._before_disconnect.pop(shard, ())
        self._stale |= {guild.id: guild for guild in earlier if self._client.get_guild(guild.id) is guild}

    async def catch_up(self, shard: int) -> None:
        """Find out what happened while a shard was offline. Its timers must not run before this has."""
        self._caught_up.add(shard)
        async with self._one_at_a_time:
            stored = await self._servers.on(self._uptime.shard(shard))
            for guild, row in stored.items():
                if row.absent_since is not None:
                    self._uptime.absent[guild] = row.absent_since
            absent = {guild: row for guild, row in stored.items() if not self._is_in(guild)}
            await self._left(absent, self._uptime.down_since(shard) or now())
            listed = (guild.id for guild in self._client.guilds if guild.shard_id == shard)
            settled = Server(self._application, None)
            await self._present(
                [each for each in listed if self._is_in(each) and stored.get(each) != settled]
            )
        if strangers := sum(row.application not in (None, self._application) for row in absent.values()):
            log.warning(
                "This bot is not in %d of the servers in the database, which another bot served."
                " Their games wait, and nothing of theirs is deleted. Is DISCORD_TOKEN the right one?",
                strangers,
            )

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_remove")
    async def membership_changed(self, guild: discord.Guild) -> None:
        """Record that the bot has joined or left a server. `catch_up` sees to a shard's first servers."""
        if guild.shard_id not in self._caught_up:
            return
        try:
            async with self._one_at_a_time:
                if self._is_in(guild.id):
                    await self._present([guild.id])
                else:
                    log.info("Removed from server %d. Its data is kept for 30 days", guild.id)
                    await self._left([guild.id], now())
        except sqlite3.Error as error:
            log.warning("Server %d: the database failed, and a reconnection catches up: %s", guild.id, error)

    async def _left(self, guilds: Collection[int], since: float) -> None:
        if guilds:
            for guild in guilds:
                self._uptime.absent.setdefault(guild, since)
            await self._servers.mark_absent(guilds, self._application, since, now())

    async def _present(self, guilds: Collection[int]) -> None:
        """Record that the bot is in these servers, and give their tables back the time that it was away."""
        back = [guild for guild in guilds if guild in self._uptime.absent]
        waiting: list[int] = []
        for guild in back:
            gap = now() - self._uptime.absent[guild]
            waiting += await self._servers.open_tables(guild, now() + gap if 0 <= gap < SHORT_GAP else inf)
        for table_id in waiting:
            await self._tables.run_timers(table_id, can_wait=True)
        if guilds:
            await self._servers.mark_present(guilds, self._application, now())
        for guild in back:
            del self._uptime.absent[guild]
        self._tables.publish_later(waiting)

    async def erase_overdue(self, waited: float) -> None:
        """Count these seconds against the days of grace, and erase the servers that have none left.

        Only connected shards count, since they know that the bot has not been invited back.
        """
        if not self._uptime.absent:
            return
        for guild in await self._servers.past_grace(self._uptime.up, self._application, waited):
            if not self._is_in(guild) and await self._servers.erase(guild):
                self._uptime.absent.pop(guild, None)
                log.info("Server %d removed the bot 30 days ago, so its data is deleted", guild)
