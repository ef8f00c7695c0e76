"""Whether the bot slows or grows as games pile up, against the simulator. Times are ratios in one run.

python -m benchmarks.load [growth] [memory]
"""

import asyncio
import gc
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import discord

from engine.games import GAMES
from engine.table.session import TableSession
from tests.support.club import open_club
from tests.support.seeding import may_bid
from tests.support.shortcut import play_out, skip

BLOCKS, BLOCK = 8, 15
STORED, FINISHED = 10_000, 1000


async def _timed(click: Awaitable[object]) -> float:
    began = perf_counter()
    await click
    return perf_counter() - began


def _may_bid(session: TableSession, after: int) -> bool:
    return session.table.logged >= after and may_bid(session)


async def _bids(path: Path, after: int) -> list[float]:
    """The times of one bid at each of some new tables, soon after move `after`."""
    times = []
    async with open_club(path) as club:
        for _ in range(BLOCK):
            await club.start(humans=4)
            await skip(club, lambda at: _may_bid(at, after) or at.table.logged > after + 30)
            if _may_bid(await club.session(), after):
                bidder, control, table = await club.awaited(), club.meaning("[play,[[bid"), club.table()
                times.append(await _timed(club.use(bidder, control, table)))
            await club.services.tables.delete((await club.session()).table.id)
    return times


async def _medians(*measures: Callable[[], Awaitable[list[float]]]) -> list[float]:
    """In alternating blocks, so that the machine's moods fall on all alike."""
    samples: list[list[float]] = [[] for _ in measures]
    for _ in range(BLOCKS):
        for times, measure in zip(samples, measures, strict=True):
            times += await measure()
    return [median(times) for times in samples]


def _report(title: str, cost: float, base: float, target: float) -> None:
    print(f"{title}: {1000 * cost:.2f} / {1000 * base:.2f} ms = {cost / base:.2f} (target {target})")


async def _fill(path: Path, games: int) -> None:
    """Copies of one finished game, with its whole log."""
    async with open_club(path) as club:
        await club.start(humans=4)
        await play_out(club)
        async with club.services.database.transaction() as database:
            for _ in range(games - 1):
                copy = await database.insert(
                    "INSERT INTO tables SELECT NULL, guild, 0, host, status, cards, format, revision, due,"
                    " post_due, posting, snapshot, purpose FROM tables WHERE id = 1"
                )
                for name, columns in (
                    ("deals", "state"),
                    ("log", "number, is_move, entry"),
                    ("members", "user"),
                ):
                    sql = f"INSERT INTO {name} SELECT ?, {columns} FROM {name} WHERE table_id = 1"
                    await database.run(sql, (copy,))


async def growth(folder: Path) -> None:
    few, many = folder / "few.db", folder / "many.db"
    await _fill(few, 10)
    await _fill(many, STORED)
    base, crowded, late = await _medians(
        lambda: _bids(few, 10), lambda: _bids(many, 10), lambda: _bids(few, 300)
    )
    _report(f"{STORED} stored games against 10", crowded, base, 1.2)
    _report("Move 300 against move 10", late, base, 1.2)


def _held(club: Any) -> tuple[int, float]:
    """Python's allocated blocks and the resident megabytes, once the simulator has forgotten its past."""
    backend, wire = club.env.backend, club.hooks
    stores = [backend.http_requests, backend.transcript, backend.interactions, backend.interaction_tokens]
    stores += [
        backend.cdn._blobs,
        backend._reserved_ids,
        backend._sequences,
        wire.uploads,
        wire.nonces,
        *backend.messages.values(),
    ]
    for store in stores:
        store.clear()
    gc.collect()
    return sys.getallocatedblocks(), int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6


def _without_caches(club: Any) -> int:
    """Bounded caches fill slowly, which would look like a leak, or hide one."""
    for name, module in list(sys.modules.items()):
        if name.startswith(("engine.", "render.")):
            for value in vars(module).values():
                if callable(clear := getattr(value, "cache_clear", None)):
                    clear()
    return _held(club)[0]


async def memory(folder: Path) -> None:
    """Each game is opened, started and finished by clicks. Its middle is played without the simulator."""
    async with open_club(folder / "memory.db") as club:
        idle = [await club.new_channel(f"idle-{at}") for at in range(200)]
        for number in range(1, FINISHED + 1):
            await club.start(list(GAMES)[number % len(GAMES)], humans=2, computers=1)
            await play_out(club, seed=number)
            await club.env.advance_time(10)
            blocks, resident = _held(club) if number % 20 == 0 else (0, 0)
            if number % (FINISHED // 5) == 0:
                lean = _without_caches(club)
                print(
                    f"After {number} games: {resident:.0f} MB, {blocks} blocks, {lean} without caches",
                    flush=True,
                )
        for channel in idle:
            await club.start(channel=channel)
        print(f"Each of {len(idle)} idle games adds {(_without_caches(club) - lean) / len(idle):.1f} blocks")


MEASURES = {measure.__name__: measure for measure in (growth, memory)}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(MEASURES):
        sys.exit(f"Choose from: {', '.join(MEASURES)}.")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    for name in sys.argv[1:] or MEASURES:
        with TemporaryDirectory() as scratch:
            asyncio.run(MEASURES[name](Path(scratch)))
