"""Lists of games, for `/game list`."""

from contextlib import suppress
from dataclasses import dataclass

from cogs.interactions.request import Request
from cogs.publishing.table_message import link_to
from cogs.tables.service import TableService
from data.table_index import TableIndex
from data.tables import Unreadable
from engine.protocol import Refused
from engine.table.model import OPEN
from engine.table.view import table_view
from render.table.records import games_page


@dataclass
class GameLists:
    tables: TableService
    index: TableIndex

    async def show_own(self, request: Request) -> None:
        tables = []
        for summary in await self.index.of_user(request.user):
            if summary.status in (*OPEN, "shelved"):
                with suppress(Unreadable, Refused):
                    session, state = await self.tables.load_with_messages(summary.id)
                    if session.table.seat_of(request.user) is not None:
                        tables.append((table_view(session), link_to(session.table, state)))
        await request.reply.show(games_page(request.user, tables, request.say))
