"""Giving a table a channel or a thread to be played in."""

import discord

from cogs.discord_errors import TOO_MANY_THREADS, AskedToWait
from cogs.dispatch.access import require_game_channel, require_not_banned
from cogs.dispatch.errors import Declined
from cogs.dispatch.permissions import NEEDED_FOR_THREAD, missing, needed_to_post, report_post, require_bot
from cogs.dispatch.request import Request
from cogs.publishing.threads import create_thread
from cogs.timer import now
from engine.protocol import Refused
from engine.table.model import Table
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession
from render.table.names import game_title
from render.wording import Wording


async def place(request: Request, table: Table, in_thread: bool) -> None:
    """Put a table in the request's channel or a new thread of it, if a game may be opened there.

    A thread or a voice channel can hold no thread, so the game is then played right there.
    """
    channel, services = request.interaction.channel, request.services
    parent = channel if in_thread and isinstance(channel, discord.TextChannel) else None
    await require_game_channel(request)
    await require_not_banned(request)
    await require_bot(request)
    if missing(request, *(needed := NEEDED_FOR_THREAD if parent else needed_to_post(request))):
        raise Declined(request.say("missing-to-start", permissions=missing(request, *needed, "attach_files")))
    if await services.index.open_in_guild(request.guild) >= services.limits.open_games:
        raise Refused(TableRefusal.TOO_MANY_GAMES, most=services.limits.open_games)
    table.channel = request.channel
    if parent:
        table.id = table.id or await services.store.reserve_id()
        table.channel = (await _new_thread(request, parent, table)).id


async def _new_thread(request: Request, parent: discord.TextChannel, table: Table) -> discord.Thread:
    """Its name holds no user's text, so it needs no erasing and meets no filter meant for that."""
    try:
        return await create_thread(
            parent, game_title(table.game, table.id, Wording(table.language)), str(table.id)
        )
    except AskedToWait as wait:
        raise Declined(
            request.say("thread-rate-limited", time=f"<t:{int(now() + wait.seconds)}:R>")
        ) from wait
    except discord.HTTPException as error:
        if error.code not in TOO_MANY_THREADS:
            raise
        raise Declined(request.say("thread-too-many")) from error


async def open_table(request: Request, session: TableSession, in_thread: bool, *notes: str) -> None:
    """Place a new table, store it and post it. The user is told these notes, and where a thread is."""
    tables, table = request.services.tables, session.table
    await place(request, table, in_thread)
    await tables.create(session)
    if table.channel != request.channel:
        notes += (request.say("done-thread", thread=f"<#{table.channel}>"),)
    await report_post(request, await tables.settled(table.id), *notes)
