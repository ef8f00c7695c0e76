"""`/game rules` and `/game card`."""

import logging
from contextlib import suppress
from functools import cache
from zlib import crc32

import discord
from discord.app_commands import Choice

from cogs.dispatch.commands import GAME, command
from cogs.dispatch.handlers import handles
from cogs.dispatch.request import Request, wording_for
from cogs.places import place_of
from cogs.services import services_of
from data.cards.builtin import builtin_cards
from data.stores.tables import Unreadable
from engine.games import GAMES, LESSONS
from engine.protocol import Cards, Refused
from engine.table.lessons import played_to
from engine.table.places import NO_SERVER
from engine.table.refusals import TableRefusal
from engine.table.view import table_view
from render.games import PRESENTERS
from render.lessons.examples import EXAMPLES, Example
from render.lessons.table import marks_of
from render.limits import CHOICES, shorten
from render.panel import Panel
from render.pictures.painters import PAINTERS
from render.table.contexts import context_of
from render.table.guides import ShareCard, find_cards, nearest_card, rules_page
from render.table.pages import shareable
from render.table_intents import ShowRules
from render.wording import Wording, escape

log = logging.getLogger(__name__)


async def _game_in_play(interaction: discord.Interaction) -> tuple[str, Cards] | None:
    """The name and the cards of the channel's game."""
    services = services_of(interaction)
    for table_id in await services.index.open_in_channel(interaction.channel_id or 0):
        with suppress(Refused, Unreadable):
            session = await services.tables.load(table_id)
            return session.table.game, session.cards
    return None


@cache
def _example(game: str, example: Example, language: str) -> Panel:
    """A picture for a rules page, and its caption."""
    say, lesson = Wording(language), LESSONS[game]
    table = table_view(played_to(lesson, builtin_cards(game), example.step, say("example-player"), language))
    marks = marks_of(lesson, table) if example.marks is None else example.marks
    picture = PAINTERS[game].live(context_of(table, say).plain, marks)
    return [picture, "-# " + say.about(game)(f"example-{example.name}")]


@command(GAME, "rules")
async def rules(request: Request, game: str | None = None) -> None:
    in_play = None if game else await _game_in_play(request.interaction)
    await turn_page(request, ShowRules(in_play[0] if in_play else game or "", 1))


@handles(ShowRules)
async def turn_page(request: Request, intent: ShowRules) -> None:
    game, say, drawn = intent.game, request.say, []
    if request.may_attach and (example := EXAMPLES.get(game, {}).get(intent.page)):
        drawn = await request.services.renderer.draw(lambda: _example(game, example, say.language))
    await request.show(rules_page(say, game if game in GAMES else None, intent.page, drawn))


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
