"""Named values for each server, and for the bot itself."""

from data.database import Database

BOT = 0  # In place of a server's id.
_SET = "INSERT OR REPLACE INTO settings VALUES (?, ?, ?)"


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, guild: int) -> dict[str, str]:
        return dict(await self._database.read("SELECT name, value FROM settings WHERE guild = ?", (guild,)))

    async def set(self, guild: int, name: str, value: str) -> None:
        await self._database.write(_SET, (guild, name, value))

    async def set_unsynced(self, guild: int, name: str, value: str) -> None:
        """For a value that is often written, and that a power cut may take back."""
        await self._database.write_unsynced(_SET, (guild, name, value))
