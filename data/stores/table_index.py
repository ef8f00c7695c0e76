"""Finding tables in the database, without reading their snapshots."""

from collections.abc import Collection
from typing import NamedTuple

from data.sqlite.database import Database, json_text
from engine.table.model import Purpose, Status
from engine.table.places import NO_SERVER

_POSTED = "CASE json_valid(posting) WHEN 1 THEN posting END"
# Word for word the condition of the index `unshown_tables`, which SQLite would otherwise not use.
_UNSHOWN = f"json_extract({_POSTED}, '$.failures')"
ON_SHARDS = "(guild >> 22) % :count IN (SELECT value FROM json_each(:shards))"
# Nothing is due in a server that the bot is not in.
OURS = f"{ON_SHARDS} AND guild NOT IN (SELECT guild FROM servers WHERE absent_since IS NOT NULL)"


class TableSummary(NamedTuple):
    """What is known of a table without reading its snapshot."""

    id: int
    guild: int
    channel: int
    host: int | None
    status: Status
    purpose: Purpose


class Shards(NamedTuple):
    """Some of the bot's shards, and so the servers on them."""

    total: int
    ids: Collection[int]

    @property
    def values(self) -> dict[str, object]:
        return {"count": self.total, "shards": json_text(list(self.ids))}


class TableIndex:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def _summaries(self, where: str, *values: object) -> list[TableSummary]:
        sql = f"SELECT id, guild, channel, host, status, purpose FROM tables WHERE {where}"
        return [TableSummary(*row) for row in await self._database.read(sql, values)]

    async def summary(self, table_id: int) -> TableSummary | None:
        return next(iter(await self._summaries("id = ?", table_id)), None)

    async def in_channel(self, channel: int, only_dealt: bool = False) -> list[TableSummary]:
        """A channel's tables: the open one first, and then the others from the newest back."""
        dealt = "AND EXISTS (SELECT 1 FROM deals WHERE table_id = id)" if only_dealt else ""
        return await self._summaries(
            f"channel = ? {dealt} ORDER BY status IN ('lobby', 'playing') DESC, id DESC LIMIT 50", channel
        )

    async def with_status(self, guild: int, status: Status) -> list[TableSummary]:
        """A server's tables that have this status, the oldest first."""
        return await self._summaries("guild = ? AND status = ? ORDER BY id", guild, status)

    async def of_user(self, user: int) -> list[TableSummary]:
        """Every table that holds the user's id, if only as someone invited."""
        return await self._summaries("id IN (SELECT table_id FROM members WHERE user = ?) ORDER BY id", user)

    async def has_finished(self, user: int, game: str) -> bool:
        """Whether a user has been at a table of this game that was played to its end."""
        ((found,),) = await self._database.read(
            "SELECT EXISTS (SELECT 1 FROM members CROSS JOIN tables ON id = table_id WHERE user = ?"
            " AND status = 'finished'"
            " AND json_extract(iif(json_valid(snapshot), snapshot, '{}'), '$.game') = ?)",
            (user, game),
        )
        return bool(found)

    async def open_outside_servers(self, user: int) -> int:
        """How many open games outside servers a user hosts or is playing."""
        ((count,),) = await self._database.read(
            "SELECT count(*) FROM members CROSS JOIN tables ON id = table_id WHERE user = :user"
            " AND guild = :none AND status IN ('lobby', 'playing') AND purpose = 'game' AND (host = :user"
            " OR EXISTS (SELECT 1 FROM json_each(iif(json_valid(snapshot), snapshot, '{}'), '$.seats')"
            " WHERE json_extract(value, '$.user') = :user AND json_extract(value, '$.computer') IS NULL))",
            {"user": user, "none": NO_SERVER},
        )
        return int(count)

    async def open_in_guild(self, guild: int) -> int:
        sql = "SELECT count(*) FROM tables WHERE guild = ? AND status IN ('lobby', 'playing')"
        return int((await self._database.read(sql, (guild,)))[0][0])

    async def _ids(self, where: str, values: dict[str, object]) -> list[int]:
        return [row[0] for row in await self._database.read(f"SELECT id FROM tables WHERE {where}", values)]

    async def open_on(self, shards: Shards, only_timed: bool) -> list[int]:
        """The open tables on these shards, the soonest due first.

        With `only_timed`, only those with a deadline.
        """
        timed = "CASE json_valid(snapshot) WHEN 1 THEN json_extract(snapshot, '$.wait.deadline') END"
        where = (
            f"status IN ('lobby', 'playing') AND purpose = 'game' AND {OURS} AND {timed if only_timed else 1}"
        )
        rows = await self._database.report(
            f"SELECT id FROM tables WHERE {where} ORDER BY +due", shards.values
        )
        return [row[0] for row in rows]

    async def open_and_due_by(self, shards: Shards, time: float) -> list[int]:
        where = f"due <= :time AND status IN ('lobby', 'playing') AND {OURS} ORDER BY due"
        return await self._ids(where, {**shards.values, "time": time})

    async def open_in_channel(self, channel: int) -> list[int]:
        return await self._ids("channel = :channel AND status IN ('lobby', 'playing')", {"channel": channel})

    async def shown_by(self, channel: int, messages: Collection[int]) -> list[int]:
        """The open tables whose present message is one of these."""
        return await self._ids(
            "channel = :channel AND status IN ('lobby', 'playing')"
            f" AND json_extract({_POSTED}, '$.message') IN (SELECT value FROM json_each(:messages))",
            {"channel": channel, "messages": json_text(list(messages))},
        )

    async def unshown_in_guild(self, guild: int) -> list[int]:
        """A server's tables that the bot last failed to show."""
        return await self._ids(f"guild = :guild AND {_UNSHOWN}", {"guild": guild})

    async def unshown_on(self, shards: Shards) -> list[int]:
        where = f"+status IN ('lobby', 'playing') AND {OURS} AND {_UNSHOWN}"
        return await self._ids(where, shards.values)

    async def due(self, shards: Shards, now: float) -> tuple[list[int], list[int], float | None]:
        """Tables where a computer or the clock must act, tables to publish, and the next such time."""
        values = {**shards.values, "now": now}
        (later,) = await self._database.read(
            "SELECT (SELECT min(due) FROM tables WHERE due > :now),"
            " (SELECT min(post_due) FROM tables WHERE post_due > :now)",
            values,
        )
        return (
            await self._ids(f"due <= :now AND {OURS}", values),
            await self._ids(f"post_due <= :now AND {OURS} ORDER BY +due", values),
            min((time for time in later if time is not None), default=None),
        )
