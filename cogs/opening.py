"""Opening a lobby, and posting a table on request."""

import asyncio
from contextlib import suppress

import discord
import msgspec

from cogs import failures
from cogs.alarm import now
from cogs.components import Address
from cogs.jobs import Wish
from cogs.request import Request
from data.tables import Unreadable
from engine.games import GAMES
from engine.protocol import Refused
from engine.table import clock, lobby
from engine.table.model import OPEN, Pace, Seat, Table
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession
from render.wording import language_of


async def server_language(request: Request) -> str:
    chosen = (await request.house.settings.of(request.guild)).get("language")
    locale = request.interaction.guild_locale
    return language_of(chosen or (locale.value if locale else None))


def _missing(request: Request, *needed: str) -> str:
    granted = request.interaction.app_permissions
    return request.say.series(
        request.say(f"permission-{name}") for name in needed if not getattr(granted, name)
    )


def _needed_to_post(request: Request) -> tuple[str, ...]:
    in_thread = isinstance(request.interaction.channel, discord.Thread)
    return ("view_channel", "send_messages_in_threads" if in_thread else "send_messages")


async def _may_open(request: Request, needed: tuple[str, ...]) -> bool:
    house = request.house
    if _missing(request, *needed):
        await request.tell(
            request.say("missing-to-start", permissions=_missing(request, *needed, "attach_files"))
        )
        return False
    if await house.tables.open_in_guild(request.guild) >= house.limits.open_games:
        raise Refused(TableRefusal.TOO_MANY_GAMES, most=house.limits.open_games)
    return True


async def open_lobby(
    request: Request, game: str, thread: bool, pace: Pace | None, language: str | None
) -> None:
    parent = request.interaction.channel if thread else None
    if isinstance(parent, discord.TextChannel):
        needed: tuple[str, ...] = ("view_channel", "create_public_threads", "send_messages_in_threads")
    else:
        # A thread or a voice channel can hold no thread, so the game is played right there.
        parent, needed = None, _needed_to_post(request)
    if not await _may_open(request, needed):
        return
    settings = await request.house.settings.of(request.guild)
    table = Table(
        id=0,
        game=game,
        guild=request.guild,
        channel=request.channel,
        host=request.user,
        seats=[Seat(request.user, request.name)],
        options=dict(GAMES[game].options),
        cards="",
        language=language or await server_language(request),
        touched=now(),
        pace=pace or msgspec.convert(settings.get("pace", "none"), Pace),
    )
    notes = []
    if parent is not None:
        name = request.say("thread-name", game=request.say(f"game-{game}"), host=request.name)
        made = await parent.create_thread(
            name=name, type=discord.ChannelType.public_thread, auto_archive_duration=10080
        )
        table.channel = made.id
        notes.append(request.say("done-thread", thread=made.mention))
    await _open(request, table, notes)


async def open_rematch(request: Request) -> None:
    """The same game, settings and computers. The other players join with the same button."""
    old = (await request.look()).table
    if old.seat_of(request.user) is None:
        raise Refused(TableRefusal.NOT_SEATED)
    try:
        if await _may_open(request, _needed_to_post(request)):
            await _open(request, lobby.rematch(old, request.user, request.name, now()), [])
    except Refused as refused:
        if refused.reason.why != TableRefusal.CHANNEL_BUSY:
            raise
        await request.find(*OPEN)
        async with request.change() as session:
            if session.table.rematch_of != old.id:
                raise
            lobby.join(session, request.user, request.name)


async def _open(request: Request, table: Table, notes: list[str]) -> None:
    house = request.house
    await house.tables.create(
        TableSession(table, await house.sets.for_new_game(table.guild, table.game), now())
    )
    house.alarm.ring_by(clock.next_due(table))
    request.address = Address(table.id)
    await post_table(request, notes)


async def post_table(request: Request, notes: list[str]) -> None:
    """Post the table afresh. That is the answer, unless there is something to add."""
    job = request.house.publisher.jobs.request(request.address.table, Wish(fresh=True))
    failure = await asyncio.shield(job)
    if isinstance(failure, Unreadable):
        raise failure
    if missing := failure and _missing(request, *_needed_to_post(request)):
        notes.append(request.say("missing-to-post", permissions=missing))
    elif failure:
        notes.append(request.say(failures.explanation(failure)))
    elif missing := _missing(request, "attach_files"):
        notes.append(request.say("missing-for-pictures", permission=missing))
    if notes:
        await request.tell("\n".join(notes))
    elif request.interaction.message is None:
        with suppress(*failures.DISCORD_FAILURES):
            await request.interaction.delete_original_response()
