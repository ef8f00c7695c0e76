"""Players' results and ratings."""

from collections.abc import Sequence

from msgspec.structs import astuple

from data.database import Database, Transaction
from engine.protocol import Score
from engine.table.model import Table
from engine.table.results import Rating, rerate, results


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
