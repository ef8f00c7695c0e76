"""Members' own choices."""

from collections.abc import Callable, Collection

import msgspec
from cachetools import TTLCache

from data.sqlite.database import Database, json_text
from engine.table.preferences import Preferences

_DECODER = msgspec.json.Decoder(Preferences)
_CACHED_FOR = 60  # Seconds. So long may a change made through another process take to show.


class PreferenceStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache: TTLCache[int, Preferences] = TTLCache(16384, _CACHED_FOR)
        self._changes = 0

    async def of(self, user: int) -> Preferences:
        return (await self.of_each([user]))[user]

    async def of_each(self, users: Collection[int]) -> dict[int, Preferences]:
        found = {user: own for user in users if (own := self._cache.get(user)) is not None}
        if missing := [user for user in users if user not in found]:
            changes = self._changes
            sql = "SELECT user, body FROM preferences WHERE user IN (SELECT value FROM json_each(?))"
            stored = dict(await self._database.read(sql, (json_text(missing),)))
            read = {user: _DECODER.decode(stored.get(user, "{}")) for user in missing}
            if changes == self._changes:  # Otherwise what was read may be older than what is cached.
                self._cache.update(read)
            found |= read
        return found

    async def update(self, user: int, change: Callable[[Preferences], Preferences]) -> Preferences:
        """Store what `change` makes of a user's preferences, and return that.

        If it raises, nothing is stored.
        """
        async with self._database.transaction() as transaction:
            rows = await transaction.run("SELECT body FROM preferences WHERE user = ?", (user,))
            own = change(_DECODER.decode(rows[0][0]) if rows else Preferences())
            if own == Preferences():
                await transaction.run("DELETE FROM preferences WHERE user = ?", (user,))
            else:
                await transaction.run("REPLACE INTO preferences VALUES (?, ?)", (user, json_text(own)))
        self._cache[user], self._changes = own, self._changes + 1
        return own

    async def forget(self, user: int) -> None:
        await self.update(user, lambda _: Preferences())
