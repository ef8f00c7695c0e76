"""What the controls of a lobby and of its Options page do."""

from cogs.dispatch.access import require_not_banned, require_room_for_own_game
from cogs.dispatch.handlers import handles
from cogs.dispatch.request import Request
from cogs.lobby.newcomers import begin_tips, offer_lesson
from engine.table import lobby
from engine.table.view import table_view
from render.panel import Intent
from render.table.lobby import AddComputer, Join, Start
from render.table.lobby_options import (
    RemoveSeat,
    SetLanguage,
    SetLevel,
    SetPace,
    SetSwitch,
    ShowOptions,
    options_page,
)
from render.wording import language_of


@handles(Join)
async def join(request: Request, _: Join) -> None:
    await require_not_banned(request)
    async with request.change() as session:
        if not session.table.place.is_server and session.table.seat_of(request.user) is None:
            await require_room_for_own_game(request)
        lobby.join(session, request.user, request.name)
    await offer_lesson(request, session.table)


@handles(AddComputer)
async def add_computer(request: Request, _: AddComputer) -> None:
    async with request.change() as session:
        lobby.add_computer(session, request.user, request.address.prompt)


@handles(Start)
async def start(request: Request, intent: Start) -> None:
    async with request.change() as session:
        lobby.start(session, request.user, request.services.random(), bool(intent.fill))
        await begin_tips(request, session)
    await offer_lesson(request, session.table)


@handles(ShowOptions)
async def show_options(request: Request, _: ShowOptions) -> None:
    session = await request.load()
    lobby.require_lobby(session.table)
    await request.show(options_page(table_view(session), request.user, request.say))


@handles(SetLevel, RemoveSeat, SetPace, SetLanguage, SetSwitch)
async def set_option(request: Request, intent: Intent) -> None:
    """Change one option. If the control was on the Options page, that page is brought up to date too."""
    user = request.user
    async with request.change() as session:
        match intent:
            case SetLevel(robot, level):
                lobby.set_level(session, user, robot, level)
            case RemoveSeat(key):
                lobby.remove(session, user, key)
            case SetPace(pace):
                lobby.set_pace(session, user, pace)
            case SetLanguage(language):
                lobby.set_language(session, user, language_of(language))
            case SetSwitch(name, on):
                lobby.set_switch(session, user, name, bool(on))
    if not request.on_table and session.table.status == "lobby":
        await request.show(options_page(table_view(session), user, request.say))
