"""Erasing a user from the database. `/forgetme` and `magnate restore` both do it here."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Protocol

from data.table_index import TableIndex
from data.tables import Unreadable
from engine.protocol import Refused
from engine.table import seats
from engine.table.model import Table
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession

Forget = Callable[[int], Awaitable[None]]


class TableEditor(Protocol):
    def change(self, table_id: int, /) -> AbstractAsyncContextManager[TableSession]: ...

    async def delete(self, table_id: int, /) -> None: ...


@dataclass(frozen=True, kw_only=True)
class Eraser:
    """Each kind of data has a field of its own, so that no caller can leave one out."""

    index: TableIndex
    tables: TableEditor
    tournaments: Forget
    results: Forget
    preferences: Forget
    invitations: Forget
    reviews: Forget

    async def erase(self, user: int) -> list[Table]:
        """Erase a user in every server, and return the tables that changed.

        A table that has no user left is only closed. The caller deletes it once its message has been seen to.
        """
        await self.tournaments(user)  # First, so that none seats the user at a new table.
        changed = [await self._erase_from(summary.id, user) for summary in await self.index.of_user(user)]
        for forget in (self.results, self.preferences, self.invitations, self.reviews):
            await forget(user)
        return list(filter(None, changed))

    async def _erase_from(self, table_id: int, user: int) -> Table | None:
        """Erase a user from one table. A table that cannot be read is deleted."""
        while True:
            try:
                async with self.tables.change(table_id) as session:
                    seats.forget(session, user)
                    if not session.table.users:
                        session.table.close("ended")  # So that its message loses its picture and controls.
                return session.table
            except Unreadable:
                await self.tables.delete(table_id)
                return None
            except Refused as refused:
                if refused.reason.why == TableRefusal.GONE:
                    return None
                if refused.reason.why != TableRefusal.STALE:  # Another process has just changed it.
                    raise
