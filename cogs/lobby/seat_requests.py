"""Joining a game that has just begun: an onlooker asks for a computer's seat, and the host answers."""

from cogs.dispatch.access import require_not_banned, require_room_for_own_game
from cogs.dispatch.handlers import handles
from cogs.dispatch.request import Request
from engine.table import seat_requests
from render.table.seat_requests import AnswerSeatRequest, AskForSeat


@handles(AskForSeat)
async def ask_for_seat(request: Request, intent: AskForSeat) -> None:
    await require_not_banned(request)
    async with request.change() as session:
        if not session.table.place.is_server:
            await require_room_for_own_game(request)
        seat_requests.ask(session, request.user, request.name, intent.seat)
    await request.done(request.say("done-asked-for-seat"))


@handles(AnswerSeatRequest)
async def answer_seat_request(request: Request, intent: AnswerSeatRequest) -> None:
    async with request.change() as session:
        seat_requests.answer(session, request.user, intent.asker, bool(intent.accept))
