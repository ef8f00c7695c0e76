"""`magnate run` under load, over HTTP and the gateway, beside a bare discord.py bot. It needs Linux.

python -m benchmarks.wire_load [burst] [distant] [bid] [restart] [reports] [freeze] [memory]

Each takes a few minutes at most. The stand-in runs in this process, and times run from when it sends a
click to when it receives the request.
"""

import asyncio
import gc
import resource
import signal
import sys
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from engine.games import GAMES
from engine.table.clock import HOUR, MENTION_DELAY
from engine.table.session import TableSession
from tests.support.discord_server import client
from tests.support.discord_server.process import MAGNATE_RUN
from tests.support.seeding import add_finished_games, copy_game, introduce_everyone, may_bid, seed_game
from tests.support.wire_club import open_wire_club, prompt_of

BARE_BOT = ("benchmarks.bare_bot:main",)
CLICKS, WAVES = 1000, 2
ROUND_TRIP = 0.15
BIDS, POSITIONS, BLOCK = 200, 5, 10
TIMED_TABLES = 5000
FEW, MANY, REPORTS = 1000, 100_000, 40
FROZEN = 200
MOVES_FOR_MEMORY = 30

Position = dict[str, Any]  # The arguments of `seed_game`.


def _mid_game_bid(session: TableSession) -> bool:
    return session.table.logged >= 100 and may_bid(session)


BID: Position = {"reached": _mid_game_bid}


@asynccontextmanager
async def _hosting(
    positions: Sequence[Position],
    each: int,
    program: Sequence[str] = MAGNATE_RUN,
    while_down: Callable[[Any], object] = lambda club: None,
    same_members: bool = False,
) -> AsyncIterator[tuple[Any, list[Any]]]:
    """A running program, and the channels of so many copies of each position, as Magnate shows them."""
    with TemporaryDirectory() as folder:
        async with open_wire_club(Path(folder)) as club:
            channels = [await seed_game(club, **position) for position in positions]
            await club.start_bot()
            for channel in channels:
                await club.shown(channel)
            await club.bot.stop()
            channels += [
                copy for channel in channels for copy in copy_game(club, channel, each - 1, same_members)
            ]
            introduce_everyone(club.database.path)
            while_down(club)
            await club.start_bot(program)
            gc.freeze()  # The stand-in's pauses would count against either bot.
            yield club, channels


def _throttled(club: Any) -> int:
    return sum(request.status == 429 for request in club.server.refused)


def _late(club: Any) -> int:
    return sum(request.refusal["code"] == 10062 for request in club.server.refused)


# A burst of clicks.


async def _most_open_files(club: Any, counts: list[int]) -> None:
    folder = Path(f"/proc/{club.bot.process.pid}/fd")
    while True:
        counts.append(len(list(folder.iterdir())))  # noqa: ASYNC240
        await asyncio.sleep(0.1)


async def _wave(club: Any, channels: list[Any], files: list[int], done: Callable[[Any], bool]) -> float:
    """Every table's awaited player moves in one instant. Returns the 99th percentile acknowledgement.

    It lasts until each click is `done`, or for two minutes. One that is refused as late counts at its time.
    """
    server = club.server
    moves = [(club.awaited(at), club.table(at), await club.sensible_move(at)) for at in channels]
    watching, first = asyncio.create_task(_most_open_files(club, files)), len(server.requests)
    clicks = [client.use(server, *move) for move in moves]
    began = server.now()  # None has left yet.
    for click in clicks:
        click.sent = began
    times: list[float] = []
    while server.now() - began < 120 and (len(times) < len(clicks) or not all(map(done, clicks))):
        await asyncio.sleep(1)
        times = [request.time for request in server.requests[first:] if request.path.endswith("/callback")]
    watching.cancel()
    assert len(times) == len(clicks), f"Only {len(times)} clicks were answered"
    # The mentions that follow are sent, and the connections close, so that each wave starts alike.
    await server.quiet(2)
    await club.bot.pass_time(MENTION_DELAY + 1)
    await server.quiet(2)
    return float(quantiles(times, n=100, method="inclusive")[98] - began)


