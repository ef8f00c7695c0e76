"""What a lobby's controls do."""

from dataclasses import dataclass
from random import SystemRandom
from typing import assert_never

from cogs.interactions.access import Access
from cogs.interactions.request import Request
from cogs.tables.service import TableService
from engine.table import lobby
from render.table_intents import (
    AddComputer,
    Join,
    LobbyIntent,
    RemoveSeat,
    SetLanguage,
    SetLevel,
    SetPace,
    SetSwitch,
    Start,
)
from render.wording import language_of


@dataclass
class LobbyActions:
    tables: TableService
    access: Access

    async def handle(self, request: Request, intent: LobbyIntent) -> None:
        user = request.user
        if isinstance(intent, Join):
            await self.access.require_not_banned(request)
        async with self.tables.change(request.address.table, request.origin) as session:
            match intent:
                case Join():
                    lobby.join(session, user, request.name)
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
                    lobby.start(session, user, SystemRandom(), bool(fill))
                case _:
                    assert_never(intent)
