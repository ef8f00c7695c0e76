"""The daily challenges, each user's tries at them, and the servers' rankings."""

import sqlite3

from data.sqlite.database import Database, Transaction
from engine.protocol import Refused
from engine.reports import DailyRank, DailyTry
from engine.table import daily
from engine.table.daily import Outcome
from engine.table.model import Challenge
from engine.table.refusals import TableRefusal
from engine.table.seats import fingerprint
from engine.table.session import TableSession

# It starts from the server's recent challengers, so its cost does not grow with the stored tries.
_RANKING = """
SELECT rank() OVER (ORDER BY {order}), user, count(*), sum(place = 1), min(place), sum(lead)
FROM (
    SELECT DISTINCT user FROM challengers WHERE guild = :guild AND day BETWEEN :first AND :last
    AND user NOT IN (SELECT user FROM bans WHERE guild = :guild)
) CROSS JOIN tries USING (user)
WHERE day BETWEEN :first AND :last AND game = :game AND ranked GROUP BY user ORDER BY 1, user
"""
_ONE_DAY = _RANKING.format(order="min(place), sum(lead) DESC")
_SEVERAL_DAYS = _RANKING.format(order="sum(place = 1) DESC, count(*) DESC, sum(lead) DESC")


async def note_try(transaction: Transaction, session: TableSession) -> None:
    """Part of the transaction that stores a try's deal or its last move, so each user has exactly one."""
    table, challenge = session.table, session.table.challenge
    assert challenge is not None
    if session.just_finished:
        outcome = daily.outcome(session.game.scores(), daily.own_seat(table))
        ranked = daily.day_of(session.now) == challenge.day
        sql = "UPDATE tries SET place = ?, lead = ?, ranked = ? WHERE table_id = ?"
        await transaction.run(sql, (*outcome, ranked, table.id))
        return
    erased = "SELECT 1 FROM erased_tries WHERE day = ? AND game = ? AND fingerprint = ?"
    if await transaction.run(
        erased, (challenge.day, table.game, fingerprint(challenge.day, table.host or 0))
    ):
        raise Refused(TableRefusal.ALREADY_TRIED, time=f"<t:{daily.end_of(challenge.day)}:R>")
    try:
        sql = "INSERT INTO tries (user, day, game, table_id) VALUES (?, ?, ?, ?)"
        await transaction.run(sql, (table.host, challenge.day, table.game, table.id))
    except sqlite3.IntegrityError:  # Another process has just begun the same try.
        raise Refused(TableRefusal.STALE) from None


class Challenges:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def settle(self, game: str, proposed: Challenge) -> Challenge:
        """The day's challenge at this game. The first that is proposed stands for everyone."""
        day = proposed.day
        async with self._database.transaction() as transaction:
            sql = "INSERT OR IGNORE INTO challenges (day, game, seed, effort) VALUES (?, ?, ?, ?)"
            if await transaction.changes(sql, (day, game, proposed.seed, proposed.effort)):
                await transaction.run("DELETE FROM challengers WHERE day < ?", (day - daily.WEEK,))
                await transaction.run("DELETE FROM erased_tries WHERE day < ?", (day,))
            sql = "SELECT seed, effort FROM challenges WHERE day = ? AND game = ?"
            (row,) = await transaction.run(sql, (day, game))
        return Challenge(day, *row)

    async def computer_outcome(self, day: int, game: str) -> Outcome | None:
        sql = "SELECT place, lead FROM challenges WHERE day = ? AND game = ? AND place IS NOT NULL"
        return next(map(Outcome._make, await self._database.read(sql, (day, game))), None)

    async def set_computer_outcome(self, day: int, game: str, outcome: Outcome) -> None:
        sql = "UPDATE challenges SET place = ?, lead = ? WHERE day = ? AND game = ?"
        await self._database.write(sql, (*outcome, day, game))

    async def _tries(self, where: str, *values: object) -> list[DailyTry]:
        sql = f"SELECT day, game, table_id, place, lead, ranked FROM tries WHERE {where} ORDER BY day DESC"
        return [DailyTry(*row) for row in await self._database.read(sql, values)]

    async def open_tries(self, user: int, today: int) -> list[DailyTry]:
        """A user's tries of today, and those of earlier days that are unfinished. The latest come first."""
        return await self._tries("user = ? AND (day = ? OR place IS NULL)", user, today)

    async def try_at(self, table_id: int) -> DailyTry | None:
        return next(iter(await self._tries("table_id = ?", table_id)), None)

    async def streak(self, user: int, today: int) -> int:
        sql = "SELECT DISTINCT day FROM tries WHERE user = ? AND ranked ORDER BY day DESC"
        return daily.streak([day for (day,) in await self._database.read(sql, (user,))], today)

    async def enter(self, guild: int, user: int, today: int) -> None:
        """Note that a member has opened the challenge in this server, which puts them in its rankings."""
        await self._database.write("INSERT OR IGNORE INTO challengers VALUES (?, ?, ?)", (guild, today, user))

    async def has_entered(self, guild: int, user: int) -> bool:
        sql = "SELECT 1 FROM challengers WHERE guild = ? AND user = ?"
        return bool(await self._database.read(sql, (guild, user)))

    async def ranking(self, guild: int, game: str, last_day: int, days: int) -> list[DailyRank]:
        """One day is ranked by place and then lead. Several are ranked by wins, days played and lead."""
        values = {"guild": guild, "game": game, "first": last_day - days + 1, "last": last_day}
        rows = await self._database.report(_ONE_DAY if days == 1 else _SEVERAL_DAYS, values)
        return [DailyRank(*row) for row in rows]

    async def forget(self, user: int) -> None:
        async with self._database.transaction() as transaction:
            latest = "SELECT day, game FROM tries WHERE user = ? AND day = (SELECT max(day) FROM challenges)"
            rows = [
                (day, game, fingerprint(day, user)) for day, game in await transaction.run(latest, (user,))
            ]
            await transaction.run_each("INSERT OR IGNORE INTO erased_tries VALUES (?, ?, ?)", rows)
            for name in ("tries", "challengers"):
                await transaction.run(f"DELETE FROM {name} WHERE user = ?", (user,))
