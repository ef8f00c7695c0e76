"""Opening a table."""

from contextlib import suppress
from dataclasses import dataclass

import discord

from cogs.discord_errors import TOO_MANY_THREADS, AskedToWait
from cogs.interactions.access import Access
from cogs.interactions.invites import Invites
from cogs.interactions.permissions import (
    NEEDED_FOR_THREAD,
    invite_link,
    lacks_bot,
    missing,
    needed_to_post,
    report_post,
)
from cogs.interactions.request import Request
from cogs.publishing.threads import create_thread
from cogs.tables.service import TableService
from cogs.timer import now
from data.sets import CardSets
from data.table_index import TableIndex
from engine.games import GAMES
from engine.protocol import Game, Refused
from engine.table import lobby
from engine.table.model import OPEN, Pace, Seat, Table
from engine.table.play_on import play_on
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession
from render.wording import Wording


async def _create_thread(parent: discord.TextChannel, table: Table) -> discord.Thread:
    """Its name holds no user's text, so it needs no erasing and meets no filter meant for that."""
    say = Wording(table.language)
    title = say("numbered-game", game=say(f"game-{table.game}"), id=str(table.id))
    return await create_thread(parent, title, str(table.id))


@dataclass
class NewTables:
    tables: TableService
    index: TableIndex
    access: Access
    sets: CardSets
    invites: Invites
    most_open: int

    async def open_lobby(
        self,
        request: Request,
        game: str,
        thread: bool | None = None,
        pace: Pace | None = None,
        language: str | None = None,
    ) -> None:
        """What is None follows the server's settings."""
        channel, settings = request.interaction.channel, await self.access.settings(request)
        await self.access.require_game_channel(request)
        in_thread = settings.threads if thread is None else thread
        # A thread or a voice channel can hold no thread, so the game is played right there.
        parent = channel if in_thread and isinstance(channel, discord.TextChannel) else None
        if not await self._may_open(request, NEEDED_FOR_THREAD if parent else needed_to_post(request)):
            return
        table = Table(
            id=0,
            game=game,
            guild=request.guild,
            channel=request.channel,
            host=request.user,
            seats=[Seat(request.user, request.name, seen=now())],
            options=dict(GAMES[game].options),
            cards="",
            language=language or await self.access.language(request),
            touched=now(),
            pace=pace or settings.pace,
        )
        if (notes := await self._place(request, table, parent)) is not None:
            await self._create(request, table, *notes)

    async def _place(
        self, request: Request, table: Table, parent: discord.TextChannel | None
    ) -> list[str] | None:
        """Give a table a new thread, if it has a parent. Returns lines for the user, or None on failure."""
        if parent is None:
            return []
        table.id = table.id or await self.tables.reserve_id()
        try:
            made = await _create_thread(parent, table)
        except AskedToWait as wait:
            time = f"<t:{int(now() + wait.seconds)}:R>"
            await request.reply.tell(request.say("thread-rate-limited", time=time))
            return None
        except discord.HTTPException as error:
            if error.code not in TOO_MANY_THREADS:
                raise
            await request.reply.tell(request.say("thread-too-many"))
            return None
        table.channel = made.id
        return [request.say("done-thread", thread=made.mention)]

    async def play_on(self, request: Request, old: TableSession, seat: int, position: Game) -> None:
        """It takes a thread where it can, if the channel is busy or others may want it for a rematch."""
        await self.access.require_game_channel(request)
        channel, settings = request.interaction.channel, await self.access.settings(request)
        busy = any(summary.status in OPEN for summary in await self.index.in_channel(request.channel))
        in_thread = (settings.threads or busy or not old.table.solo) and not missing(
            request, *NEEDED_FOR_THREAD
        )
        parent = channel if in_thread and isinstance(channel, discord.TextChannel) else None
        if not await self._may_open(request, NEEDED_FOR_THREAD if parent else needed_to_post(request)):
            return
        session = play_on(old, position, seat, request.user, request.name, now())
        session.table.channel = request.channel
        if (notes := await self._place(request, session.table, parent)) is not None:
            failure = await self.tables.create_from(session)
            await report_post(request, failure, request.say("review-played-on"), *notes)

    async def channel_for(self, request: Request, table: Table, thread: bool) -> int | None:
        """Where a game that must move can go on: here, or in a new thread if that is asked for or needed."""
        await self.access.require_game_channel(request)
        channel, busy = request.interaction.channel, await self.index.open_in_channel(request.channel)
        parent = channel if (thread or busy) and isinstance(channel, discord.TextChannel) else None
        if busy and parent is None:
            raise Refused(TableRefusal.CHANNEL_BUSY)
        if not await self._may_open(request, NEEDED_FOR_THREAD if parent else needed_to_post(request)):
            return None
        table.channel = request.channel
        return None if await self._place(request, table, parent) is None else table.channel

    async def rematch(self, request: Request) -> None:
        """The same game, settings and computers. The others are invited, and the same button seats them."""
        old = await self.tables.load(request.address.table, request.origin)
        if old.table.seat_of(request.user) is None:
            raise Refused(TableRefusal.NOT_SEATED)
        try:
            if await self._may_open(request, needed_to_post(request)):
                await self.access.require_game_channel(request)
                table = lobby.rematch(old.table, request.user, request.name, now())
                await self._create(request, table)
                others = [seat.user for seat in old.table.seats if seat.user is not None]
                with suppress(Refused):  # It is full already.
                    async with self.tables.change(table.id, request.origin) as session:
                        await self.invites.invite_to_rematch(session, request.user, others)
        except Refused as refused:
            if refused.reason.why != TableRefusal.CHANNEL_BUSY:
                raise
            current, *_ = await self.index.in_channel(request.channel)
            async with self.tables.change(current.id, request.origin) as session:
                if session.table.rematch_of != old.table.id:
                    raise
                lobby.join(session, request.user, request.name)

    async def _may_open(self, request: Request, needed: tuple[str, ...]) -> bool:
        await self.access.require_not_banned(request)
        if lacks_bot(request):
            link = invite_link(request.interaction.application_id)
            await request.reply.tell(request.say("missing-bot", link=link))
            return False
        if missing(request, *needed):
            permissions = missing(request, *needed, "attach_files")
            await request.reply.tell(request.say("missing-to-start", permissions=permissions))
            return False
        if await self.index.open_in_guild(request.guild) >= self.most_open:
            raise Refused(TableRefusal.TOO_MANY_GAMES, most=self.most_open)
        return True

    async def _create(self, request: Request, table: Table, *notes: str) -> None:
        cards = await self.sets.for_new_game(table.guild, table.game)
        await report_post(request, await self.tables.create(table, cards), *notes)
