"""Reports on a server's results. They run on a connection of their own, so they never delay a move."""

import asyncio
from datetime import datetime

from data.sqlite.database import Database, json_text
from engine.reports import LEADERS, HeadToHead, Leaderboard, ResultRow, Standing
from engine.table.ratings import Rating

_FIGURES = "count(*) games, sum(rank = 1) wins, avg(score) mean, max(score) best, sum(score IS NULL) gone"


def _placed(members: str, order: str) -> str:
    """The SQL for one page of a ranking, plus the asker's own row. Members who are level share a place."""
    return (
        f"SELECT * FROM (SELECT row_number() OVER (ORDER BY {order}, user) line, count(*) OVER (),"
        f" rank() OVER (ORDER BY {order}), * FROM ({members}))"
        " WHERE line BETWEEN :first AND :last OR user = :user ORDER BY line"
    )


# An erased member's results carry a negative id.
_ALL_TIME = _placed(
    "SELECT user, mu, sigma FROM ratings WHERE guild = :guild AND game = :game AND user > 0 AND EXISTS"
    " (SELECT 1 FROM results WHERE user = ratings.user AND guild = :guild AND game = :game AND rated = 1)",
    "mu - 3 * sigma DESC",
)
_SEASON = _placed(
    f"SELECT user, {_FIGURES} FROM results INDEXED BY results_by_season"
    " WHERE guild = :guild AND game = :game AND rated = 1 AND finished BETWEEN :since AND :until AND user > 0"
    " GROUP BY user",
    "wins DESC, games",
)


class Reports:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def standings(self, guild: int, user: int) -> list[Standing]:
        """One member's records at each game: rated, then unrated among people, then against computers."""
        rows = await self._database.report(
            "SELECT rated, with_people, mu, sigma, game, games, wins, mean, best, gone FROM ("
            f" SELECT guild, user, game, rated, with_people, {_FIGURES} FROM results"
            " WHERE guild = ? AND user = ? GROUP BY game, rated, with_people"
            ") LEFT JOIN ratings USING (guild, game, user) ORDER BY rated DESC, with_people DESC",
            (guild, user),
        )
        standings = []
        for rated, with_people, mu, sigma, game, games, wins, mean, best, left in rows:
            rating = Rating(mu, sigma) if rated and sigma else None
            standings.append(Standing(user, game, games, wins, mean, best, left, rating, bool(with_people)))
        return standings

    async def leaderboard(
        self, guild: int, game: str, since: datetime | None, until: float, page: int, user: int
    ) -> Leaderboard:
        """One page of the leaderboard for one game, for all time or for the season that began at `since`.

        All time is ranked by rating, and a season by wins and then by the fewest games. A result that a wrong
        clock dated after `until` is in no season.
        """
        first, last = (page - 1) * LEADERS + 1, page * LEADERS
        values = {"guild": guild, "game": game, "user": user, "first": first, "last": last}
        if since is None:
            rows = await self._database.report(_ALL_TIME, values)
            standings = await self._rated(guild, game, {row[3]: Rating(*row[4:]) for row in rows})
        else:
            period = {"since": since.timestamp(), "until": until}
            rows = await self._database.report(_SEASON, values | period)
            standings = {
                who: Standing(who, game, games, wins, mean, best, left, None)
                for *_, who, games, wins, mean, best, left in rows
            }
        lines = {line: (place, standings[who]) for line, _, place, who, *_ in rows if who in standings}
        return Leaderboard(
            game,
            members=rows[0][1] if rows else 0,
            page=[placed for line, placed in lines.items() if first <= line <= last],
            own=next((placed for placed in lines.values() if placed[1].user == user), None),
        )

    async def _rated(self, guild: int, game: str, ratings: dict[int, Rating]) -> dict[int, Standing]:
        rows = await self._database.report(
            f"SELECT user, {_FIGURES} FROM results INDEXED BY results_by_user WHERE guild = ? AND game = ?"
            " AND rated = 1 AND user IN (SELECT value FROM json_each(?)) GROUP BY user",
            (guild, game, json_text(list(ratings))),
        )
        return {
            user: Standing(user, game, games, wins, mean, best, left, ratings[user])
            for user, games, wins, mean, best, left in rows
        }

    async def rating_history(self, guild: int, user: int, game: str, most: int) -> list[Rating]:
        """A member's rating after each of their latest games, the oldest first."""
        rows = await self._database.report(
            "SELECT mu_after, sigma_after FROM results INDEXED BY results_by_user"
            " WHERE user = ? AND guild = ? AND game = ? AND mu_after IS NOT NULL"
            " ORDER BY sequence DESC LIMIT ?",
            (user, guild, game, most),
        )
        return [Rating(*row) for row in reversed(rows)]

    async def head_to_head(self, guild: int, user: int, other: int) -> list[HeadToHead]:
        rows = await self._database.report(
            "SELECT a.game, sum(a.rank < b.rank), sum(a.rank > b.rank), sum(a.rank = b.rank)"
            " FROM results a INDEXED BY results_by_user CROSS JOIN results b USING (table_id)"
            " WHERE a.user = ? AND a.guild = ? AND b.user = ? GROUP BY a.game",
            (user, guild, other),
        )
        return [HeadToHead(*row) for row in rows]

    async def tournaments_won(self, guild: int, user: int) -> list[str]:
        """The names of the tournaments that a member has won, the latest first."""
        rows = await self._database.report(
            "SELECT name FROM entrants JOIN tournaments ON id = tournament"
            " WHERE user = ? AND won AND guild = ? ORDER BY id DESC",
            (user, guild),
        )
        return [row[0] for row in rows]

    async def results(self, guild: int, since: datetime | None) -> list[ResultRow]:
        """A server's results, game by game: all of them, or those from `since` on."""
        rows = await self._database.report(
            "SELECT table_id, finished, game, name, round, user, rank, score, rated,"
            " mu_before, sigma_before, mu_after, sigma_after FROM results"
            " LEFT JOIN matches USING (table_id) LEFT JOIN tournaments ON id = tournament"
            " WHERE results.guild = :guild AND (:since IS NULL OR finished >= :since)"
            " ORDER BY table_id, rank, user",
            {"guild": guild, "since": since and since.timestamp()},
        )
        return await asyncio.to_thread(lambda: list(map(ResultRow._make, rows)))

    async def member_names(self, guild: int) -> dict[int, str]:
        """The name of each member who has a result.

        Results hold no names, so each comes from the member's latest finished game, if that is still stored.
        """
        rows = await self._database.report(
            "SELECT user, json_extract(value, '$.name') FROM"
            " (SELECT user, max(table_id) latest FROM results WHERE guild = ? GROUP BY user)"
            " JOIN tables ON tables.id = latest AND json_valid(snapshot), json_each(snapshot, '$.seats')"
            " WHERE json_extract(value, '$.user') = user",
            (guild,),
        )
        return dict(rows)
