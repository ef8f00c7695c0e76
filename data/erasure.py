"""Erasing a user from the database. `/forgetme` and `magnate restore` both do it here."""

from contextlib import AbstractAsyncContextManager
from typing import Protocol

from data.stores.all import Stores
from data.stores.tables import Unreadable
from engine.protocol import Refused
from engine.table import seats
from engine.table.model import Table
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession


class TableEditor(Protocol):
    def change(self, table_id: int, /) -> AbstractAsyncContextManager[TableSession]: ...

    async def delete(self, table_id: int, /) -> None: ...


async def erase_user(stores: Stores, tables: TableEditor, user: int) -> list[Table]:
    """Erase a user from every table and store. Returns the tables that changed.

    The caller erases them from tournaments first. A table with no user left is only closed here: the caller
    deletes it after its message has been redrawn.
    """
    await stores.alert_store.forget(user)  # First, so that no lobby mentions the user meanwhile.
    changed = [await _erase_from(tables, summary.id, user) for summary in await stores.index.of_user(user)]
    for store in (stores.results, stores.preferences, stores.invitations, stores.reviews):
        await store.forget(user)
    await stores.challenges.forget(user)
    return list(filter(None, changed))


async def _erase_from(tables: TableEditor, table_id: int, user: int) -> Table | None:
    """Erase a user from one table. A table that cannot be read is deleted."""
    while True:
        try:
            async with tables.change(table_id) as session:
                seats.forget(session, user)
                if not session.table.users:
                    session.table.close("ended")  # So that its message loses its picture and controls.
            return session.table
        except Unreadable:
            await tables.delete(table_id)
            return None
        except Refused as refused:
            if refused.reason.why == TableRefusal.GONE:
                return None
            if refused.reason.why != TableRefusal.STALE:  # Another process has just changed it.
                raise
