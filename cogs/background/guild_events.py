"""Following what happens in servers: chat, deletions and changes of permissions."""

import discord
from discord.ext import commands

from cogs.publishing.publisher import Publisher
from cogs.tables.service import TableService
from cogs.tournaments.service import TournamentService
from data.table_index import TableIndex


class GuildEvents(commands.Cog):
    def __init__(
        self, tables: TableService, index: TableIndex, publisher: Publisher, tournaments: TournamentService
    ) -> None:
        self._tournaments = tournaments
        self._tables = tables
        self._index = index
        self._publisher = publisher

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild is None:
            return
        if message.author == message.guild.me:
            self._publisher.sender.heard(message)
        else:
            self._publisher.count_message(message.channel.id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._messages_deleted(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._messages_deleted(event.channel_id, event.message_ids)

    async def _messages_deleted(self, channel: int, messages: set[int]) -> None:
        self._tables.publish(await self._index.shown_by(channel, messages), force_edit=True)
        await self._tournaments.messages_deleted(channel, messages)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    async def access_may_have_changed(
        self, _: object, after: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        self._tables.publish_in_turn(await self._index.unshown_in_guild(after.guild.id))
        await self._tournaments.retry_held_up(after.guild.id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """Unlike the usual event, this also comes for a thread that was archived, and so is not cached."""
        self._tables.publish_in_turn(await self._index.unshown_in_guild(event.guild_id))
        if event.data["thread_metadata"].get("locked"):  # Its buttons do not work, which an edit finds out.
            self._tables.publish(await self._index.open_in_channel(event.thread_id), force_edit=True)
        await self._tournaments.retry_held_up(event.guild_id)  # There may be room for another thread.

    @commands.Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        """A mention has added the bot to a private thread, where a table may be waiting to be posted."""
        self._tables.publish(await self._index.open_in_channel(thread.id))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        threads = [thread.id for thread in channel.guild.threads if thread.parent_id == channel.id]
        for gone in (channel.id, *threads):
            await self._tables.channel_deleted(gone)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._tables.channel_deleted(event.thread_id)
        await self._tournaments.retry_held_up(event.guild_id)
