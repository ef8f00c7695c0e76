"""Lists of tables: a member's own, and the lobbies that they can join."""

from collections.abc import AsyncIterator, Iterable
from contextlib import suppress

import discord

from cogs.dispatch.access import require_not_banned
from cogs.dispatch.commands import GAME, command
from cogs.dispatch.handlers import handles
from cogs.dispatch.request import Request
from cogs.publishing.table_message import link_to
from cogs.timer import now
from data.stores.table_index import TableSummary
from data.stores.tables import Unreadable
from engine.protocol import Refused
from engine.table import lobby
from engine.table.model import UNFINISHED
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession
from engine.table.view import table_view
from render.table.lists import JoinFound, Listed, games_page, lobbies_page


def _can_find(request: Request, summary: TableSummary) -> bool:
    """Whether the member can see a table. A channel that is not cached is taken to be hidden."""
    guild, member = request.interaction.guild, request.interaction.user
    channel = guild.get_channel_or_thread(summary.channel) if guild else None
    if channel is None or not isinstance(member, discord.Member):
        return False
    if isinstance(channel, discord.Thread) and (channel.is_private() or channel.parent is None):
        return False
    return channel.permissions_for(member).view_channel


async def listed(
    request: Request, summaries: Iterable[TableSummary]
) -> AsyncIterator[tuple[TableSession, Listed]]:
    """Each table with its entry for a list. One that cannot be read is left out."""
    for summary in summaries:
        with suppress(Unreadable, Refused):
            session, messages = await request.services.store.load(summary.id, now())
            if session.table.status == summary.status:
                yield session, Listed(table_view(session), link_to(session.table, messages))


@command(GAME, "list")
async def own_games(request: Request) -> None:
    unfinished = [
        one for one in await request.services.index.of_user(request.user) if one.status in UNFINISHED
    ]
    tables = [
        entry
        async for session, entry in listed(request, unfinished)
        if session.table.seat_of(request.user) is not None
    ]
    shelved_here = {one.id for one in unfinished if (one.status, one.guild) == ("shelved", request.guild)}
    await request.show(games_page(request.user, tables, shelved_here, request.say))


@command(GAME, "find")
async def open_lobbies(request: Request) -> None:
    request.require_server()
    summaries = await request.services.index.with_status(request.guild, "lobby")
    lobbies = [
        entry
        async for session, entry in listed(request, [one for one in summaries if _can_find(request, one)])
        if not lobby.is_full(session) and request.user not in session.table.barred
    ]
    await request.show(lobbies_page(request.user, lobbies, request.say))


@handles(JoinFound)
async def join_found(request: Request, intent: JoinFound) -> None:
    await require_not_banned(request)
    summary = await request.services.index.summary(intent.table)
    if summary is None or not _can_find(request, summary):
        raise Refused(TableRefusal.GONE)
    async with request.change(intent.table) as session:
        lobby.join(session, request.user, request.name)
    await request.done(request.say("done-joined", link=await request.services.tables.link(intent.table)))
