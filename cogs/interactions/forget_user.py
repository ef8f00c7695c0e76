"""Erasing a user."""

from dataclasses import dataclass

from cogs.interactions.request import Request
from cogs.tables.service import TableService
from data.records import Records
from data.table_index import TableIndex
from data.tables import Unreadable
from engine.protocol import Refused
from engine.table import seats
from engine.table.refusals import TableRefusal


@dataclass
class UserEraser:
    tables: TableService
    index: TableIndex
    records: Records

    async def erase(self, request: Request) -> None:
        """In every server."""
        for summary in await self.index.of_user(request.user):
            await self._erase_from(summary.id, request.user)
        await self.records.forget(request.user)
        await request.reply.done(request.say("done-forgotten"))

    async def _erase_from(self, table_id: int, user: int) -> None:
        """A game that no other user had a part in is deleted, and so is an unreadable one."""
        try:
            async with self.tables.change(table_id) as session:
                seats.forget(session, user)
                if not session.table.users:
                    session.table.close("ended")  # So that its message loses its picture and controls.
            if not session.table.users:
                await self.tables.delete(table_id)
        except Unreadable:
            await self.tables.delete(table_id)
        except Refused as refused:
            if refused.reason.why != TableRefusal.GONE:
                raise
