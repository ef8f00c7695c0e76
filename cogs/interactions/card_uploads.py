"""A server's own card sets: handing one out, and taking one back once its changes have been seen."""

import asyncio
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import PurePath
from time import monotonic
from typing import assert_never

import discord

from cogs.computers.search_pool import SearchPool
from cogs.interactions.request import Request
from cogs.publishing.renderer import Renderer
from cogs.tables.service import TableService
from data.cards.coercer import tidy
from data.cards.faults import BadCardSet
from data.cards.files import doubtful_names, largest, read_card_file
from data.cards.workbook_writer import write_workbook
from data.sets import CardSets, NamedSet
from data.table_index import TableIndex
from engine.card_changes import card_changes
from engine.players.trial import TrialGame, summary, trial_game
from render.faults import fault_lines
from render.limits import shorten
from render.table.card_sets import changes_page, opening_board, trial_page
from render.table.paging import pages_of
from render.table_intents import AcceptUpload, DiscardUpload, ShowUpload, TryUpload, UploadIntent
from render.wording import escape

LONGEST_NAME = 40
TRIAL_GAMES, TRIAL_SECONDS = 200, 10


@dataclass
class CardUploads:
    sets: CardSets
    tables: TableService
    index: TableIndex
    renderer: Renderer
    search: SearchPool
    _trying: set[int] = field(default_factory=set)  # The servers that have a simulation running.

    async def send_workbook(self, request: Request, game: str) -> None:
        say = request.say
        if not request.reply.may_attach:
            await request.reply.tell(say("missing-for-export", permission=say("permission-attach_files")))
            return
        cards, name = await self.sets.in_force(request.guild, game)
        workbook = await self.renderer.draw(lambda: write_workbook(game, cards, say))
        # Sent back under this name, the set keeps its own.
        stem = re.sub(r"[^\w-]+", "_", name or "").strip("_") or game
        file = discord.File(io.BytesIO(workbook), f"{stem}.xlsx")
        await request.reply.send_file(say("cards-workbook", game=say(f"game-{game}")), file)

    async def receive(self, request: Request, file: discord.Attachment, name: str) -> None:
        if file.size > (most := largest(file.filename)):
            size = -(-file.size // 1024)
            await request.reply.tell(request.say("settings-too-large", size=size, most=most // 1024))
            return
        raw = await file.read()
        try:
            game, cards = await asyncio.to_thread(read_card_file, file.filename, raw)
        except BadCardSet as bad:
            await _report(request, bad)
            return
        name = shorten(tidy(name) or tidy(PurePath(file.filename).stem.replace("_", " ")), LONGEST_NAME)
        pending = NamedSet(cards, name)
        upload = await self.sets.propose(request.guild, game, pending)
        doubtful = await asyncio.to_thread(doubtful_names, file.filename, raw, cards)
        await self._show(request, ShowUpload(game, upload, 1), pending, doubtful)

    async def reset(self, guild: int, game: str) -> None:
        await self.sets.put_in_force(guild, game, None)
        await self._show_in_lobbies(guild)

    async def handle(self, request: Request, intent: UploadIntent) -> None:
        say, guild, game = request.say, request.guild, intent.game
        if not request.interaction.permissions.manage_guild:
            await request.reply.tell(say("settings-not-manager"))
            return
        if (pending := await self.sets.proposed(guild, game, intent.upload)) is None:
            await request.reply.show([say("upload-outdated")])
            return
        match intent:
            case ShowUpload():
                await self._show(request, intent, pending)
            case TryUpload():
                await self._try(request, intent, pending)
            case AcceptUpload():
                await self.sets.put_in_force(guild, game, pending)
                await self._show_in_lobbies(guild)
                saved = say("upload-saved", game=say(f"game-{game}"), name=escape(pending.name or ""))
                await request.reply.show([saved])
            case DiscardUpload():
                await self.sets.discard(guild, game)
                await request.reply.show([say("done-cancelled")])
            case _:
                assert_never(intent)

    async def _show_in_lobbies(self, guild: int) -> None:
        self.tables.publish_in_turn(lobby.id for lobby in await self.index.with_status(guild, "lobby"))

    async def _show(
        self, request: Request, page: ShowUpload, pending: NamedSet, doubtful: Sequence[str] = ()
    ) -> None:
        present, say = await self.sets.in_force(request.guild, page.game), request.say
        changes = await self.renderer.draw(lambda: card_changes(present.cards, pending.cards))
        board = await self.renderer.draw(lambda: opening_board(page.game, pending.cards, say))
        await request.reply.show(changes_page(page, pending.name or "", changes, board, say, doubtful))

    async def _try(self, request: Request, intent: TryUpload, pending: NamedSet) -> None:
        """A game at a time, so that computers at real tables get their turns in between."""
        if request.guild in self._trying:
            await request.reply.tell(request.say("upload-trying-already"))
            return
        self._trying.add(request.guild)
        games: list[TrialGame] = []
        try:
            await request.reply.tell(request.say("upload-trying", seconds=TRIAL_SECONDS))
            until = monotonic() + TRIAL_SECONDS
            while not games or (len(games) < TRIAL_GAMES and monotonic() < until):
                games.append(await self.search.run(trial_game, intent.game, pending.cards, len(games)))
        finally:
            self._trying.remove(request.guild)
        await request.reply.show(trial_page(intent, pending.name or "", summary(games), request.say))


async def _report(request: Request, bad: BadCardSet) -> None:
    """Every fault at once: in the message if they fit, and otherwise in a file beside it."""
    say = request.say
    heading = say("settings-faults", count=len(bad.faults))
    first, *more = pages_of(f"- {line}" for line in fault_lines(bad.faults, say, markdown=True))
    if not more:
        await request.reply.show([heading, *first])
    elif request.reply.may_attach:
        text = "\n".join(fault_lines(bad.faults, say, markdown=False))
        file = discord.File(io.BytesIO(text.encode()), "faults.txt")
        await request.reply.send_file(heading, file)
    else:
        await request.reply.show([heading, *first, say("settings-more-faults")])
