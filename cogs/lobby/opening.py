"""Opening a table: `/game start`, a game against computers in one click, and a rematch."""

from contextlib import suppress
from typing import cast

from cogs.dispatch.commands import GAME, command
from cogs.dispatch.errors import Declined
from cogs.dispatch.handlers import handles
from cogs.dispatch.request import Request
from cogs.lobby.invites import invite
from cogs.lobby.newcomers import begin_tips
from cogs.lobby.placing import open_table, playing_with_people
from cogs.timer import now
from engine.games import GAMES
from engine.protocol import Refused
from engine.table import lobby
from engine.table.model import Pace, Seat, Table
from engine.table.places import NO_SERVER, Place
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession
from engine.table.solo import solo_lobby, start_against
from render.home import PlayComputers
from render.table.closed import Rematch
from render.table.lists import OpenLobby

_NO_ROOM_HERE = (TableRefusal.CHANNEL_BUSY, TableRefusal.WRONG_CHANNEL, TableRefusal.TOO_MANY_GAMES)


async def _open(request: Request, table: Table, in_thread: bool) -> None:
    cards = await request.services.sets.for_new_game(table.guild, table.game)
    await open_table(request, TableSession(table, cards, now()), in_thread)


async def open_lobby(
    request: Request,
    game: str,
    thread: bool | None = None,
    pace: str | None = None,
    language: str | None = None,
) -> None:
    """Open a lobby with the user as its host. Any option that is not given follows the server's settings."""
    if request.place is Place.PAGE:  # Nobody else could see the lobby.
        await request.show(playing_with_people(request))
        return
    settings = await request.settings()
    if pace not in (None, "none") and not request.place.is_server:
        raise Refused(TableRefusal.NO_CLOCKS)
    table = Table(
        id=0,
        game=game,
        guild=request.guild,
        channel=request.channel,
        host=request.user,
        seats=[Seat(request.user, request.name, seen=now())],
        options=dict(GAMES[game].options),
        cards="",
        language=language or await request.server_language(),
        touched=now(),
        pace=cast(Pace, pace or settings.pace),
    )
    await _open(request, table, settings.threads if thread is None else thread)


command(GAME, "start")(open_lobby)


@handles(OpenLobby)
async def open_from_list(request: Request, intent: OpenLobby) -> None:
    if intent.game not in GAMES:
        raise Refused(TableRefusal.STALE)
    await open_lobby(request, intent.game)


@handles(PlayComputers)
async def play_computers(request: Request, intent: PlayComputers) -> None:
    """Start a game here, in a thread if the channel is taken, or failing that on a private page."""
    if intent.game not in GAMES:
        raise Refused(TableRefusal.STALE)
    services = request.services

    async def start(guild: int, place: Place) -> None:
        cards, name = await services.sets.in_force(guild, intent.game)
        session = solo_lobby(
            intent.game, cards, request.user, request.name, request.say.language, now(), bool(intent.short)
        )
        session.table.place, session.table.cards_name = place, name
        start_against(session, intent.level, services.random())
        await begin_tips(request, session)
        busy = bool(await services.index.open_in_channel(request.channel))
        await open_table(request, session, busy or (await request.settings()).threads)

    with request.alone("play computers", request.user, otherwise=Declined("")):  # That is a doubled click.
        try:
            await start(request.guild, request.place)
        except (Refused, Declined) as refusal:
            if isinstance(refusal, Refused) and refusal.reason.why not in _NO_ROOM_HERE:
                raise
            await start(NO_SERVER, Place.PAGE)


@handles(Rematch)
async def rematch(request: Request, _: Rematch) -> None:
    """Open a lobby for the same game again, and invite its other players.

    If another player has opened that lobby already, the button joins it instead.
    """
    old = (await request.load()).table
    if old.seat_of(request.user) is None:
        raise Refused(TableRefusal.NOT_SEATED)
    try:
        await _open(request, table := lobby.rematch(old, request.user, request.name, now()), in_thread=False)
    except Refused as refused:
        if refused.reason.why != TableRefusal.CHANNEL_BUSY:
            raise
        current, *_others = await request.services.index.in_channel(request.channel)
        async with request.change(current.id) as session:
            if session.table.rematch_of != old.id:
                raise
            lobby.join(session, request.user, request.name)
        return
    with suppress(Refused):  # It is full already, or the limits leave nobody to invite.
        await invite(request, table.id, [seat.user for seat in old.seats if seat.user is not None])
