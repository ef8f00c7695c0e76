"""Following what happens in servers: chat, deletions and changes of permissions.

For features that keep messages of their own, it dispatches `messages_deleted` and `access_change`.
"""

import discord
from discord.ext import commands

from cogs.publishing.publisher import Publisher
from cogs.publishing.request import PublishRequest
from cogs.tables.service import TableService
from data.stores.table_index import TableIndex


class GuildEvents(commands.Cog):
    def __init__(self, tables: TableService, index: TableIndex, publisher: Publisher) -> None:
        self._tables, self._index, self._publisher = tables, index, publisher

    def _edit_anyway(self, table_ids: list[int]) -> None:
        """Edit these tables even if nothing has changed, to find out whether their messages are gone."""
        for table_id in table_ids:
            self._tables.publish(table_id, PublishRequest(force_edit=True))

    async def _access_changed(self, guild: int) -> None:
        self._tables.publish_later(await self._index.unshown_in_guild(guild))
        self._publisher.client.dispatch("access_change", guild)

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
        self._edit_anyway(await self._index.shown_by(channel, messages))
        self._publisher.client.dispatch("messages_deleted", channel, messages)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    async def access_may_have_changed(
        self, _: object, after: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        await self._access_changed(after.guild.id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """Check a changed thread's table. Unlike the usual event, this also comes for archived threads."""
        await self._access_changed(event.guild_id)
        if event.data["thread_metadata"].get("locked"):
            self._edit_anyway(await self._index.open_in_channel(event.thread_id))

    @commands.Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        """Post a table that was waiting until a mention added the bot to its private thread."""
        for table_id in await self._index.open_in_channel(thread.id):
            self._tables.publish(table_id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        threads = [thread.id for thread in channel.guild.threads if thread.parent_id == channel.id]
        for gone in (channel.id, *threads):
            await self._tables.channel_deleted(gone)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._tables.channel_deleted(event.thread_id)
        self._publisher.client.dispatch("access_change", event.guild_id)  # There is room for another thread.
