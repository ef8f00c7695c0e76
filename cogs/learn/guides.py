"""`/game rules` and `/game card`."""

import logging
from contextlib import suppress
from zlib import crc32

import discord
from discord.app_commands import Choice

from cogs.dispatch.commands import GAME, command
from cogs.dispatch.handlers import handles
from cogs.dispatch.request import Request, wording_for
from cogs.places import place_of
from cogs.services import services_of
from data.stores.tables import Unreadable
from engine.games import GAMES
from engine.protocol import Cards, Refused
from engine.table.places import NO_SERVER
from engine.table.refusals import TableRefusal
from render.games import PRESENTERS
from render.limits import CHOICES, shorten
from render.panel import Panel
from render.pictures.painters import PAINTERS
from render.table.guides import ShareCard, find_cards, nearest_card, rules_page
from render.table.pages import shareable
from render.table_intents import ShowRules
from render.wording import escape

log = logging.getLogger(__name__)


async def _game_in_play(interaction: discord.Interaction) -> tuple[str, Cards] | None:
    """The name and the cards of the channel's game."""
    services = services_of(interaction)
    for table_id in await services.index.open_in_channel(interaction.channel_id or 0):
        with suppress(Refused, Unreadable):
            session = await services.tables.load(table_id)
            return session.table.game, session.cards
    return None


@command(GAME, "rules")
async def rules(request: Request, game: str | None = None) -> None:
    in_play = None if game else await _game_in_play(request.interaction)
    await request.show(rules_page(request.say, in_play[0] if in_play else game))


@handles(ShowRules)
async def turn_page(request: Request, intent: ShowRules) -> None:
    await request.show(rules_page(request.say, intent.game if intent.game in GAMES else None, intent.page))


async def _sets_to_search(interaction: discord.Interaction, game: object) -> list[tuple[str, Cards]]:
    in_play = await _game_in_play(interaction)
    if in_play and game in (None, in_play[0]):
        return [in_play]
    sets, games = services_of(interaction).sets, [name for name in GAMES if name == game] or GAMES
    guild = interaction.guild_id if place_of(interaction).is_server else None
    return [(name, await sets.for_new_game(guild or NO_SERVER, name)) for name in games]


async def _card_page(request: Request, game: str, cards: Cards, name: str) -> Panel:
    say = request.say
    picture = await request.services.renderer.draw(lambda: PAINTERS[game].card(cards, name, say))
    return [picture, PRESENTERS[game].card_text(cards, name, say), f"-# {say(f'game-{game}')}"]


@command(GAME, "card", name="card")
async def card(request: Request, name: str, game: str | None = None) -> None:
    say, sets = request.say, await _sets_to_search(request.interaction, game)
    if found := find_cards(name, sets, say):
        share = ShareCard(found[0][0], crc32(found[0][2].encode()))
        await request.show(shareable(await _card_page(request, *found[0]), share, say))
        return
    line, nearest = say("lookup-nothing", typed=escape(shorten(name, 60))), nearest_card(name[:60], sets, say)
    await request.tell(f"{line} {say('lookup-nearest', name=escape(nearest))}" if nearest else line)


@card.autocomplete("name")
async def suggest_cards(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    say = await wording_for(interaction)
    try:
        found = find_cards(typed, await _sets_to_search(interaction, interaction.namespace.game), say)
    except Exception:
        log.exception("Cards could not be suggested")
        return []
    return [Choice(name=say.card(name), value=name) for _, _, name in found[:CHOICES]]


@handles(ShareCard)
async def share_card(request: Request, intent: ShareCard) -> None:
    for game, cards, name in find_cards(
        "", await _sets_to_search(request.interaction, intent.game), request.say
    ):
        if crc32(name.encode()) == intent.checksum:
            await request.share(await _card_page(request, game, cards, name))
            return
    raise Refused(TableRefusal.STALE)  # The server's cards have changed since it was looked up.
