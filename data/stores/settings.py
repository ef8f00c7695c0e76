"""Named values for each server, and for the bot itself."""

from msgspec import Struct, convert

from data.sqlite.database import Database
from data.stores.table_index import OURS, Shards
from engine.table.model import Pace

BOT = 0  # In place of a server's id.
_SET = "INSERT OR REPLACE INTO settings VALUES (?, ?, ?)"


class ServerSettings(Struct, frozen=True):
    """What a server's managers have chosen, other than its card sets. Each field is one setting."""

    language: str = ""  # Empty for the server's own.
    pace: Pace = "none"
    threads: bool = False
    channels: str = ""  # The ids of those that games are confined to, with spaces between.
    players_role: int = 0
    moderator_role: int = 0
    log_channel: int = 0
    daily_channel: int = 0  # For one post a day about the daily challenge.
    daily_posted: int = 0  # The last day on which that was posted.

    @property
    def game_channels(self) -> list[int]:
        return [int(channel) for channel in self.channels.split()]


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, guild: int) -> dict[str, str]:
        return dict(await self._database.read("SELECT name, value FROM settings WHERE guild = ?", (guild,)))

    async def of_server(self, guild: int) -> ServerSettings:
        return convert(await self.of(guild), ServerSettings, strict=False)

    async def servers_with(self, name: str, shards: Shards) -> list[int]:
        """The servers on these shards that the bot is in, and where this setting is on."""
        sql = f"SELECT guild FROM settings WHERE name = :name AND value != '0' AND {OURS}"
        return [guild for (guild,) in await self._database.report(sql, {**shards.values, "name": name})]

    async def set(self, guild: int, name: str, value: str) -> None:
        await self._database.write(_SET, (guild, name, value))

    async def set_unsynced(self, guild: int, name: str, value: str) -> None:
        """Store a value without waiting for the disk. Use it for one that changes often and may be lost."""
        await self._database.write_unsynced(_SET, (guild, name, value))
