"""What a player can do to a game in progress besides moving: leave or take a seat, and undo."""

from dataclasses import dataclass
from typing import assert_never

from cogs.interactions.access import Access
from cogs.interactions.request import Request
from cogs.tables.service import TableService
from engine.table import lobby, seats
from engine.table.model import UNFINISHED
from engine.table.results import keeps_no_result
from engine.table.undo import is_harmless, may_undo_further, undo
from engine.table.view import table_view
from render.games import PRESENTERS
from render.table.contexts import context_of
from render.table.pages import confirmation
from render.table_intents import Leave, ReplacePlayer, SeatIntent, TakeSeat, Undo, UndoAnyway


@dataclass
class TableActions:
    tables: TableService
    access: Access

    async def handle(self, request: Request, table_id: int, intent: SeatIntent) -> None:
        match intent:
            case Leave():
                await self._leave(request, table_id)
            case TakeSeat(seat):
                await self.access.require_not_banned(request)
                async with self.tables.change(table_id, request.origin) as session:
                    seats.take(session, request.user, request.name, seat)
                await request.reply.done(request.say("done-seated"))
            case ReplacePlayer(seat):
                async with self.tables.change(table_id, request.origin) as session:
                    seats.replace(session, request.user, seat)
            case Undo(further):
                if not further or not await self._asked_first(request, table_id):
                    await self._undo(request, table_id, bool(further))
            case UndoAnyway():
                await self._undo(request, table_id, further=True)
            case _:
                assert_never(intent)

    async def _leave(self, request: Request, table_id: int) -> None:
        async with self.tables.change(table_id, request.origin) as session:
            # A lobby's Leave that arrives just after Start must not cost a player their seat.
            if request.on_table:
                lobby.leave(session, request.user)
            else:
                seats.leave(session, request.user)
        if not session.dealt:
            await request.reply.done(request.say("done-left-lobby"))
            return
        await self.tables.wait_for_computers(table_id)  # Their moves may be the game's last.
        over = (await self.tables.load(table_id)).table.status not in UNFINISHED
        await request.reply.done(request.say("done-left-last" if over else "done-left-game"))

    async def _asked_first(self, request: Request, table_id: int) -> bool:
        """Ask, if undoing further would cost the game's result or the player's advance orders."""
        session, say = await self.tables.load(table_id, request.origin), request.say
        table, seat = session.table, session.moving_seat(request.user)
        session.require_prompt(request.address.prompt)
        costs = [] if keeps_no_result(table) else [say("undo-costs-result")]
        costs += [say("undo-costs-orders")] if session.orders(seat) else []
        if is_harmless(table, seat) or not may_undo_further(table) or not costs:
            return False
        question = " ".join([say("confirm-undo"), *costs])
        await request.reply.show(confirmation(say, UndoAnyway(), question, say("button-undo-anyway")))
        return True

    async def _undo(self, request: Request, table_id: int, further: bool) -> None:
        async with self.tables.change(table_id, request.origin) as session:
            deal, log = await self.tables.history(session.table)
            actions = undo(session, request.user, request.address.prompt, further, deal, log)
        say, table = request.say, table_view(session, session.table.seat_of(request.user))
        line = say("done-undo-orders")
        if actions:
            line = say("done-undo", move=PRESENTERS[table.game].move(context_of(table, say), actions))
        await (request.reply.tell(line) if request.reply.leaves_message else request.reply.done(line))
