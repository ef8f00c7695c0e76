"""Which servers the bot is in, and erasing all that is stored of one."""

from collections.abc import Collection
from typing import NamedTuple

from data.sqlite.database import Database, json_text
from data.stores.card_sets import CardSets
from data.stores.table_index import ON_SHARDS, Shards
from engine.table.clock import DAY

GRACE = 30 * DAY
# So that a new table needs no code here: it names its column `guild`, or cascades from one that does.
TABLES_BY_GUILD = (
    "SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c"
    " WHERE t.type = 'table' AND c.name = 'guild'"
)


class Server(NamedTuple):
    application: int | None
    absent_since: float | None


class Servers:
    def __init__(self, database: Database, sets: CardSets) -> None:
        self._database = database
        self._sets = sets

    async def on(self, shards: Shards) -> dict[int, Server]:
        """The known servers on these shards, by id."""
        sql = f"SELECT guild, application, absent_since FROM servers WHERE {ON_SHARDS}"
        return {guild: Server(*rest) for guild, *rest in await self._database.report(sql, shards.values)}

    async def open_tables(self, guild: int, due_by: float) -> list[int]:
        rows = await self._database.read(
            "SELECT id FROM tables WHERE guild = :guild AND status IN ('lobby', 'playing')"
            " AND (due <= :time OR post_due <= :time)",
            {"guild": guild, "time": due_by},
        )
        return [row[0] for row in rows]

    async def mark_present(self, guilds: Collection[int], application: int, now: float) -> None:
        """Note that the bot is in these servers, which calls off any erasure of their data."""
        await self._database.write(
            "INSERT INTO servers (guild, application) SELECT value, :bot FROM json_each(:guilds) WHERE true"
            " ON CONFLICT (guild) DO UPDATE SET application = :bot, absent_since = NULL, removed = NULL,"
            " waited = 0,"
            " trusted_from = CASE WHEN application != :bot THEN :trusted ELSE trusted_from END",
            {"guilds": json_text(list(guilds)), "bot": application, "trusted": now + GRACE},
        )

    async def mark_absent(self, guilds: Collection[int], application: int, since: float, now: float) -> None:
        """Note that the bot is not in these servers.

        The days of grace before a server's data is erased begin only if this same bot application was in it.
        """
        await self._database.write(
            "UPDATE servers SET absent_since = coalesce(absent_since, :since), removed = coalesce(removed,"
            " CASE WHEN application = :bot AND trusted_from <= coalesce(absent_since, :since) THEN :now END)"
            " WHERE guild IN (SELECT value FROM json_each(:guilds))",
            {"guilds": json_text(list(guilds)), "bot": application, "since": since, "now": now},
        )

    async def past_grace(self, shards: Shards, application: int, waited: float) -> list[int]:
        """Add `waited` seconds to the wait of each server that removed the bot.

        Returns those now due for erasure.
        """
        removed = f"absent_since IS NOT NULL AND removed IS NOT NULL AND application = :bot AND {ON_SHARDS}"
        values = {**shards.values, "bot": application, "waited": waited, "grace": GRACE}
        await self._database.write(f"UPDATE servers SET waited = waited + :waited WHERE {removed}", values)
        sql = f"SELECT guild FROM servers WHERE {removed} AND waited >= :grace"
        return [row[0] for row in await self._database.read(sql, values)]

    async def erase(self, guild: int) -> bool:
        """Erase all that is stored of a server, unless the bot is in it. Returns whether it was erased."""
        async with self._database.transaction() as transaction:
            absent = "SELECT 1 FROM servers WHERE guild = ? AND absent_since IS NOT NULL"
            if not await transaction.run(absent, (guild,)):
                return False
            await transaction.run("PRAGMA defer_foreign_keys = ON")
            for (name,) in await transaction.run(TABLES_BY_GUILD):
                await transaction.run(f'DELETE FROM "{name}" WHERE guild = ?', (guild,))
            await self._sets.drop_unused(transaction)
        return True
