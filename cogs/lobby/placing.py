"""Giving a table a place to be played in: a channel or a thread, a chat, or a private page."""

import discord

from cogs.discord_errors import TOO_MANY_THREADS, AskedToWait
from cogs.dispatch.access import require_game_channel, require_not_banned, require_room_for_own_game
from cogs.dispatch.errors import Declined
from cogs.dispatch.permissions import NEEDED_FOR_THREAD, missing, needed_to_post, report_post
from cogs.dispatch.request import Request
from cogs.places import allows_user_installs, invite_link, user_install_link
from cogs.publishing.threads import create_thread
from cogs.timer import now
from engine.protocol import Refused
from engine.table.model import Table
from engine.table.places import NO_CHANNEL, NO_SERVER, Place
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession
from render.home import people_page
from render.panel import Panel
from render.table.names import game_title
from render.wording import Wording


async def place_in_server(request: Request, table: Table, in_thread: bool) -> None:
    """Put a table in the request's channel or a new thread of it, if a game may be opened there.

    A thread or a voice channel can hold no thread, so the game is then played right there.
    """
    channel, services = request.interaction.channel, request.services
    parent = channel if in_thread and isinstance(channel, discord.TextChannel) else None
    await require_game_channel(request)
    await require_not_banned(request)
    if missing(request, *(needed := NEEDED_FOR_THREAD if parent else needed_to_post(request))):
        raise Declined(request.say("missing-to-start", permissions=missing(request, *needed, "attach_files")))
    if await services.index.open_in_guild(request.guild) >= services.limits.open_games:
        raise Refused(TableRefusal.TOO_MANY_GAMES, most=services.limits.open_games)
    table.place, table.guild, table.channel = Place.SERVER, request.guild, request.channel
    if parent:
        table.id = table.id or await services.store.reserve_id()
        table.channel = (await _new_thread(request, parent, table)).id


async def _new_thread(request: Request, parent: discord.TextChannel, table: Table) -> discord.Thread:
    """Make a thread for a table, named by its game and number.

    The name holds no text from a user, so it never needs erasing and no word filter can refuse it.
    """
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


async def _place_outside_servers(request: Request, table: Table, place: Place) -> None:
    if table.purpose == "game":
        await require_room_for_own_game(request)
    table.place, table.guild, table.pace = place, NO_SERVER, "none"
    table.channel = NO_CHANNEL if place is Place.PAGE else request.channel
    table.chat_server = request.interaction.guild_id or 0 if place is Place.CHAT else 0


async def open_table(request: Request, session: TableSession, in_thread: bool, *notes: str) -> None:
    """Place a new table, store it and post it. The user is told these notes, and where a thread is.

    It goes where the request came from, unless its place is set to a private page.
    """
    tables, table = request.services.tables, session.table
    place = Place.PAGE if table.place is Place.PAGE else request.place
    if place.is_server:
        await place_in_server(request, table, in_thread)
    else:
        await _place_outside_servers(request, table, place)
    await tables.create(session, None)
    tables.show_change(session, await request.showing(table, fresh=True))
    if table.status == "lobby" and place.is_server:
        await request.services.table_alerts.lobby_opened(table)
    if table.channel not in (request.channel, NO_CHANNEL):
        notes += (request.say("done-thread", thread=f"<#{table.channel}>"),)
    await report_post(request, place, await tables.settled(table.id), *notes)


def playing_with_people(request: Request) -> Panel:
    """The page that says how to play with people from this place, which is no server."""
    application = request.interaction.application_id
    by_users = allows_user_installs(request.interaction.client)
    own = user_install_link(application) if by_users else None
    return people_page(request.place, invite_link(application), own, request.say)


async def show_again(request: Request, table_id: int | None = None) -> None:
    """Post a table anew, as the answer to this request. A private table takes the place of its page."""
    table, tables = (await request.load(table_id)).table, request.services.tables
    await report_post(
        request, table.place, await tables.publish(table.id, await request.showing(table, True))
    )
