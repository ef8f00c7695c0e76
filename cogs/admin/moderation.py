"""The `/mod` commands."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import discord
import msgspec

from cogs.dispatch.access import require_moderator
from cogs.dispatch.announcements import announce
from cogs.dispatch.commands import GameNumber, command, group
from cogs.dispatch.request import Request
from cogs.dispatch.table_finder import find_table
from cogs.lobby.lists import listed
from cogs.stats.exports import send_csv
from cogs.timer import now
from cogs.tournaments.service import tournaments_of
from data.stores.tables import Unreadable
from engine.protocol import Refused
from engine.seasons import Period, start_of
from engine.table import clock, lobby, seats, stopping
from engine.table.model import UNFINISHED, Notice
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession
from render.table.lists import stalled_page
from render.table.stats import period_name
from render.tournament.export import result_rows


async def _check(request: Request) -> None:
    request.require_server()
    await require_moderator(request)


# Everyone is shown these commands: Discord can hide them by permission, but a bot cannot do so by role.
mod_command = partial(command, group("mod"), check=_check, member="which-member")


async def _act(
    request: Request, number: int | None, act: Callable[[TableSession], None], message: str, **facts: str
) -> None:
    """Change a table as a moderator, and announce it.

    The table is this channel's, unless `number` names another of the server's.
    """
    if not number:
        await find_table(request, None, *UNFINISHED)
    async with request.change(number) as session:
        if session.table.guild != request.guild:  # It is the moderator's own game, in some other place.
            raise Refused(TableRefusal.GONE)
        act(session)
    await announce(request, message, session.table, **facts)


@mod_command("stalled")
async def stalled(request: Request) -> None:
    playing = await request.services.index.with_status(request.guild, "playing")
    tables = [
        (entry, clock.waiting_since(session.table))
        async for session, entry in listed(request, playing)
        if clock.is_stalled(session.table, session.now)
    ]
    await request.show(stalled_page(tables, request.say))


@mod_command("replace")
async def replace(request: Request, member: discord.User, number: GameNumber | None = None) -> None:
    def act(session: TableSession) -> None:
        table = session.table
        if table.status in ("playing", "shelved") and table.seat_of(member.id) not in table.humans:
            raise Refused(TableRefusal.NOT_PLAYING, user=member.mention)
        seats.remove_player(session, member.id, Notice.REMOVED)

    await _act(request, number, act, "mod-replaced", user=member.mention)


@mod_command("remove")
async def remove(request: Request, member: discord.User, number: GameNumber | None = None) -> None:
    def act(session: TableSession) -> None:
        if session.table.status == "lobby" and session.table.seat_of(member.id) is None:
            raise Refused(TableRefusal.NOT_IN_LOBBY, user=member.mention)
        lobby.expel(session, member.id)

    await _act(request, number, act, "mod-removed", user=member.mention)


@mod_command("pause")
async def pause(request: Request, number: GameNumber | None = None) -> None:
    await _act(request, number, stopping.pause_as_moderator, "mod-paused")


@mod_command("ban")
async def ban(request: Request, member: discord.User) -> None:
    services = request.services
    is_new = await services.bans.add(request.guild, member.id)
    for summary in await services.index.of_user(member.id):
        if summary.guild == request.guild and summary.status in UNFINISHED:
            with suppress(Refused, Unreadable):
                async with services.tables.change(summary.id) as session:
                    seats.remove_member(session, member.id)
    await tournaments_of(request).expel(request.guild, member.id)
    if is_new:
        await announce(request, "mod-banned", user=member.mention)
    else:
        await request.tell(request.say("mod-already-banned", user=member.mention))


@mod_command("unban")
async def unban(request: Request, member: discord.User) -> None:
    if await request.services.bans.remove(request.guild, member.id):
        await announce(request, "mod-unbanned", user=member.mention)
    else:
        await request.tell(request.say("mod-not-banned", user=member.mention))


@mod_command("void", number="voided")
async def void(request: Request, number: GameNumber) -> None:
    result = await request.services.results.find(request.guild, number)
    with suppress(Refused, Unreadable):  # Results outlive their tables.
        async with request.change(number) as session:
            session.table.voided = True
    await tournaments_of(request).void(number)
    # The result goes last: if the bot stops before that, the command can be given again.
    await request.services.results.void(request.guild, number)
    ratings = "none" if not result.rated else "kept" if result.sequence is None else "redone"
    await announce(request, "mod-voided", id=str(number), ratings=ratings)


@mod_command("export")
async def export(request: Request, period: str = "all") -> None:
    say, reports, chosen = request.say, request.services.reports, msgspec.convert(period, Period)
    if not (results := await reports.results(request.guild, since := start_of(chosen, now()))):
        await request.tell(say("export-nothing"))
        return
    rows = result_rows(results, await reports.member_names(request.guild), say)
    await send_csv(
        request, say("export-results", period=period_name(chosen, since, say)), "magnate-results", rows
    )
