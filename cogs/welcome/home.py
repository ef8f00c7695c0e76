"""`/play` and `/help`."""

from functools import cache

from cogs.components import NOWHERE
from cogs.dispatch.commands import command
from cogs.dispatch.handlers import handles
from cogs.dispatch.request import Request
from cogs.lobby.lists import own_tables
from cogs.lobby.own_lessons import unfinished_lessons
from data.cards.builtin import builtin_cards
from engine.games import GAMES
from engine.table.solo import minutes_alone
from render import home
from render.lessons.pages import go_on_button
from render.panel import Picture
from render.table.guides import help_page


@cache
def minutes_of(short: bool) -> dict[str, int]:
    return {game: minutes_alone(game, builtin_cards(game), short) for game in GAMES}


async def covers(request: Request) -> Picture:
    return await request.services.renderer.draw(lambda: home.covers(request.say.language))


@handles(home.ShowHome)
async def show_home(request: Request, _: home.ShowHome) -> None:
    known = await request.services.index.of_user(request.user)
    tables = await own_tables(request, known)
    has_played = any(one.purpose == "game" and one.status in ("playing", "finished") for one in known)
    is_new = not has_played and not (await request.services.preferences.of(request.user)).learnt
    begun = list((await unfinished_lessons(request, known)).values())
    say, place, picture, minutes = request.say, request.place, await covers(request), minutes_of(False)
    go_on = go_on_button(begun[-1], say) if begun else None
    page = home.home_page(request.user, is_new, tables, minutes, picture, place, say, has_played, go_on)
    await request.show(page, NOWHERE)


@command(None, "play")
async def play(request: Request) -> None:
    await show_home(request, home.ShowHome())


@handles(home.ShowComputers)
async def choose_game(request: Request, intent: home.ShowComputers) -> None:
    minutes = minutes_of(bool(intent.short))
    await request.show(home.computers_page(intent, minutes, await covers(request), request.say), NOWHERE)


@command(None, "help")
async def list_commands(request: Request) -> None:
    privacy_url = request.services.operation.privacy_url
    await request.show(help_page(request.place.is_server, privacy_url, request.say))
