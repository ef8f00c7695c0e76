"""`/play` and `/help`."""

from functools import cache

from cogs.components import NOWHERE
from cogs.dispatch.commands import command
from cogs.dispatch.handlers import handles
from cogs.dispatch.request import Request
from cogs.lobby.lists import own_tables
from data.cards.builtin import builtin_cards
from engine.games import GAMES
from engine.table.solo import minutes_alone
from render import home
from render.panel import Picture
from render.table.guides import help_page


@cache
def _minutes(short: bool) -> dict[str, int]:
    return {game: minutes_alone(game, builtin_cards(game), short) for game in GAMES}


async def _covers(request: Request) -> Picture:
    return await request.services.renderer.draw(lambda: home.covers(request.say.language))


@handles(home.ShowHome)
async def show_home(request: Request, _: home.ShowHome) -> None:
    known = await request.services.index.of_user(request.user)
    tables = await own_tables(request, known)
    is_new = not any(one.purpose == "game" and one.status in ("playing", "finished") for one in known)
    picture = await _covers(request)
    page = home.home_page(request.user, is_new, tables, _minutes(False), picture, request.place, request.say)
    await request.show(page, NOWHERE)


@command(None, "play")
async def play(request: Request) -> None:
    await show_home(request, home.ShowHome())


@handles(home.ShowComputers)
async def choose_game(request: Request, intent: home.ShowComputers) -> None:
    minutes = _minutes(bool(intent.short))
    await request.show(home.computers_page(intent, minutes, await _covers(request), request.say), NOWHERE)


@command(None, "help")
async def list_commands(request: Request) -> None:
    privacy_url = request.services.operation.privacy_url
    await request.show(help_page(request.place.is_server, privacy_url, request.say))
