"""Looking a card up."""

import logging
from contextlib import suppress
from typing import Any

from discord.app_commands import Choice

from cogs.request import Request
from data.tables import Unreadable
from engine.games import GAMES
from engine.protocol import Refused
from engine.table.model import OPEN
from render.games import PRESENTERS
from render.limits import shorten
from render.pictures.painters import PAINTERS
from render.table.guides import find_cards, nearest_card
from render.wording import escape

log = logging.getLogger(__name__)

MOST_CHOICES = 25


async def game_in_play(request: Request) -> tuple[str, Any] | None:
    """The name and the cards of this channel's game."""
    with suppress(Refused, Unreadable):
        await request.find(*OPEN)
        session = await request.look()
        return session.table.game, session.cards
    return None


async def _sets(request: Request, game: object) -> list[tuple[str, Any]]:
    in_play = await game_in_play(request)
    if in_play and game in (None, in_play[0]):
        return [in_play]
    games = [name for name in GAMES if name == game] or GAMES
    return [(name, await request.house.sets.for_new_game(request.guild, name)) for name in games]


async def card_choices(request: Request, typed: str, game: object) -> list[Choice[str]]:
    try:
        found = find_cards(typed, await _sets(request, game), request.say)
    except Exception:
        log.exception("Cards could not be suggested")
        return []
    return [Choice(name=request.say.card(name), value=name) for _, _, name in found[:MOST_CHOICES]]


async def show_card(request: Request, typed: str, game: str | None) -> None:
    say, sets = request.say, await _sets(request, game)
    if found := find_cards(typed, sets, say):
        game, cards, name = found[0]
        picture = await request.house.studio.draw(lambda: PAINTERS[game].card(cards, name, say))
        await request.show(
            [picture, PRESENTERS[game].card_text(cards, name, say), f"-# {say(f'game-{game}')}"]
        )
        return
    line = say("lookup-nothing", typed=escape(shorten(typed, 60)))
    nearest = nearest_card(typed[:60], sets, say)
    await request.tell(f"{line} {say('lookup-nearest', name=escape(nearest))}" if nearest else line)
