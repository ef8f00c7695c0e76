"""Finding the lessons that a user has begun."""

from collections.abc import Iterable
from contextlib import suppress

from cogs.dispatch.request import Request
from data.stores.table_index import TableSummary
from data.stores.tables import Unreadable
from engine.lessons.script import Lesson
from engine.protocol import Refused
from engine.table.lessons import script_of


async def unfinished_lessons(request: Request, known: Iterable[TableSummary]) -> dict[int, Lesson]:
    """Of the tables that know this user, the lessons that can be gone on with, by table, the latest last."""
    found = {}
    for summary in known:
        if (summary.purpose, summary.status) == ("lesson", "playing"):
            with suppress(Refused, Unreadable):
                if lesson := script_of((await request.services.tables.load(summary.id)).table):
                    found[summary.id] = lesson
    return found
