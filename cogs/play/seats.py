"""What a player can do to a game in progress besides moving: leave or take a seat, and undo."""

from cogs.dispatch.access import require_not_banned
from cogs.dispatch.commands import GAME, GameNumber, command
from cogs.dispatch.handlers import handles
from cogs.dispatch.request import Request
from cogs.dispatch.table_finder import find_table
from engine.table import lobby, seats
from engine.table.model import UNFINISHED
from engine.table.results import keeps_no_result
from engine.table.undo import is_harmless, may_undo_further, undo
from engine.table.view import table_view
from render.games import PRESENTERS
from render.table.contexts import context_of
from render.table.pages import confirmation
from render.table_intents import Leave, ReplacePlayer, TakeSeat, Undo, UndoAnyway


@handles(Leave)
async def leave(request: Request, _: Leave) -> None:
    async with request.change() as session:
        # A lobby's Leave that arrives just after Start must not cost a player their seat.
        (lobby.leave if request.on_table else seats.leave)(session, request.user)
    if not session.dealt:
        await request.done(request.say("done-left-lobby"))
        return
    await request.services.tables.settled(session.table.id)  # The computer's moves may be the game's last.
    over = (await request.load()).table.status not in UNFINISHED
    await request.done(request.say("done-left-last" if over else "done-left-game"))


@command(GAME, "leave")
async def leave_command(request: Request, number: GameNumber | None = None) -> None:
    await find_table(request, number, *UNFINISHED)
    await leave(request, Leave())


@handles(TakeSeat)
async def take_seat(request: Request, intent: TakeSeat) -> None:
    await require_not_banned(request)
    async with request.change() as session:
        seats.take(session, request.user, request.name, intent.seat)
    await request.done(request.say("done-seated"))


@handles(ReplacePlayer)
async def replace_player(request: Request, intent: ReplacePlayer) -> None:
    async with request.change() as session:
        seats.replace(session, request.user, intent.seat)


@handles(Undo, UndoAnyway)
async def take_back(request: Request, intent: Undo | UndoAnyway) -> None:
    further, say = isinstance(intent, UndoAnyway) or bool(intent.further), request.say
    if isinstance(intent, Undo) and further and (costs := await _costs_of_undoing(request)):
        question = " ".join([say("confirm-undo"), *costs])
        await request.show(confirmation(say, UndoAnyway(), question, say("button-undo-anyway")))
        return
    async with request.change() as session:
        deal, log = await request.services.store.history(session.table)
        actions = undo(session, request.user, request.address.prompt, further, deal, log)
    table, line = table_view(session, session.table.seat_of(request.user)), say("done-undo-orders")
    if actions:
        line = say("done-undo", move=PRESENTERS[table.game].move(context_of(table, say), actions))
    await (request.tell if request.leaves_message else request.done)(line)


async def _costs_of_undoing(request: Request) -> list[str]:
    """What undoing further than the rules allow would cost: the game's result, or the advance orders."""
    session, say = await request.load(), request.say
    table, seat = session.table, session.moving_seat(request.user)
    session.require_prompt(request.address.prompt)
    if is_harmless(table, seat) or not may_undo_further(table):
        return []
    costs = [] if keeps_no_result(table) else [say("undo-costs-result")]
    return [*costs, say("undo-costs-orders")] if session.orders(seat) else costs
