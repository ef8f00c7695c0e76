"""What a member gets who sits down to a game that is new to them: the offer of its lesson, or tips."""

import sqlite3
from contextlib import suppress

from msgspec.structs import replace

from cogs.dispatch.request import Request
from engine.table.model import OPEN, Table, Tips
from engine.table.session import TableSession
from render.lessons.pages import lesson_offer


async def offer_lesson(request: Request, table: Table) -> None:
    """At a table of people, tell a newcomer the aim and offer the lesson, once for each game."""
    services, user, game = request.services, request.user, table.game
    if table.human_seats < 2 or table.status not in OPEN or table.seat_of(user) is None:
        return
    own = await services.preferences.of(user)
    if game in (*own.learnt, *own.introduced):
        return
    with suppress(sqlite3.Error):  # The click itself has worked, and the offer can wait for another.
        await services.preferences.update(
            user, lambda own: replace(own, introduced=tuple(sorted({*own.introduced, game})))
        )
        if not await services.index.has_finished(user, game):
            await request.add_page(lesson_offer(game, request.say))


async def begin_tips(request: Request, session: TableSession) -> None:
    """A game that has just been dealt has tips if its one player has never finished a game of its kind."""
    table = session.table
    if table.solo and not await request.services.index.has_finished(request.user, table.game):
        table.tips = Tips()
        session.choose_tip()
