"""What a lobby's controls do."""

from cogs.dispatch.access import require_not_banned
from cogs.dispatch.handlers import handles
from cogs.dispatch.request import Request
from engine.table import lobby
from render.panel import Intent
from render.table.lobby import AddComputer, Join, RemoveSeat, SetLanguage, SetLevel, SetPace, SetSwitch, Start
from render.wording import language_of


@handles(Join)
async def join(request: Request, _: Join) -> None:
    await require_not_banned(request)
    async with request.change() as session:
        lobby.join(session, request.user, request.name)


@handles(AddComputer, SetLevel, RemoveSeat, SetPace, SetLanguage, SetSwitch, Start)
async def arrange(request: Request, intent: Intent) -> None:
    user = request.user
    async with request.change() as session:
        match intent:
            case AddComputer():
                lobby.add_computer(session, user, request.address.prompt)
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
            case Start(fill):
                lobby.start(session, user, request.services.random(), bool(fill))
