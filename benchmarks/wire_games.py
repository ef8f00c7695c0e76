"""Whole games by `magnate run`, over HTTP and the gateway, against the stand-in for Discord.

python -m benchmarks.wire_games [GAME...]

Members play as easy computers advise, and now and then open a private page. It fails if any request is
refused, or if the bot logs a warning.
"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from engine.games import GAMES
from tests.support.discord_server import client
from tests.support.reading import controls, text
from tests.support.wire_club import open_wire_club

PAGES = ("[do,seat", "[do,help", "[do,board", "[do,hint", "[open")
LOOKS_EVERY = 5


async def _look_at_a_page(club: Any, channel: Any) -> None:
    table = club.table(channel)
    pages = [control for control in controls(table) if control.meaning.startswith(PAGES)]
    if member := club.awaited(channel):
        await club.reply(client.use(club.server, member, table, club.rng.choice(pages)))


async def play(folder: Path, game: str, humans: int) -> bool:
    async with open_wire_club(folder) as club:
        await club.start_bot()
        channel, server = club.new_channel(), club.server
        await club.start_game(channel, game, humans, computers=4 - humans)
        while club.stored(channel).status == "playing":
            if club.rng.randrange(LOOKS_EVERY) == 0:
                await _look_at_a_page(club, channel)
            await club.step(channel)
        await server.quiet()
        finished, moves = "Final scores" in text(club.table(channel)), club.stored(channel).logged
    requests, clicks = server.requests, len(server.interactions)
    print(
        f"{game}, {humans} human: {moves} moves, {clicks} clicks, {len(requests)} requests"
        f" ({len(requests) / clicks:.2f} a click, {sum(not each.by_token for each in requests)} paced),"
        f" {sum(len(each.files) for each in requests)} pictures, {len(server.refused)} refused",
        flush=True,
    )
    warnings = [line for line in club.bot.log.splitlines() if "WARNING" in line]
    for fault in (*server.refused, *warnings):
        print(f"  {fault}")
    return finished and not server.refused and not warnings


if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(GAMES):
        sys.exit(f"Choose from: {', '.join(GAMES)}.")
    passed = []
    for name in sys.argv[1:] or GAMES:
        for people in (4, 1):
            with TemporaryDirectory() as scratch:
                passed.append(asyncio.run(play(Path(scratch), name, people)))
    sys.exit(0 if all(passed) else "Not every game reached its final scores without a fault.")
