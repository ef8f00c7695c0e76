"""Erasing users from a backup that is being restored, while no bot is running."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from data.erasure import erase_user
from data.sqlite.database import Database, connect
from data.stores.all import Stores
from data.stores.tables import TableStore
from data.stores.tournaments import UnreadableTournament
from engine.table.model import OPEN
from engine.table.session import TableSession
from engine.tournament import entry

_USER_COLUMNS = """
    SELECT stored.name, own.name FROM sqlite_master AS stored, pragma_table_info(stored.name) AS own
    WHERE stored.type = 'table' AND stored.name != 'bans' AND own.name IN ('user', 'host', 'sender', 'target')
"""


def users_in(connection: sqlite3.Connection) -> set[int]:
    """The ids of all users that a database holds, whatever its schema.

    Bans are left out, as they are never erased.
    """
    return {
        user
        for table, column in connection.execute(_USER_COLUMNS).fetchall()
        for (user,) in connection.execute(f'SELECT DISTINCT "{column}" FROM "{table}" WHERE "{column}" > 0')
    }


def erase_users(path: Path, users: Sequence[int], now: float) -> None:
    """Erase users from a database that nothing else has open. An older database is upgraded first."""
    asyncio.run(_erase_users(path, users, now))
    with connect(path) as connection:
        connection.executescript("PRAGMA journal_mode = DELETE; VACUUM")  # No erased row stays in the file.


@dataclass
class _Tables:
    store: TableStore
    now: float

    @asynccontextmanager
    async def change(self, table_id: int) -> AsyncIterator[TableSession]:
        session, _ = await self.store.load(table_id, self.now)
        was_open = session.table.status in OPEN
        yield session
        # A closed table's message was redrawn when the user was first erased.
        await self.store.save(session, members_changed=True, to_publish=was_open)

    async def delete(self, table_id: int) -> None:
        await self.store.delete(table_id)


async def _erase_from_tournaments(stores: Stores, user: int) -> None:
    for tournament_id in await stores.tournament_index.of_user(user):
        try:
            tournament, _ = await stores.tournament_store.load(tournament_id)
        except UnreadableTournament:
            await stores.tournament_store.delete(tournament_id)
        else:
            entry.forget(tournament, user)
            await stores.tournament_store.save(tournament)


async def _erase_users(path: Path, users: Sequence[int], now: float) -> None:
    stores = Stores(database := Database(path))
    try:
        await database.open()
        tables = _Tables(stores.store, now)
        for user in users:
            await _erase_from_tournaments(stores, user)
            for table in await erase_user(stores, tables, user):
                if not table.users:
                    await tables.delete(table.id)
    finally:
        await database.close()
