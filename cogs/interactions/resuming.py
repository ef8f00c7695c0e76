"""Resuming a paused or shelved game, in another channel if its own is gone or taken."""

from contextlib import suppress
from dataclasses import dataclass

import discord

from cogs.discord_errors import DISCORD_FAILURES, PLACE_GONE, code_of
from cogs.interactions.access import Access
from cogs.interactions.announcements import Announcements
from cogs.interactions.new_table import NewTables
from cogs.interactions.request import Request
from cogs.publishing.threads import drop_host_from_title, reopened
from cogs.tables.service import TableService
from data.table_index import TableIndex
from engine.protocol import Refused
from engine.table import stopping
from engine.table.model import Table
from engine.table.refusals import TableRefusal


async def _is_deleted(client: discord.Client, channel: int) -> bool:
    """A channel may have been deleted while the bot was offline."""
    try:
        return not (client.get_channel(channel) or await client.fetch_channel(channel))
    except DISCORD_FAILURES as error:
        return code_of(error) in PLACE_GONE


async def _clear_old_channel(client: discord.Client, channel: int, message: int | None) -> None:
    """Leave no name behind a game that has moved, since `/forgetme` could no longer find it there."""
    async with reopened(client, channel) as thread:
        if thread:
            await drop_host_from_title(client, thread)
        if message:
            with suppress(*DISCORD_FAILURES):
                await client.get_partial_messageable(channel).get_partial_message(message).delete()


async def _require_all_can_see(request: Request, table: Table) -> None:
    """A game must not be moved to where one of its players would be timed out without seeing it."""
    guild, here = request.interaction.guild, request.interaction.channel
    channel = here.parent if isinstance(here, discord.Thread) else here
    private = isinstance(here, discord.Thread) and here.is_private()
    assert guild is not None and isinstance(channel, discord.abc.GuildChannel)
    shut_out = []
    for user in {table.seats[at].user for at in table.humans} - {request.user}:
        with suppress(discord.NotFound):  # They have left the server.
            if user and (private or not channel.permissions_for(await guild.fetch_member(user)).view_channel):
                shut_out.append(f"<@{user}>")
    if shut_out:
        raise Refused(TableRefusal.HIDDEN_CHANNEL, users=request.say.series(sorted(shut_out)))


@dataclass
class Resuming:
    tables: TableService
    index: TableIndex
    access: Access
    announcements: Announcements
    new_tables: NewTables

    async def own_shelved(self, request: Request) -> int | None:
        """The asker's latest shelved game in this server."""
        for summary in reversed(await self.index.of_user(request.user)):
            if (summary.status, summary.guild) == ("shelved", request.guild):
                return summary.id
        return None

    async def resume(self, request: Request, table_id: int, thread: bool = False) -> None:
        """With `thread`, a shelved game goes on in a new thread of this channel."""
        moderator, say = await self.access.is_moderator(request), request.say
        await self.access.require_not_banned(request)
        old = (await self.tables.load(table_id, request.origin)).table.channel
        if old != request.channel and await _is_deleted(request.interaction.client, old):
            await self.tables.channel_deleted(old)
        trial, messages = await self.tables.load_with_messages(table_id, request.origin)
        table, channel = trial.table, old
        shelved, by_moderator = table.status == "shelved", table.paused_by == "moderator"
        stopping.resume(trial, request.user, moderator)  # So that a refusal comes before a thread is made.
        if shelved and (thread or table.channel_gone or await self.index.open_in_channel(old)):
            await _require_all_can_see(request, table)
            if (found := await self.new_tables.channel_for(request, table, thread)) is None:
                return
            channel = found

        async with self.tables.change(table_id, request.origin, fresh=shelved) as session:
            stopping.resume(session, request.user, moderator)
            stopping.move_to(session, channel)
        if channel != old:
            await request.reply.tell(say("done-resumed-in", channel=f"<#{channel}>"))
            if not table.channel_gone:
                await _clear_old_channel(request.interaction.client, old, messages.message)
        if by_moderator or table.seat_of(request.user) is None:
            await self.announcements.announce(request, "mod-resumed", session.table)
        elif channel == old:
            elsewhere = old != request.channel
            await request.reply.done(
                say("done-resumed-in", channel=f"<#{old}>") if elsewhere else say("done-resumed")
            )
