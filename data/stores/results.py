"""A game's results and what they do to ratings: adding them, voiding them, and erasing a user's."""

from itertools import groupby
from typing import NamedTuple

from msgspec.structs import astuple

from data.sqlite.database import Database, Transaction
from engine.protocol import Refused
from engine.table.ratings import Rating, Result, rerate
from engine.table.refusals import TableRefusal
from engine.table.results import results, was_between_people
from engine.table.session import TableSession


class StoredResult(NamedTuple):
    game: str
    rated: bool
    sequence: int | None  # None if it moved no rating, or if schema 1 stored it without what it moved.


async def add_results(transaction: Transaction, session: TableSession) -> None:
    """Store a finished game's results, and update its players' ratings.

    It runs in the transaction that stores the last move, so a result counts exactly once.
    """
    table = session.table
    outcome = results(table, session.game.scores(), session.game.round)
    ((last,),) = await transaction.run(
        "SELECT coalesce(max(sequence), 0) FROM results"
        " WHERE guild = ? AND game = ? AND mu_after IS NOT NULL",
        (table.guild, table.game),
    )
    shared = (table.id, table.guild, table.game, session.now, was_between_people(table, session.game.round))
    await transaction.run_each(
        "INSERT INTO results (table_id, guild, game, finished, with_people,"
        " user, rated, rank, score, quit, succeeded, sequence) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(*shared, *astuple(result), last + 1 if result.rated else None) for result in outcome],
    )
    if not any(result.rated for result in outcome):
        return
    rows = await transaction.run(
        "SELECT user, mu, sigma FROM ratings WHERE guild = ? AND game = ?"
        " AND user IN (SELECT user FROM results WHERE table_id = ?)",
        (table.guild, table.game, table.id),
    )
    before = {user: Rating(mu, sigma) for user, mu, sigma in rows}
    after = rerate(before, outcome)
    await _store_changes(
        transaction, [(table.id, user, before.get(user, Rating()), after[user]) for user in after]
    )
    await _store_ratings(transaction, table.guild, table.game, after)


async def _store_changes(transaction: Transaction, changes: list[tuple[int, int, Rating, Rating]]) -> None:
    await transaction.run_each(
        "UPDATE results SET mu_before = ?, sigma_before = ?, mu_after = ?, sigma_after = ?"
        " WHERE table_id = ? AND user = ?",
        [(*astuple(before), *astuple(after), table_id, user) for table_id, user, before, after in changes],
    )


async def _store_ratings(transaction: Transaction, guild: int, game: str, ratings: dict[int, Rating]) -> None:
    """Replace these users' ratings. No row is kept for an erased user, or for a rating back at its start."""
    await transaction.run_each(
        "DELETE FROM ratings WHERE guild = ? AND game = ? AND user = ?",
        [(guild, game, user) for user in ratings],
    )
    await transaction.run_each(
        "INSERT INTO ratings VALUES (?, ?, ?, ?, ?)",
        [(guild, game, user, *astuple(own)) for user, own in ratings.items() if user > 0 and own != Rating()],
    )


async def _rate_again_without(
    transaction: Transaction, guild: int, voided: int, result: StoredResult
) -> None:
    """Work out the ratings again as if the voided game had not been played.

    Each later game is rated again, in order, if the rating of one of its players has been affected.
    """
    rows = await transaction.run(
        "SELECT table_id, user, mu_before, sigma_before, rank, quit, succeeded FROM results"
        " WHERE guild = ? AND game = ? AND sequence >= ? AND mu_after IS NOT NULL ORDER BY sequence, user",
        (guild, result.game, result.sequence),
    )
    affected: dict[int, Rating] = {}
    changes = []
    for table_id, group in groupby(rows, key=lambda row: row[0]):
        game = list(group)
        before = {user: affected.get(user, Rating(mu, sigma)) for _, user, mu, sigma, *_ in game}
        if table_id == voided:
            after = before
        elif before.keys() & affected.keys():
            outcome = [Result(user, True, rank, None, *flags) for _, user, _, _, rank, *flags in game]
            after = rerate(before, outcome)
            changes += [(table_id, user, before[user], after[user]) for user in after]
        else:
            continue
        affected |= {user: own for user, own in after.items() if user > 0}
    await _store_changes(transaction, changes)
    await _store_ratings(transaction, guild, result.game, affected)


class ResultStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, guild: int, table_id: int) -> StoredResult:
        """What kind of result a game left. It raises Refused if the game left none in this server."""
        sql = "SELECT game, rated, sequence FROM results WHERE table_id = ? AND guild = ? ORDER BY rated DESC"
        for game, rated, sequence in await self._database.read(sql, (table_id, guild)):
            return StoredResult(game, bool(rated), sequence)
        raise Refused(TableRefusal.NO_RESULT, number=str(table_id))

    async def rating_changes(self, table_id: int) -> dict[int, tuple[Rating, Rating]]:
        """Each rated player's rating before and after a game."""
        rows = await self._database.read(
            "SELECT user, mu_before, sigma_before, mu_after, sigma_after FROM results"
            " WHERE table_id = ? AND mu_after IS NOT NULL",
            (table_id,),
        )
        return {user: (Rating(*figures[:2]), Rating(*figures[2:])) for user, *figures in rows}

    async def void(self, guild: int, table_id: int) -> None:
        """Delete a game's result, and make the ratings what they would be had it not been played."""
        async with self._database.transaction() as transaction:
            result = await self.find(guild, table_id)
            if result.sequence is not None:
                await _rate_again_without(transaction, guild, table_id, result)
            await transaction.run("DELETE FROM results WHERE table_id = ?", (table_id,))

    async def forget(self, user: int) -> None:
        """Erase a user's results and ratings.

        A rated result stays, with a negative number in place of their id, because the others' ratings depend
        on it.
        """
        async with self._database.transaction() as transaction:
            await transaction.run(
                "UPDATE results SET score = NULL, user = ("
                " SELECT min(min(user), 0) - 1 FROM results AS same WHERE same.table_id = results.table_id"
                ") WHERE user = ? AND mu_after IS NOT NULL",
                (user,),
            )
            for name in ("results", "ratings"):
                await transaction.run(f"DELETE FROM {name} WHERE user = ?", (user,))
