"""Reviews in the database: each user's requests, what came of them, and the decision being tried again."""

from functools import cache
from typing import Any, NamedTuple

from msgspec.json import Decoder

from data.sqlite.database import Database, json_text
from engine.codec import codec
from engine.games import GAMES
from engine.review.model import Clicks, Review

PERIOD = 24 * 60 * 60  # Seconds, over which a user's requests are counted.
_STEPS = 99_999  # A control's id has room for five digits and a sign.


class Key(NamedTuple):
    table: int
    user: int


class Stored(NamedTuple):
    review: Review
    step: int
    attempt: Clicks | None


@cache
def _decoders(game: str) -> tuple[Decoder[Review], Decoder[Clicks]]:
    review: Any = Review
    clicks: Any = Clicks
    action = codec(GAMES[game]).action_type
    return Decoder(review[action]), Decoder(clicks[action])


class ReviewStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, key: Key, game: str) -> Stored | None:
        """A finished review, or None. One that cannot be read counts as unfinished, and so is made again."""
        sql = "SELECT review, step, attempt FROM reviews WHERE table_id = ? AND user = ? AND review NOT NULL"
        if not (rows := await self._database.read(sql, key)):
            return None
        (review, step, attempt), (reviews, attempts) = rows[0], _decoders(game)
        try:
            return Stored(reviews.decode(review), step, attempt and attempts.decode(attempt))
        except ValueError:
            return None

    async def request(self, key: Key, now: float, most: int) -> float | None:
        """Note a request for a review, and return None.

        If the user is over the limit, return when they may ask. Asking again for the same game does not count
        against the limit.
        """
        async with self._database.transaction() as transaction:
            if await transaction.run("SELECT 1 FROM reviews WHERE table_id = ? AND user = ?", key):
                return None
            recent = await transaction.run(
                "SELECT requested FROM reviews WHERE user = ? AND requested > ? AND requested < ?"
                " ORDER BY requested DESC",
                (key.user, now - PERIOD, now + PERIOD),  # A wrong clock may have dated one ahead.
            )
            if len(recent) >= most:
                return float(recent[most - 1][0] + PERIOD)
            await transaction.run(
                "INSERT INTO reviews (table_id, user, requested) SELECT id, ?, ? FROM tables WHERE id = ?",
                (key.user, now, key.table),
            )
        return None

    async def pending(self) -> list[tuple[Key, int]]:
        """Each request that is not done, with its server, the oldest first."""
        rows = await self._database.read(
            "SELECT table_id, user, guild FROM reviews JOIN tables ON id = table_id"
            " WHERE review IS NULL ORDER BY requested"
        )
        return [(Key(table, user), guild) for table, user, guild in rows]

    async def finish(self, key: Key, review: Review) -> None:
        """Store a finished review, unless its request has been erased meanwhile."""
        await self._database.write(
            "UPDATE reviews SET review = ?, attempt = NULL WHERE table_id = ? AND user = ?",
            (json_text(review), *key),
        )

    async def keep_attempt(self, key: Key, step: int, attempt: Clicks | None) -> int | None:
        """Store how far a user has got in trying a decision again, and return the next step's number.

        It stores nothing, and returns None, if another click has already moved on from `step`.
        """
        following = step % _STEPS + 1
        async with self._database.transaction() as transaction:
            kept = await transaction.changes(
                "UPDATE reviews SET step = ?, attempt = ? WHERE table_id = ? AND user = ? AND step = ?",
                (following, attempt and json_text(attempt), *key, step),
            )
        return following if kept else None

    async def withdraw(self, key: Key) -> None:
        await self._database.write("DELETE FROM reviews WHERE table_id = ? AND user = ?", key)

    async def forget(self, user: int) -> None:
        await self._database.write("DELETE FROM reviews WHERE user = ?", (user,))
