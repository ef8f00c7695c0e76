"""Lists of tables: a member's own, the lobbies that they can join, and the games that they can watch."""

from collections.abc import AsyncIterator, Iterable
from contextlib import suppress

import discord

from cogs.dispatch.access import require_not_banned
from cogs.dispatch.commands import GAME, command
from cogs.dispatch.handlers import handles
from cogs.dispatch.request import Request
from cogs.lobby.newcomers import offer_lesson
from cogs.lobby.placing import playing_with_people
from cogs.places import can_see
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
from render.table.lists import MOST_TO_WATCH, JoinFound, Listed, ShowGames, ShowTables, found_page, games_page


def _can_find(request: Request, summary: TableSummary) -> bool:
    """Whether a table is in a channel of this server that the member can see."""
    member = request.interaction.user
    return isinstance(member, discord.Member) and can_see(member, summary.channel)


async def listed(
    request: Request, summaries: Iterable[TableSummary]
) -> AsyncIterator[tuple[TableSession, Listed]]:
    """Load each of these tables, and yield it with its entry for a list. Unreadable tables are left out."""
    for summary in summaries:
        with suppress(Unreadable, Refused):
            session, messages = await request.services.store.load(summary.id, now())
            if session.table.status == summary.status:
                yield session, Listed(table_view(session), link_to(session.table, messages))


async def own_tables(request: Request, known: Iterable[TableSummary]) -> list[Listed]:
    """The unfinished games in which the user has a seat. `known` has every table that holds their id."""
    unfinished = [one for one in known if one.status in UNFINISHED and one.purpose == "game"]
    return [
        entry
        async for session, entry in listed(request, unfinished)
        if session.table.seat_of(request.user) is not None
    ]


@handles(ShowGames)
async def show_games(request: Request, _: ShowGames) -> None:
    known = await request.services.index.of_user(request.user)
    shelved_here = {
        one.id
        for one in known
        if (one.status, one.guild) == ("shelved", request.guild)
        and (request.place.is_server or one.channel == request.channel)
    }
    await request.show(games_page(request.user, await own_tables(request, known), shelved_here, request.say))


@command(GAME, "list")
async def own_games(request: Request) -> None:
    await show_games(request, ShowGames())


@handles(ShowTables)
async def show_tables(request: Request, _: ShowTables) -> None:
    if request.place.is_server:
        await list_tables(request)
    else:
        await request.show(playing_with_people(request))


async def list_tables(request: Request) -> None:
    request.require_server()
    summaries = await request.services.index.with_status(request.guild, "lobby")
    lobbies = [
        entry
        async for session, entry in listed(request, [one for one in summaries if _can_find(request, one)])
        if not lobby.is_full(session) and request.user not in session.table.barred
    ]
    await request.show(found_page(request.user, lobbies, await _games_to_watch(request), request.say))


async def _games_to_watch(request: Request) -> list[Listed]:
    """The newest games in play that the member can see and has no seat in."""
    playing = await request.services.index.with_status(request.guild, "playing")
    visible, found = (one for one in reversed(playing) if _can_find(request, one)), []
    async for session, entry in listed(request, visible):
        if session.table.seat_of(request.user) is None and not session.table.unseen:
            found.append(entry)
            if len(found) == MOST_TO_WATCH:
                break
    return found


command(GAME, "find")(list_tables)


@handles(JoinFound)
async def join_found(request: Request, intent: JoinFound) -> None:
    await require_not_banned(request)
    summary = await request.services.index.summary(intent.table)
    if summary is None or not _can_find(request, summary):
        raise Refused(TableRefusal.GONE)
    async with request.change(intent.table) as session:
        lobby.join(session, request.user, request.name)
    await request.done(request.say("done-joined", link=await request.services.tables.link(intent.table)))
    await offer_lesson(request, session.table)
