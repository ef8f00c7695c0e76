"""Looking a card up, for `/game card`."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from zlib import crc32

import discord
from discord.app_commands import Choice

from cogs.interactions.request import Request
from cogs.interactions.table_finder import TableFinder
from cogs.publishing.renderer import Renderer
from cogs.tables.service import TableService
from data.sets import CardSets
from data.tables import Unreadable
from engine.games import GAMES
from engine.protocol import Cards, Refused
from engine.table.model import OPEN
from engine.table.refusals import TableRefusal
from render.games import PRESENTERS
from render.limits import CHOICES, shorten
from render.panel import Panel
from render.pictures.painters import PAINTERS
from render.table.guides import find_cards, nearest_card
from render.table.pages import shareable
from render.table_intents import ShareCard
from render.wording import Wording, escape

log = logging.getLogger(__name__)


@dataclass
class CardLookup:
    tables: TableService
    finder: TableFinder
    sets: CardSets
    renderer: Renderer

    async def game_in_play(self, channel: int) -> tuple[str, Cards] | None:
        """The name and the cards of a channel's game."""
        with suppress(Refused, Unreadable):
            session = await self.tables.load(await self.finder.in_channel(channel, *OPEN))
            return session.table.game, session.cards
        return None

    async def _sets_to_search(
        self, interaction: discord.Interaction, game: object
    ) -> list[tuple[str, Cards]]:
        in_play = await self.game_in_play(interaction.channel_id or 0)
        if in_play and game in (None, in_play[0]):
            return [in_play]
        games = [name for name in GAMES if name == game] or GAMES
        return [(name, await self.sets.for_new_game(interaction.guild_id or 0, name)) for name in games]

    async def suggest(self, interaction: discord.Interaction, typed: str, say: Wording) -> list[Choice[str]]:
        try:
            found = find_cards(
                typed, await self._sets_to_search(interaction, interaction.namespace.game), say
            )
        except Exception:
            log.exception("Cards could not be suggested")
            return []
        return [Choice(name=say.card(name), value=name) for _, _, name in found[:CHOICES]]

    async def show(self, request: Request, typed: str, game: str | None) -> None:
        say, sets = request.say, await self._sets_to_search(request.interaction, game)
        if found := find_cards(typed, sets, say):
            game, cards, name = found[0]
            share = ShareCard(game, crc32(name.encode()))
            await request.reply.show(shareable(await self._page(game, cards, name, say), share, say))
            return
        line = say("lookup-nothing", typed=escape(shorten(typed, 60)))
        nearest = nearest_card(typed[:60], sets, say)
        await request.reply.tell(f"{line} {say('lookup-nearest', name=escape(nearest))}" if nearest else line)

    async def shared_page(self, request: Request, card: ShareCard) -> Panel:
        for game, cards, name in find_cards(
            "", await self._sets_to_search(request.interaction, card.game), request.say
        ):
            if crc32(name.encode()) == card.checksum:
                return await self._page(game, cards, name, request.say)
        raise Refused(TableRefusal.STALE)  # The server's cards have changed since it was looked up.

    async def _page(self, game: str, cards: Cards, name: str, say: Wording) -> Panel:
        picture = await self.renderer.draw(lambda: PAINTERS[game].card(cards, name, say))
        return [picture, PRESENTERS[game].card_text(cards, name, say), f"-# {say(f'game-{game}')}"]
