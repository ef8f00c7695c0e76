"""Opening a lobby."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

import discord
import msgspec

from cogs.discord_errors import TITLE_REFUSED
from cogs.interactions.permissions import (
    NEEDED_FOR_THREAD,
    invite_link,
    lacks_bot,
    missing,
    needed_to_post,
    report_post,
)
from cogs.interactions.request import Request
from cogs.tables.service import TableService
from cogs.timer import now
from data.sets import CardSets
from data.settings import Settings
from data.table_index import TableIndex
from engine.games import GAMES
from engine.protocol import Refused
from engine.table import lobby
from engine.table.model import Pace, Seat, Table
from engine.table.refusals import TableRefusal
from render.wording import language_of


def server_language(request: Request, settings: Mapping[str, str]) -> str:
    locale = request.interaction.guild_locale
    return language_of(settings.get("language") or (locale.value if locale else None))


async def _create_thread(request: Request, parent: discord.TextChannel, game: str) -> discord.Thread:
    kind = discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
    create = partial(parent.create_thread, type=kind, auto_archive_duration=10080)
    title = request.say(f"game-{game}")
    try:
        return await create(name=request.say("thread-name", game=title, host=request.name))
    except discord.HTTPException as error:
        if error.code not in TITLE_REFUSED:
            raise
        return await create(name=title)  # The server's filters have refused the host's name.


@dataclass
class NewTables:
    tables: TableService
    index: TableIndex
    settings: Settings
    sets: CardSets
    most_open: int

    async def open_lobby(
        self, request: Request, game: str, thread: bool, pace: Pace | None, language: str | None
    ) -> None:
        channel, say = request.interaction.channel, request.say
        # A thread or a voice channel can hold no thread, so the game is played right there.
        parent = channel if thread and isinstance(channel, discord.TextChannel) else None
        if not await self._may_open(request, NEEDED_FOR_THREAD if parent else needed_to_post(request)):
            return
        settings = await self.settings.of(request.guild)
        table = Table(
            id=0,
            game=game,
            guild=request.guild,
            channel=request.channel,
            host=request.user,
            seats=[Seat(request.user, request.name)],
            options=dict(GAMES[game].options),
            cards="",
            language=language or server_language(request, settings),
            touched=now(),
            pace=pace or msgspec.convert(settings.get("pace", "none"), Pace),
        )
        notes = []
        if parent is not None:
            try:
                made = await _create_thread(request, parent, game)
            except discord.RateLimited as limited:
                time = f"<t:{int(now() + limited.retry_after)}:R>"
                await request.reply.tell(say("thread-rate-limited", time=time))
                return
            table.channel = made.id
            notes.append(say("done-thread", thread=made.mention))
        await self._create(request, table, *notes)

    async def rematch(self, request: Request) -> None:
        """The same game, settings and computers. The other players join with the same button."""
        old = (await self.tables.load(request.address.table, request.origin)).table
        if old.seat_of(request.user) is None:
            raise Refused(TableRefusal.NOT_SEATED)
        try:
            if await self._may_open(request, needed_to_post(request)):
                await self._create(request, lobby.rematch(old, request.user, request.name, now()))
        except Refused as refused:
            if refused.reason.why != TableRefusal.CHANNEL_BUSY:
                raise
            current, *_ = await self.index.in_channel(request.channel)
            async with self.tables.change(current.id, request.origin) as session:
                if session.table.rematch_of != old.id:
                    raise
                lobby.join(session, request.user, request.name)

    async def _may_open(self, request: Request, needed: tuple[str, ...]) -> bool:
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
