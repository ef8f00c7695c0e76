"""What a player can do to a game in progress besides moving: seats, undo, resuming and ending."""

from dataclasses import dataclass
from typing import assert_never

from cogs.components import Address
from cogs.interactions.request import Request
from cogs.tables.service import TableService
from data.table_index import TableIndex
from data.tables import Unreadable
from engine.protocol import Refused
from engine.table import lobby, seats, timeouts
from engine.table.refusals import TableRefusal
from engine.table.undo import undo
from render.table.pages import confirmation
from render.table_intents import EndGame, Leave, ReplacePlayer, Resume, SeatIntent, TakeSeat, Undo


@dataclass
class TableActions:
    tables: TableService
    index: TableIndex

    async def handle(self, request: Request, table_id: int, intent: SeatIntent) -> None:
        match intent:
            case Leave():
                await self._leave(request, table_id)
            case TakeSeat(seat):
                async with self.tables.change(table_id, request.origin) as session:
                    seats.take(session, request.user, request.name, seat)
                await request.reply.done(request.say("done-seated"))
            case ReplacePlayer(seat):
                async with self.tables.change(table_id, request.origin) as session:
                    seats.replace(session, request.user, seat)
            case Undo(further):
                async with self.tables.change(table_id, request.origin) as session:
                    deal, log = await self.tables.history(session.table)
                    undo(session, request.user, request.address.prompt, bool(further), deal, log)
            case Resume():
                await self._resume(request, table_id)
            case EndGame():
                await self._end(request, table_id)
            case _:
                assert_never(intent)

    async def _leave(self, request: Request, table_id: int) -> None:
        async with self.tables.change(table_id, request.origin) as session:
            # A lobby's Leave that arrives just after Start must not cost a player their seat.
            if request.on_table:
                lobby.leave(session, request.user)
            else:
                seats.leave(session, request.user)
        await request.reply.done(request.say("done-left-game" if session.dealt else "done-left-lobby"))

    async def _resume(self, request: Request, table_id: int) -> None:
        shelved = (await self.tables.load(table_id, request.origin)).table.status == "shelved"
        async with self.tables.change(table_id, request.origin, fresh=shelved) as session:
            timeouts.resume(session, request.user)
        await request.reply.done(request.say("done-resumed"))

    async def _require_may_end(self, request: Request, table_id: int) -> None:
        """From the summary alone, so that even a game that cannot be read can be ended."""
        summary = await self.index.summary(table_id)
        if summary is None or summary.guild != request.guild:
            raise Refused(TableRefusal.GONE)
        timeouts.require_may_end(summary.status, request.user == summary.host or request.manages_channel)

    async def ask_to_end(self, request: Request, table_id: int) -> None:
        await self._require_may_end(request, table_id)
        await request.reply.show(confirmation(request.say, EndGame()), Address(table_id))

    async def _end(self, request: Request, table_id: int) -> None:
        try:
            async with self.tables.change(table_id, request.origin) as session:
                timeouts.end(session.table, request.user, request.manages_channel)
        except Unreadable:
            await self._require_may_end(request, table_id)
            await self.tables.end_unreadable(table_id)
        await request.reply.done(request.say("done-ended"))
