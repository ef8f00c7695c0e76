"""Players' results and ratings."""

from collections.abc import Sequence

from msgspec.structs import astuple

from data.database import Database, Transaction
from engine.protocol import Score
from engine.table.model import Table
from engine.table.results import Rating, Standing, rerate, results


async def add_results(transaction: Transaction, table: Table, scores: Sequence[Score], now: float) -> None:
    """Part of the transaction that stores the last move, so a result counts exactly once."""
    outcome = results(table, scores)
    await transaction.run_each(
        "INSERT INTO results (table_id, user, guild, game, rated, rank, score, finished)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [(table.id, r.user, table.guild, table.game, r.rated, r.rank, r.score, now) for r in outcome],
    )
    if not any(result.rated for result in outcome):
        return
    rows = await transaction.run(
        "SELECT user, mu, sigma FROM ratings WHERE guild = ? AND game = ?"
        " AND user IN (SELECT user FROM results WHERE table_id = ?)",
        (table.guild, table.game, table.id),
    )
    before = {user: Rating(mu, sigma) for user, mu, sigma in rows}
    for user, after in rerate(before, outcome).items():
        await transaction.run(
            "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?)",
            (table.guild, table.game, user, *astuple(after)),
        )
        await transaction.run(
            "UPDATE results SET mu_before = ?, sigma_before = ?, mu_after = ?, sigma_after = ?"
            " WHERE table_id = ? AND user = ?",
            (*astuple(before.get(user, Rating())), *astuple(after), table.id, user),
        )


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def standings(self, guild: int, user: int) -> list[Standing]:
        """One member's records."""
        return await self._standings("user = :user", {"guild": guild, "user": user})

    async def leaders(self, guild: int, game: str, most: int) -> list[Standing]:
        """The records of the best rated, in no order."""
        return await self._standings(
            "game = :game AND rated = 1 AND user IN (SELECT user FROM ratings"
            " WHERE guild = :guild AND game = :game ORDER BY mu - 3 * sigma DESC LIMIT :most)",
            {"guild": guild, "game": game, "most": most},
        )

    async def _standings(self, where: str, values: dict[str, object]) -> list[Standing]:
        rows = await self._database.report(
            "SELECT user, game, rated, games, wins, mean, best, mu, sigma FROM ("
            " SELECT guild, user, game, rated, count(*) games, sum(rank = 1) wins, avg(score) mean,"
            f" max(score) best FROM results WHERE guild = :guild AND {where} GROUP BY user, game, rated"
            ") LEFT JOIN ratings USING (guild, game, user)",
            values,
        )
        return [
            Standing(who, game, bool(rated), games, wins, mean, best, Rating(mu, sigma) if rated else None)
            for who, game, rated, games, wins, mean, best, mu, sigma in rows
        ]

    async def rating_changes(self, table_id: int) -> dict[int, tuple[Rating, Rating]]:
        """Each rated player's rating before and after a game."""
        rows = await self._database.read(
            "SELECT user, mu_before, sigma_before, mu_after, sigma_after FROM results"
            " WHERE table_id = ? AND mu_after IS NOT NULL",
            (table_id,),
        )
        return {user: (Rating(*figures[:2]), Rating(*figures[2:])) for user, *figures in rows}

    async def forget(self, user: int) -> None:
        async with self._database.transaction() as transaction:
            for name in ("results", "ratings"):
                await transaction.run(f"DELETE FROM {name} WHERE user = ?", (user,))
        # Old copies of the erased rows would otherwise linger in the write-ahead log.
        await self._database.write("PRAGMA wal_checkpoint(TRUNCATE)")
