"""Erasing a user."""

from cogs.jobs import Wish
from cogs.request import Request
from data.tables import Unreadable
from engine.protocol import Refused
from engine.table import seats
from engine.table.why import Why


async def forget_user(request: Request) -> None:
    """In every server. A game that no other user had a part in is deleted, and so is an unreadable one."""
    house = request.house
    for heading in await house.tables.of_user(request.user):
        try:
            async with house.referee.sitting(heading.id) as sitting:
                seats.forget(sitting, request.user)
                if not sitting.table.users:
                    sitting.table.close("ended")
        except Unreadable:
            await house.tables.delete(heading.id)
            continue
        except Refused as refused:
            if refused.reason.why == Why.GONE:
                continue
            raise
        if house.uptime.is_ours(heading.guild):
            # Awaited, so that a game about to be deleted loses its picture and controls first.
            await house.publisher.jobs.request(heading.id, Wish())
            house.opponents.jobs.request(heading.id, Wish())
        if not sitting.table.users:
            await house.tables.delete(heading.id)
    await house.records.forget(request.user)
    await request.done(request.say("done-forgotten"))
