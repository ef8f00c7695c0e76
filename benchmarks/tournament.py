"""A tournament of 64 opening over the wire, and the reports of a server with 100,000 games."""

import asyncio
import sqlite3
from collections import Counter
from collections.abc import Awaitable
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

from discord import Permissions

from data.spreadsheet import csv_bytes
from data.sqlite.database import Database
from data.stores.reports import Reports
from engine.table.clock import DAY
from engine.tournament.model import MOST_ENTRANTS
from render.tournament.export import result_rows
from render.wording import Wording
from tests.support.discord_server.errors import rate_limited
from tests.support.reading import text
from tests.support.wire_club import open_wire_club

GAMES, MEMBERS, DAYS = 100_000, 2_000, 730
THREAD_WAIT = 250  # Seconds, as Discord has been reported to ask.


async def opening(folder: Path) -> None:
    async with open_wire_club(folder) as club:
        server, channel = club.server, club.new_channel()
        entrants = [server.add_member(club.guild, f"Guest {number}") for number in range(MOST_ENTRANTS)]
        moderator = server.add_member(club.guild, "Mo", permissions=Permissions.all().value)
        await club.start_bot()
        club.slash(moderator, channel, "tournament create", name="Cup", game="industria", rounds=3)
        await club.bot.until(lambda: club.table(channel))
        for member in entrants:
            club.press(member, club.table(channel), "[do,tournament-join")
        await club.bot.until(lambda: f"Entrants: {MOST_ENTRANTS}" in text(club.table(channel)))
        edits = sum(request.method == "PATCH" for request in server.requests)
        print(f"{MOST_ENTRANTS} members joined at once, in {edits} edits of the sign-up")

        server.fail("POST", "/channels/*/threads", rate_limited(THREAD_WAIT))
        club.press(moderator, club.table(channel), "[do,tournament-start")
        await club.bot.until(lambda: "making me wait" in text(club.table(channel)))
        before = len(server.requests)
        await club.bot.pass_time(THREAD_WAIT + 1)
        await club.bot.until(lambda: text(club.table(channel)).count("<#") == MOST_ENTRANTS // 4)
        requests = server.requests[before:]
        threads = [each for each in club.guild.channels if each.parent is channel]
        said = " ".join(post.content for thread in threads for post in thread.messages.values())
        print(
            f"After one refusal of {THREAD_WAIT} s: {len(threads)} threads,"
            f" {sum(f'<@{member.id}>' in said for member in entrants)} entrants mentioned,"
            f" {len(requests)} requests in {requests[-1].time - requests[0].time:.1f} s,"
            f" at most {max(Counter(int(each.time) for each in requests).values())} in a second,"
            f" {sum(each.refusal is not None for each in requests)} refused"
        )


def _fill(path: Path, end: float) -> None:
    rng, users = Random(0), range(10**18, 10**18 + MEMBERS)
    with closing(sqlite3.connect(path)) as database, database:
        database.executemany(
            "INSERT INTO results (table_id, user, guild, game, rated, rank, score, finished,"
            " mu_before, sigma_before, mu_after, sigma_after)"
            " VALUES (?, ?, 1, 'rusty', 1, ?, 40, ?, 25, 2, 25, 2)",
            [
                (table, user, rank, end - DAYS * DAY * (1 - table / GAMES))
                for table in range(GAMES)
                for rank, user in enumerate(rng.sample(users, 4), 1)
            ],
        )
        ratings = [(user, rng.gauss(25, 5)) for user in users]
        database.executemany(
            "INSERT INTO ratings (guild, game, user, mu, sigma) VALUES (1, 'rusty', ?, ?, 2)", ratings
        )


async def reports(folder: Path) -> None:
    database, user = Database(folder / "large.db"), 10**18
    await database.open()
    try:
        _fill(database.path, datetime(2028, 1, 1, tzinfo=UTC).timestamp())
        store = Reports(database)

        async def timed(work: Awaitable[Any]) -> float:
            began = process_time()
            await work
            return process_time() - began

        async def export() -> None:
            csv_bytes(result_rows(await store.results(1, None), await store.member_names(1), Wording()))

        scan = await timed(database.report("SELECT sum(mu_after) FROM results"))
        print(
            f"Reading all {4 * GAMES} results once takes {1000 * scan:.0f} ms of CPU. As multiples of that:"
        )
        for name, work in {
            "all time, page 100": store.leaderboard(1, "rusty", None, 1e12, 100, user),
            "a month": store.leaderboard(1, "rusty", datetime(2027, 12, 1, tzinfo=UTC), 1e12, 1, user),
            "a year": store.leaderboard(1, "rusty", datetime(2027, 1, 1, tzinfo=UTC), 1e12, 1, user),
            "a rating's history": store.rating_history(1, user, "rusty", 50),
            "head to head": store.head_to_head(1, user, user + 1),
            "the whole export": export(),
        }.items():
            print(f"  {name}: {await timed(work) / scan:.2f}")
    finally:
        await database.close()


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(opening(Path(temporary)))
        asyncio.run(reports(Path(temporary)))
