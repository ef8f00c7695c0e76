"""Who wants to be told when a table opens, which lobbies have yet to tell them, and who has been told."""

from collections.abc import Sequence

from data.sqlite.database import Database, json_text
from data.stores.table_index import OURS, Shards
from engine.table.alerts import LAPSES_AFTER, MOST_A_DAY
from engine.table.clock import DAY, HOUR
from engine.table.model import Table

# The alerts that may be sent for one lobby now. One that a wrong clock dated ahead counts against no limit.
_SENDABLE = f"""
    FROM table_alerts AS own WHERE guild = :guild AND game = :game
    AND NOT EXISTS (SELECT 1 FROM bans WHERE guild = :guild AND user = own.user)
    AND NOT EXISTS (SELECT 1 FROM sent_alerts WHERE user = own.user AND table_id = :table)
    AND {MOST_A_DAY} > (
        SELECT count(*) FROM sent_alerts WHERE user = own.user AND sent - :now BETWEEN -{DAY} AND {HOUR}
    )
"""
# When the owner of a row of `table_alerts` last clicked in a game that had begun.
_LAST_PLAYED = """
    SELECT ifnull(max(json_extract(seat.value, '$.seen')), 0)
    FROM members JOIN deals USING (table_id) JOIN tables ON tables.id = table_id,
        json_each(iif(json_valid(snapshot), snapshot, '{}'), '$.seats') AS seat
    WHERE members.user = table_alerts.user AND json_extract(seat.value, '$.user') = table_alerts.user
"""
_LAPSED = f"renewed <= :now - {LAPSES_AFTER}"
_SPENT = f"""
    sent <= :now - {DAY} AND NOT EXISTS (SELECT 1 FROM tables WHERE id = table_id AND status = 'lobby')
"""


def _about(table: Table, now: float) -> dict[str, object]:
    return {"guild": table.guild, "game": table.game, "table": table.id, "now": now}


class TableAlertStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    # A member's choices.

    async def games_of(self, guild: int, user: int) -> list[str]:
        sql = "SELECT game FROM table_alerts WHERE user = ? AND guild = ?"
        return [game for (game,) in await self._database.read(sql, (user, guild))]

    async def switch_on(self, guild: int, user: int, game: str, now: float) -> None:
        await self._database.write("REPLACE INTO table_alerts VALUES (?, ?, ?, ?)", (guild, game, user, now))

    async def switch_off(self, guild: int, user: int, game: str | None = None) -> None:
        """Stop a member's alerts in a server: for one game, or with None for all."""
        sql = "DELETE FROM table_alerts WHERE user = ? AND guild = ? AND game = ifnull(?, game)"
        await self._database.write(sql, (user, guild, game))

    async def forget(self, user: int) -> None:
        async with self._database.transaction() as transaction:
            await transaction.run("DELETE FROM table_alerts WHERE user = ?", (user,))
            await transaction.run("DELETE FROM sent_alerts WHERE user = ?", (user,))

    async def drop_lapsed(self, now: float) -> None:
        """End the alerts of members who no longer play, and forget the sent alerts that no longer matter."""
        values = {"now": now}
        sql = f"SELECT 1 FROM table_alerts WHERE {_LAPSED} UNION ALL SELECT 1 FROM sent_alerts WHERE {_SPENT}"
        if await self._database.read(f"{sql} LIMIT 1", values):
            async with self._database.transaction() as transaction:
                for statement in (
                    f"UPDATE table_alerts SET renewed = ({_LAST_PLAYED}) WHERE {_LAPSED}",
                    f"DELETE FROM table_alerts WHERE {_LAPSED}",
                    f"DELETE FROM sent_alerts WHERE {_SPENT}",
                ):
                    await transaction.run(statement, values)

    # A lobby's alerts.

    async def anyone_wants(self, table: Table) -> bool:
        sql = "SELECT 1 FROM table_alerts WHERE guild = ? AND game = ? LIMIT 1"
        return bool(await self._database.read(sql, (table.guild, table.game)))

    async def set_due(self, table_id: int, due: float | None) -> None:
        """Say when a lobby next has alerts to send, or with None that it has no more."""
        if due is None:
            await self._database.write("DELETE FROM pending_alerts WHERE table_id = ?", (table_id,))
        else:
            sql = "REPLACE INTO pending_alerts SELECT id, guild, ? FROM tables WHERE id = ?"
            await self._database.write(sql, (due, table_id))

    async def pending(self, shards: Shards) -> list[tuple[int, float]]:
        """Each lobby that has alerts to send, with when they are due."""
        sql = f"SELECT table_id, due FROM pending_alerts WHERE {OURS}"
        return await self._database.read(sql, shards.values)

    async def candidates(self, table: Table, now: float) -> list[int]:
        """The members who may be told of a lobby now. Those who were told of another lately come last."""
        order = "ORDER BY (SELECT max(sent) FROM sent_alerts WHERE user = own.user), renewed DESC"
        rows = await self._database.read(f"SELECT user {_SENDABLE} {order}", _about(table, now))
        return [user for (user,) in rows]

    async def take(self, table: Table, members: Sequence[int], now: float) -> list[int]:
        """Count an alert to each of these members who may still be sent one, and return those."""
        values = _about(table, now) | {"members": json_text(members)}
        sql = f"SELECT user {_SENDABLE} AND user IN (SELECT value FROM json_each(:members))"
        async with self._database.transaction() as transaction:
            allowed = [user for (user,) in await transaction.run(sql, values)]
            rows = [(user, table.id, table.guild, now) for user in allowed]
            await transaction.run_each("INSERT INTO sent_alerts VALUES (?, ?, ?, ?)", rows)
        return allowed
