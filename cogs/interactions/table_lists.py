"""Lists of tables: a member's own, the lobbies that they can join, and those that have stalled."""

from collections.abc import AsyncIterator, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import assert_never

import discord

from cogs.interactions.access import Access
from cogs.interactions.new_table import NewTables
from cogs.interactions.request import Request
from cogs.publishing.table_message import link_to
from cogs.tables.service import TableService
from data.table_index import TableIndex, TableSummary
from data.tables import Unreadable
from engine.games import GAMES
from engine.protocol import Refused
from engine.table import clock, lobby
from engine.table.model import UNFINISHED
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession
from engine.table.view import table_view
from render.table.lists import Listed, games_page, lobbies_page, stalled_page
from render.table_intents import FindIntent, JoinFound, OpenLobby


def _can_find(request: Request, summary: TableSummary) -> bool:
    """A channel that is not cached, such as an archived thread, is taken to be hidden."""
    guild, member = request.interaction.guild, request.interaction.user
    channel = guild.get_channel_or_thread(summary.channel) if guild else None
    if channel is None or not isinstance(member, discord.Member):
        return False
    if isinstance(channel, discord.Thread) and (channel.is_private() or channel.parent is None):
        return False
    return channel.permissions_for(member).view_channel


@dataclass
class TableLists:
    tables: TableService
    index: TableIndex
    access: Access
    new_tables: NewTables

    async def _loaded(self, summaries: Iterable[TableSummary]) -> AsyncIterator[tuple[TableSession, str]]:
        """Each with its link. One that cannot be read is left out."""
        for summary in summaries:
            with suppress(Unreadable, Refused):
                session, state = await self.tables.load_with_messages(summary.id)
                if session.table.status == summary.status:
                    yield session, link_to(session.table, state)

    async def show_own(self, request: Request) -> None:
        unfinished = [one for one in await self.index.of_user(request.user) if one.status in UNFINISHED]
        tables = [
            Listed(table_view(session), link)
            async for session, link in self._loaded(unfinished)
            if session.table.seat_of(request.user) is not None
        ]
        movable = {one.id for one in unfinished if (one.status, one.guild) == ("shelved", request.guild)}
        await request.reply.show(games_page(request.user, tables, movable, request.say))

    async def show_stalled(self, request: Request) -> None:
        tables = [
            (Listed(table_view(session), link), clock.waiting_since(session.table))
            async for session, link in self._loaded(await self.index.with_status(request.guild, "playing"))
            if clock.is_stalled(session.table, session.now)
        ]
        await request.reply.show(stalled_page(tables, request.say))

    async def show_lobbies(self, request: Request) -> None:
        visible = [
            one for one in await self.index.with_status(request.guild, "lobby") if _can_find(request, one)
        ]
        lobbies = [
            Listed(table_view(session), link)
            async for session, link in self._loaded(visible)
            if not lobby.is_full(session) and request.user not in session.table.barred
        ]
        await request.reply.show(lobbies_page(request.user, lobbies, request.say))

    async def handle(self, request: Request, intent: FindIntent) -> None:
        match intent:
            case JoinFound(table_id):
                await self._join(request, table_id)
            case OpenLobby(game) if game in GAMES:
                await self.new_tables.open_lobby(request, game)
            case OpenLobby():
                raise Refused(TableRefusal.STALE)
            case _:
                assert_never(intent)

    async def _join(self, request: Request, table_id: int) -> None:
        await self.access.require_not_banned(request)
        summary = await self.index.summary(table_id)
        if summary is None or not _can_find(request, summary):
            raise Refused(TableRefusal.GONE)
        async with self.tables.change(table_id, request.origin) as session:
            lobby.join(session, request.user, request.name)
        await request.reply.done(request.say("done-joined", link=await self.tables.link_once_shown(table_id)))
