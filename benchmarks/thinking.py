"""How long hard computers keep a table waiting, through the real bot and by the clock."""

import asyncio
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import discord

from cogs.computers.search_pool import SECONDS_A_DECISION, SECONDS_A_TURN
from engine.games import GAMES
from engine.table.session import TableSession
from tests.support.club import open_club

ROUNDS = 5


async def _measure(game: str, database: Path) -> None:
    decisions: list[float] = []
    turns: dict[int, float] = defaultdict(float)
    async with open_club(database, search_iterations=None) as club:
        think, awaited, turn = club.services.turns._choose, None, 0

        async def timed(session: TableSession, seat: int, seconds: float) -> Any:
            nonlocal awaited, turn
            turn += awaited != (session.game.round, session.game.awaited)
            awaited, began = (session.game.round, session.game.awaited), perf_counter()
            actions = await think(session, seat, seconds)
            decisions.append(perf_counter() - began)
            turns[turn] += decisions[-1]
            return actions

        club.services.turns._choose = timed
        await club.slash(club.ada, "game start", game=game)
        await club.choose(club.ada, "All computers: hard")
        await club.press(club.ada, "Start")
        await club.play_until(lambda session: session.game.round > ROUNDS or session.game.awaited is None)
    first, middle, longest = (
        seconds / SECONDS_A_DECISION for seconds in (decisions[0], median(decisions), max(decisions[1:]))
    )
    turn_share = max(turns.values()) / SECONDS_A_TURN
    print(f"| {game} | {len(decisions)} | {first:.2f} | {middle:.2f} | {longest:.2f} | {turn_share:.2f} |")


if __name__ == "__main__":
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    print(f"Shares of the budgets: {SECONDS_A_DECISION:g} s a decision and {SECONDS_A_TURN:g} s a turn.")
    print("| Game | Decisions | First | Median | Longest later | Longest turn |\n|---|---|---|---|---|---|")
    for name in GAMES:
        with TemporaryDirectory() as scratch:
            asyncio.run(_measure(name, Path(scratch) / "thinking.db"))
