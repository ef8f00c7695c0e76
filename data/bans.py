"""Members who may not play in a server. A ban outlasts /forgetme."""

from data.database import Database


class Bans:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def has(self, guild: int, user: int) -> bool:
        sql = "SELECT 1 FROM bans WHERE guild = ? AND user = ?"
        return bool(await self._database.read(sql, (guild, user)))

    async def add(self, guild: int, user: int) -> bool:
        """Returns whether that changed anything, as `remove` does."""
        async with self._database.transaction() as transaction:
            return await transaction.changes("INSERT OR IGNORE INTO bans VALUES (?, ?)", (guild, user))

    async def remove(self, guild: int, user: int) -> bool:
        async with self._database.transaction() as transaction:
            return await transaction.changes("DELETE FROM bans WHERE guild = ? AND user = ?", (guild, user))