async def burst(latency: float = 0, waves: int = WAVES) -> None:
    def after(moves: int, session: TableSession) -> bool:
        return session.table.logged >= moves

    def moved_on(click: Any) -> bool:
        return bool(prompt_of(ours.table(click.channel)) != int(click.data["custom_id"].split(":")[1]))

    games = list(GAMES)
    positions = [
        {"game": games[at % len(games)], "reached": partial(after, 20 + 5 * at), "seed": at}
        for at in range(10)
    ]
    hosting = partial(_hosting, positions, CLICKS // len(positions))
    async with hosting() as (ours, channels), hosting(BARE_BOT) as (bare, copies):
        ours.server.latency = bare.server.latency = latency
        bare_wave = partial(_wave, bare, copies, done=lambda click: True)
        await bare_wave([])  # In which it builds its views.
        files: tuple[list[int], list[int]] = ([], [])
        ratios, stored, shown = [], 0, 0
        for _ in range(waves):
            prompts = [ours.stored(channel).prompt for channel in channels]
            cost, base = await _wave(ours, channels, files[0], moved_on), await bare_wave(files[1])
            for channel, before in zip(channels, prompts, strict=True):
                stored += (prompt := ours.stored(channel).prompt) > before
                shown += before < prompt == prompt_of(ours.table(channel))
            ratios.append(cost / base)
            print(f"  99th percentile acknowledgement: {cost:.2f} / {base:.2f} s", flush=True)
        print(
            f"{CLICKS} clicks at once, answers delayed {1000 * latency:.0f} ms: {median(ratios):.2f} times"
            f" the bare bot (target 1.15). Of {waves * CLICKS} moves, {stored} stored and {shown} shown."
            f" {len(ours.server.refused)} refused: {_late(ours)} as late, {_throttled(ours)} with 429."
            f" {max(files[0])} open files (target 256; the bare bot has {max(files[1])})"
        )


async def distant() -> None:
    """With few connections, a burst takes several round trips."""
    await burst(ROUND_TRIP, waves=1)


# A bid.


async def _bid(club: Any, channel: Any, first: Callable[[], object] = lambda: None) -> float:
    """Returns the time until its edit. `first` happens in the same instant, just before."""
    server, member, table = club.server, club.awaited(channel), club.table(channel)
    before = table.components
    first()
    click = club.press(member, table, "[play,[[bid")
    await server.until(lambda: table.components is not before)
    return float(server.now() - click.sent)


async def _cpu_of_bids(club: Any, channels: list[Any]) -> float:
    began, requests = await club.bot.cpu_time(), len(club.server.requests)
    for channel in channels:
        await _bid(club, channel)
        await asyncio.sleep(0.005)
    await club.server.quiet(0.02)
    spent = await club.bot.cpu_time() - began
    assert len(club.server.requests) - requests == 2 * len(channels), "It did more than answer bids"
    return float(spent / len(channels))


async def bid() -> None:
    """The preferences of members who have clicked in the last minute are cached, which saves two queries.

    Before each block Magnate's clocks are put back, so that no mention falls due.
    """
    hosting = partial(_hosting, [BID | {"seed": seed} for seed in range(POSITIONS)], BIDS // POSITIONS)
    async with hosting(same_members=True) as brisk, hosting() as slow, hosting(BARE_BOT) as bare:
        await _cpu_of_bids(*bare)  # In which it builds its views.
        began, times = brisk[0].server.now(), defaultdict(list)
        for block in range(BIDS // BLOCK):
            for club, channels in (brisk, slow, bare):
                await club.bot.skip(min(0, began - club.server.now()))
                mixed = Random(0).sample(channels, len(channels))
                times[club].append(await _cpu_of_bids(club, mixed[block * BLOCK :][:BLOCK]))
    *costs, base = (median(blocks[1:]) for blocks in times.values())
    for players, cost in zip(("have just clicked", "have been idle"), costs, strict=True):
        print(
            f"CPU for a bid, if the players {players}:"
            f" {1000 * cost:.2f} / {1000 * base:.2f} ms = {cost / base:.2f} (target 2)"
        )


# A restart.


async def restart() -> None:
    def an_hour_passes(club: Any) -> None:
        club.server.skip(HOUR)

    async with _hosting([BID | {"pace": "daily"}], TIMED_TABLES, while_down=an_hour_passes) as (
        club,
        channels,
    ):
        server, began = club.server, club.server.now()
        before = {channel: club.table(channel).components for channel in channels}
        waits: list[float] = []
        while stale := [at for at in channels if club.table(at).components is before[at]]:
            assert server.now() - began < 600, f"{len(stale)} tables still show their old deadline"
            await asyncio.sleep(5)
            waits.append(await _bid(club, Random(len(waits)).choice(stale)))
        print(
            f"A restart with {TIMED_TABLES} timed tables, after an hour: {_throttled(club)} of"
            f" {len(server.requests)} requests got a 429 (target 0), and {len(server.refused)} were refused."
            f" All showed their new deadline within {server.now() - began:.0f} s. Meanwhile a bid took"
            f" {1000 * median(waits):.0f} ms, and at most {1000 * max(waits):.0f} ms"
        )
        await server.quiet(2)
        requests = len(server.requests)
        await server.gateway.reconnect()
        await server.quiet(5)
        print(f"A reconnection then made {len(server.requests) - requests} requests")


# A large server.


async def reports() -> None:
    events: dict[str, Callable[[Any], Any]] = {
        "/stats": lambda club: club.slash(club.ada, club.guild.channels[0], "stats"),
        "/leaderboard": lambda club: club.slash(club.ada, club.guild.channels[0], "leaderboard"),
        "a role update": lambda club: club.server.update_role(club.guild),
    }

    def hosting(games: int) -> Any:
        def fill(club: Any) -> None:
            add_finished_games(club.database.path, games, club.guild.id, club.ada.id)

        return _hosting([BID], len(events) * REPORTS, while_down=fill)

    async with hosting(MANY) as large, hosting(FEW) as small:
        for name, event in events.items():
            times: tuple[list[float], list[float]] = ([], [])
            for _ in range(REPORTS):
                for (club, channels), taken in zip((large, small), times, strict=True):
                    taken.append(await _bid(club, channels.pop(), partial(event, club)))
                    for interaction in club.server.interactions.values():
                        if interaction.message is None:
                            await club.reply(interaction)
                    await club.server.quiet(0.03)
            cost, base = map(median, times)
            print(
                f"A move during {name}, at {MANY} games against {FEW}:"
                f" {1000 * cost:.1f} / {1000 * base:.1f} ms = {cost / base:.2f} (target 1.5)"
            )


# A sleeping host.


async def freeze() -> None:
    """The tests put the process's clocks forward. This stops it for real."""
    async with _hosting([BID | {"pace": "live"}], 1) as (club, (channel,)):
        await asyncio.sleep(5)
        before = club.stored(channel)
        left = before.wait.deadline - club.server.now()
        club.bot.process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(FROZEN)
        club.bot.process.send_signal(signal.SIGCONT)
        await asyncio.sleep(10)
        after = club.stored(channel)
        woke_to = after.wait.deadline - club.server.now() + 10
        print(
            f"Stopped for {FROZEN} s with {left:.0f} s on the clock: {after.logged - before.logged} moves"
            f" were made for the player (target 0), who woke to {woke_to:.0f} s"
        )


async def memory() -> None:
    """The bot's own process, without its workers, once play at 60 tables has filled its caches."""

    def write_settings(club: Any) -> None:
        club.database.path.with_name(".env").write_text("MAGNATE_BACKUPS=off\n")

    positions = [{"game": game, "seed": seed} for game in GAMES for seed in range(3)] + [BID]
    for tables in (100, 5000):
        hosting = _hosting(positions, tables // len(positions), while_down=write_settings)
        async with hosting as (club, channels):
            for channel in Random(0).sample(channels, 60):
                for _ in range(MOVES_FOR_MEMORY):
                    await club.step(channel)
            for member, command in zip(club.members, ("play", "daily", "stats", "help"), strict=True):
                await club.reply(club.slash(member, channels[0], command))
            status = await asyncio.to_thread(Path(f"/proc/{club.bot.process.pid}/status").read_text)
            resident = int(status.split("VmRSS:")[1].split()[0]) * 1024 / 1e6
            print(f"With {len(channels)} open tables: {resident:.0f} MB (target: under 150)", flush=True)


MEASURES: dict[str, Callable[[], Any]] = {
    measure.__name__: measure for measure in (burst, distant, bid, restart, reports, freeze, memory)
}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(MEASURES):
        sys.exit(f"Choose from: {', '.join(MEASURES)}.")
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))  # For the bare bot, and the stand-in.
    for chosen in sys.argv[1:] or MEASURES:
        asyncio.run(MEASURES[chosen]())
