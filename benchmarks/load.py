"""What a click costs through the real bot, against the simulator. Figures are ratios within one run.

python -m benchmarks.load [burst] [bid] [growth] [requests] [memory]
"""

import asyncio
import gc
import sys
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import aiosqlite
import discord
import simcord

from engine.games import GAMES
from engine.table.session import TableSession
from tests.support.club import open_club
from tests.support.shortcut import play_out, skip

TABLES, WAVES = 100, 10
BLOCKS, BLOCK = 8, 15
ACKNOWLEDGE_WITHIN = 3.0
STORED, FINISHED = 10_000, 1000


async def _timed(click: Awaitable[object]) -> float:
    began = perf_counter()
    await click
    return perf_counter() - began


async def burst(folder: Path) -> None:
    """All tables click in one instant. In every other wave, half of them do so while the rest are drawn."""
    async with open_club(folder / "burst.db") as club:
        channels = [await club.new_channel(f"table-{at}") for at in range(TABLES)]
        for at, channel in enumerate(channels):
            await club.start(list(GAMES)[at % len(GAMES)], humans=4, channel=channel)
        sent: dict[str, float] = {}
        delays: list[float] = []

        def heard(route: Any) -> None:
            if route.url.endswith("/callback"):
                delays.append(perf_counter() - sent.pop(str(route.webhook_id)))

        club.hooks.on_request = heard
        for wave in range(WAVES):
            with club.hooks.held() as queue:
                for channel in channels:
                    await club.step(channel)
            began = perf_counter()
            for at, click in enumerate(queue):
                # The time runs from when the click is due, even if the event loop is too busy to take it.
                late = 0.3 if wave % 2 and at % 2 else 0
                sent[click["id"]] = began + late
                asyncio.get_running_loop().call_later(
                    late, club.env.backend.emit, "INTERACTION_CREATE", click
                )
            await asyncio.sleep(0.4)
            await club.env.settle()
        stored = sum(
            [sum(entry.cause == "click" for entry in await club.log(channel)) for channel in channels]
        )
    worst = quantiles(delays, n=100)[98]
    print(f"Burst: {len(delays)} clicks answered, {stored} stored. Median {1000 * median(delays):.0f} ms,")
    print(f"  99th percentile {1000 * worst:.0f} ms: {worst / ACKNOWLEDGE_WITHIN:.3f} of 3 s (target 0.167)")


def _may_bid(session: TableSession, after: int) -> bool:
    """A bid now is followed by another player's, so it changes text only."""
    state = session.game.view(None).state  # type: ignore[attr-defined]
    following = (state.turn + 1) % len(state.cash)
    asked = state.step == "bid" and following != state.auctioneer
    return bool(
        session.table.logged >= after
        and asked
        and min(state.cash[state.turn], state.cash[following]) > state.bid + 1
    )


async def _bids(path: Path, after: int, shown: list[discord.Message] | None = None) -> list[float]:
    """The times of one bid at each of some new tables, soon after move `after`."""
    times = []
    async with open_club(path) as club:
        for _ in range(BLOCK):
            await club.start(humans=4)
            await skip(club, lambda at: _may_bid(at, after) or at.table.logged > after + 30)
            if _may_bid(await club.session(), after):
                bidder, control, table = await club.awaited(), club.meaning("[play,[[bid"), club.table()
                times.append(await _timed(club.use(bidder, control, table)))
                if shown is not None:
                    shown.append(club.table().message)
            await club.services.tables.delete_channel(club.channel.id)
    return times


async def _bare_clicks(path: Path, copying: Sequence[discord.Message | None]) -> list[float]:
    """Only a defer, a commit and an edit. The message is a copy of a table, or one line."""
    client = discord.Client(intents=discord.Intents(guilds=True, guild_messages=True), max_messages=None)
    times = []
    async with aiosqlite.connect(path) as database:
        await database.executescript("PRAGMA journal_mode = WAL; CREATE TABLE IF NOT EXISTS bids (id)")

        @client.event
        async def on_interaction(interaction: discord.Interaction) -> None:
            await interaction.response.defer()
            await database.execute("INSERT INTO bids VALUES (?)", (interaction.id,))
            await database.commit()
            await interaction.edit_original_response(view=view)

        async with simcord.run(client) as env:
            guild = env.create_guild()
            channel, member = guild.create_text_channel("bare"), guild.add_member(env.create_user("Ada"))
            for table in copying:
                view = discord.ui.LayoutView()
                if table is None:
                    view.add_item(discord.ui.TextDisplay("Top bid: 3"))
                    view.add_item(discord.ui.ActionRow(discord.ui.Button(label="Pass", custom_id="pass")))
                else:
                    view = view.from_message(table)
                view.stop()
                message = await client.get_partial_messageable(channel.id).send(view=view)
                times.append(await _timed(member.click(message, label="Pass")))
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


async def bid(folder: Path) -> None:
    """The simulator's own work grows with a message's size, so there are two bare bots."""
    shown: list[discord.Message] = []
    ours, same, least = await _medians(
        lambda: _bids(folder / "bid.db", 100, shown),
        lambda: _bare_clicks(folder / "bare.db", shown[-BLOCK:]),
        lambda: _bare_clicks(folder / "bare.db", [None] * BLOCK),
    )
    _report("A bid against a bare click on the same message", ours, same, 3)
    _report("A bid against a bare click on a one-line message", ours, least, 3)


async def _fill(path: Path, games: int) -> None:
    """Copies of one finished game, with its whole log."""
    async with open_club(path) as club:
        await club.start(humans=4)
        await play_out(club)
        async with club.services.database.transaction() as database:
            for _ in range(games - 1):
                copy = await database.insert(
                    "INSERT INTO tables SELECT NULL, guild, 0, host, status, cards, format, revision, due,"
                    " post_due, posting, snapshot FROM tables WHERE id = 1"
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


async def requests(folder: Path) -> None:
    for game in GAMES:
        for humans in (4, 1):
            async with open_club(folder / f"{game}-{humans}.db") as club:
                await club.start(game, humans=humans, computers=4 - humans)
                before = len(club.env.http_requests)
                await club.finish()
                made = club.env.http_requests[before:]
                kinds = Counter(
                    "channel" if request.path.startswith("/channels") else "token" for request in made
                )
                clicks = sum(request.path.endswith("/callback") for request in made)
                print(
                    f"{game}, {humans} human: {len(await club.log())} moves, {clicks} clicks,"
                    f" {len(made)} requests ({len(made) / clicks:.2f} a click,"
                    f" {kinds['channel']} by channel), {len(club.hooks.uploads)} pictures"
                )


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


MEASURES = {measure.__name__: measure for measure in (burst, bid, growth, requests, memory)}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(MEASURES):
        sys.exit(f"Choose from: {', '.join(MEASURES)}.")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    for name in sys.argv[1:] or MEASURES:
        with TemporaryDirectory() as scratch:
            asyncio.run(MEASURES[name](Path(scratch)))
