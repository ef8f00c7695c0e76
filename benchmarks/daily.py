"""What the daily challenge costs: its ranking as tries pile up, and its players to the other tables."""

import asyncio
import sqlite3
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import typer

from engine.games import GAMES
from engine.table.daily import day_of
from tests.support.club import open_club
from tests.support.discord_server import client
from tests.support.reading import controls, text
from tests.support.wire_club import open_wire_club, prompt_of

MEMBERS = 40  # Of the server whose ranking is opened. Each has played every game on each of the last days.
OPENINGS = 200
THINKING = (2, 6)  # The seconds that a challenge's player takes for a decision.


def _store_tries(path: Path, guild: int, today: int, count: int) -> None:
    """The server's own week comes first. The rest is its members' past, and other users' week."""
    rng = Random(0)
    own = [(user, today - ago) for ago in range(7) for user in range(MEMBERS)]
    past = [(user, today - ago) for ago in range(7, 400) for user in range(MEMBERS)]
    others = [(user, today - ago) for user in range(MEMBERS, 3000) for ago in range(7)]
    rest = rng.sample([*past, *others], count // len(GAMES) - len(own))
    rows = [(user + 1000, day, game) for user, day in (*own, *rest) for game in GAMES]
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executemany(
            "INSERT INTO tries VALUES (?, ?, ?, ?, ?, ?, 1)",
            [(*row, table, rng.randint(1, 3), rng.randint(-9, 9)) for table, row in enumerate(rows)],
        )
        connection.executemany(
            "INSERT OR IGNORE INTO challengers VALUES (?, ?, ?)",
            [(guild + (user >= 1000 + MEMBERS), day, user) for user, day, _ in rows if day > today - 7],
        )


async def _ranking_time(count: int) -> float:
    with TemporaryDirectory() as folder:
        async with open_club(Path(folder) / "magnate.db") as club:
            _store_tries(club.path, club.guild.id, day_of(club.env.now().timestamp()), count)
            page = club.reply(await club.slash(club.ada, "daily"))
            await club.press(club.ada, "Ranking", page)
            times = []
            for at in range(OPENINGS):
                began = perf_counter()
                await club.press(club.ada, "Industria" if at % 2 else "Industry", club.refreshed(page))
                times.append(perf_counter() - began)
            assert text(club.refreshed(page)).count("<@") == 20
    return median(times)


async def _take_the_challenge(club: Any, number: int, seen: dict[str, int]) -> None:
    rng, channel = Random(number), club.new_channel()
    member = club.server.add_member(club.guild, f"Guest {number}")
    await asyncio.sleep(rng.uniform(0, THINKING[1]))
    page = await club.reply(club.slash(member, channel, "daily", game=list(GAMES)[number % len(GAMES)]))
    while True:
        await asyncio.sleep(rng.uniform(*THINKING))
        moves = [one for one in controls(page) if one.meaning.startswith("[play")]
        if "computers are thinking" in text(page):
            seen["thinking"] += 1
        elif moves:
            client.use(club.server, member, page, rng.choice(moves))
            seen["moves"] += 1


def _has_moved_on(club: Any, channel: Any, prompt: int) -> bool:
    return (table := club.table(channel)) is not None and bool(prompt_of(table) > prompt)


async def _move_times(club: Any, seconds: float) -> list[float]:
    """From a click at a table of four people to the table showing the next question."""
    channel, times = club.new_channel(), []
    await club.start_game(channel)
    until = perf_counter() + seconds
    while perf_counter() < until and club.stored(channel).status == "playing":
        move, member, table = await club.sensible_move(channel), club.awaited(channel), club.table(channel)
        prompt, began = prompt_of(table), perf_counter()
        client.use(club.server, member, table, move)
        await club.server.until(partial(_has_moved_on, club, channel, prompt))
        times.append(perf_counter() - began)
        await club.shown(channel)
        await asyncio.sleep(0.2)
    return times


async def _crowd(people: int, seconds: float, latency: float) -> None:
    seen = {"moves": 0, "thinking": 0}
    with TemporaryDirectory() as folder:
        async with open_wire_club(Path(folder)) as club:
            club.server.latency = latency
            await club.start_bot()
            await _move_times(club, 3)
            alone = await _move_times(club, seconds)
            crowd = [asyncio.create_task(_take_the_challenge(club, at, seen)) for at in range(people)]
            await asyncio.sleep(2 * THINKING[1])
            beside = await _move_times(club, seconds)
            for player in crowd:
                player.cancel()
                with suppress(asyncio.CancelledError):
                    await player
    print(
        f"A move at a table of people: {1000 * median(alone):.0f} ms alone, {1000 * median(beside):.0f} ms"
        f" beside {people} in the challenge ({median(beside) / median(alone):.2f} times; medians of"
        f" {len(alone)} and {len(beside)}). They made {seen['moves']} moves, and {seen['thinking']} times"
        " found the computers thinking."
    )


def main(people: int = 50, seconds: float = 25, latency: float = 0) -> None:
    """`latency` is the seconds that the stand-in for Discord takes over each request."""
    few, many = (asyncio.run(_ranking_time(count)) for count in (1_000, 100_000))
    print(f"The ranking: {1000 * few:.1f} ms with 1,000 tries, {many / few:.2f} times that with 100,000.")
    asyncio.run(_crowd(people, seconds, latency))


if __name__ == "__main__":
    typer.run(main)
