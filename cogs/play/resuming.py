"""Resuming a paused or shelved game, in another channel if its own is gone or taken."""

from contextlib import suppress

import discord

from cogs.components import Address
from cogs.discord_errors import DISCORD_FAILURES, PLACE_GONE, code_of
from cogs.dispatch.access import is_moderator, require_not_banned
from cogs.dispatch.announcements import announce
from cogs.dispatch.commands import GAME, GameNumber, command
from cogs.dispatch.handlers import handles
from cogs.dispatch.request import Request
from cogs.dispatch.table_finder import find_table
from cogs.lobby.placing import place_in_server
from cogs.publishing.threads import drop_host_from_title, reopened
from cogs.timer import now
from engine.protocol import Refused
from engine.table import stopping
from engine.table.model import Table
from engine.table.places import NO_CHANNEL
from engine.table.refusals import TableRefusal
from render.table.lists import ResumeListed
from render.table_intents import Resume


async def _is_deleted(client: discord.Client, channel: int) -> bool:
    """Whether a channel is gone. It may have been deleted while the bot was offline."""
    try:
        return not (client.get_channel(channel) or await client.fetch_channel(channel))
    except DISCORD_FAILURES as error:
        return code_of(error) in PLACE_GONE


async def _clear_old_channel(client: discord.Client, channel: int, message: int | None) -> None:
    """Remove the names from a moved game's old channel, where `/forgetme` would not find them."""
    async with reopened(client, channel) as thread:
        if thread:
            await drop_host_from_title(client, thread)
        if message:
            with suppress(*DISCORD_FAILURES):
                await client.get_partial_messageable(channel).get_partial_message(message).delete()


async def _require_all_can_see(request: Request, table: Table) -> None:
    """Refuse to move a game to a channel that one of its players cannot see."""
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


async def _resume(request: Request, thread: bool = False) -> None:
    """Resume the request's game. With `thread`, a shelved game goes on in a new thread of this channel."""
    services, say, moderator = request.services, request.say, await is_moderator(request)
    await require_not_banned(request)
    stored = (await request.load()).table
    old, can_move = stored.channel, stored.place.is_server
    if can_move and old != request.channel and await _is_deleted(services.client, old):
        await services.tables.channel_deleted(old)
    trial, messages = await services.store.load(request.address.table, now())
    table = trial.table
    shelved, by_moderator = table.status == "shelved", table.paused_by == "moderator"
    stopping.resume(trial, request.user, moderator)  # So that a refusal comes before a thread is made.
    if can_move and shelved and (thread or table.channel_gone or await services.index.open_in_channel(old)):
        await _require_all_can_see(request, table)
        busy = bool(await services.index.open_in_channel(request.channel))
        await place_in_server(request, table, thread or busy)

    async with request.change(fresh=shelved) as session:
        stopping.resume(session, request.user, moderator)
        stopping.move_to(session, table.channel)
    where = say("done-resumed-in", channel=f"<#{table.channel}>")
    if table.channel != old:
        await request.tell(where)
        if not table.channel_gone:
            await _clear_old_channel(services.client, old, messages.message)
    if by_moderator or table.seat_of(request.user) is None:
        await announce(request, "mod-resumed", session.table)
    elif table.channel == old:
        await request.done(say("done-resumed") if old in (request.channel, NO_CHANNEL) else where)


@handles(Resume, ResumeListed)
async def resume(request: Request, intent: Resume | ResumeListed) -> None:
    if isinstance(intent, ResumeListed):
        request.address = Address(intent.table)
    await _resume(request)


@command(GAME, "resume")
async def resume_command(request: Request, number: GameNumber | None = None, thread: bool = False) -> None:
    """Resume a game by its number, or this channel's, or else the user's latest shelved one."""
    own = [] if number else await request.services.index.of_user(request.user)
    shelved = [one.id for one in own if (one.status, one.guild) == ("shelved", request.guild)]
    try:
        await find_table(
            request, number, "playing", "shelved", missing=TableRefusal.NO_GAME if shelved else None
        )
        if shelved and (await request.load()).table.running:
            request.address = Address(shelved[-1])
    except Refused:
        if not shelved:
            raise
        request.address = Address(shelved[-1])
    await _resume(request, thread)
