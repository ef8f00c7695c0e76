"""What controls mean, where that is too long for their ids."""

from collections.abc import Mapping

from data.database import Database, json_text


class LongIntents:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def keep(self, table_id: int, intents: Mapping[str, str]) -> None:
        """If a power cut loses them, their controls are answered as old ones."""
        await self._database.write_unsynced(
            "INSERT OR IGNORE INTO long_intents"
            " SELECT tables.id, item.key, item.value FROM tables, json_each(?) AS item WHERE tables.id = ?",
            (json_text(intents), table_id),
        )

    async def get(self, table_id: int, key: str) -> str:
        """An empty text if it is not known."""
        sql = "SELECT intent FROM long_intents WHERE table_id = ? AND key = ?"
        return next((row[0] for row in await self._database.read(sql, (table_id, key))), "")
