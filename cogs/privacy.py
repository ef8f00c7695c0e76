"""Erasing a user."""

from cogs.jobs import Wish
from cogs.request import Request
from data.tables import Unreadable
from engine.protocol import Refused
from engine.table import seats
from engine.table.refusals import TableRefusal


async def forget_user(request: Request) -> None:
    """In every server. A game that no other user had a part in is deleted, and so is an unreadable one."""
    house = request.house
    for summary in await house.tables.of_user(request.user):
        try:
            async with house.referee.session(summary.id) as session:
                seats.forget(session, request.user)
                if not session.table.users:
                    session.table.close("ended")
        except Unreadable:
            await house.tables.delete(summary.id)
            continue
        except Refused as refused:
            if refused.reason.why == TableRefusal.GONE:
                continue
            raise
        if house.uptime.is_ours(summary.guild):
            # Awaited, so that a game about to be deleted loses its picture and controls first.
            await house.publisher.jobs.request(summary.id, Wish())
            house.opponents.jobs.request(summary.id, Wish())
        if not session.table.users:
            await house.tables.delete(summary.id)
    await house.records.forget(request.user)
    await request.done(request.say("done-forgotten"))
