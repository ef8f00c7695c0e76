"""Whole games and a tournament by `magnate run`, over HTTP and the gateway, against the stand-in for Discord.

Each game is played in a server, in a direct message and in a group chat.
Members play as easy computers advise, and now and then open a private page. It fails if any request is
refused or breaks Discord's OpenAPI file, or if the bot logs a warning.
"""

import asyncio
import re
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import typer
from discord import Permissions

from benchmarks.api_spec import ApiSpec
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


async def _play_out(club: Any, channel: Any) -> None:
    await club.shown(channel)
    while club.stored(channel).status == "playing":
        if club.rng.randrange(LOOKS_EVERY) == 0:
            await _look_at_a_page(club, channel)
        await club.step(channel)
    assert "Final scores" in text(club.table(channel))


async def _game(game: str, humans: int, place: str, club: Any) -> None:
    places = {
        "server": club.new_channel,
        "group": club.new_group,
        "direct": partial(club.new_direct, club.ada),
    }
    channel = places[place]()
    await club.start_game(channel, game, humans, computers=4 - humans)
    await _play_out(club, channel)


async def _tournament(club: Any) -> None:
    """Seven entrants play two rounds and a final."""
    server, channel = club.server, club.new_channel()
    entrants = [*club.members, *(server.add_member(club.guild, f"Guest {at}") for at in range(3))]
    moderator = server.add_member(club.guild, "Mo", permissions=Permissions.all().value)
    club.slash(moderator, channel, "tournament create", name="Cup", game="rusty", rounds=2, final=True)
    sign_up = await server.until(lambda: club.table(channel))
    for member in entrants:
        club.press(member, sign_up, "[do,tournament-join")
    await server.until(lambda: f"Entrants: {len(entrants)}" in text(sign_up))
    club.press(moderator, sign_up, "[do,tournament-start")

    def threads() -> list[Any]:
        return [each for each in club.guild.channels if each.parent is channel and club.table(each)]

    for played in range(5):
        await _play_out(club, (await server.until(lambda at=played: threads()[at:]))[0])
    await server.until(lambda: any(post.content for post in channel.messages.values()))  # The winner.
    for command in ("tournament standings", "tournament export", "stats", "leaderboard"):
        await club.reply(club.slash(moderator, channel, command))


async def _passes(title: str, play: Callable[[Any], Awaitable[None]], spec: ApiSpec | None) -> bool:
    with TemporaryDirectory() as folder:
        async with open_wire_club(Path(folder)) as club:
            await club.start_bot()
            await play(club)
            await club.server.quiet()
    requests, clicks, refused = club.server.requests, len(club.server.interactions), club.server.refused
    broken = [fault for each in requests if spec and (fault := spec.fault(each.method, each.path, each.body))]
    print(
        f"{title}: {clicks} clicks, {len(requests)} requests"
        f" ({len(requests) / clicks:.2f} a click, {sum(not each.by_token for each in requests)} paced),"
        f" {sum(len(each.files) for each in requests)} pictures, {len(refused)} refused"
        + (f", {len(broken)} against the OpenAPI file" if spec else ""),
        flush=True,
    )
    faults = [
        *refused,
        *sorted(set(broken)),
        *(line for line in club.bot.log.splitlines() if "WARNING" in line),
    ]
    for fault in faults:
        print(f"  {fault}")
    return not faults


def main(
    spec: Annotated[
        Path | None, typer.Option(exists=True, help="Discord's openapi.json, to check each request against.")
    ] = None,
    only: Annotated[
        str, typer.Option(help="A pattern that picks games by title, such as direct|group.")
    ] = "",
) -> None:
    plays: dict[str, Callable[[Any], Awaitable[None]]] = {
        f"{game}, {place}, {humans} human": partial(_game, game, humans, place)
        for game in GAMES
        for place, humans in (("server", 4), ("server", 1), ("direct", 1), ("group", 2))
    }
    plays["A tournament"] = _tournament
    checker = ApiSpec(spec) if spec else None
    passed = [
        asyncio.run(_passes(title, play, checker)) for title, play in plays.items() if re.search(only, title)
    ]
    if not all(passed):
        sys.exit("Not every game was played without a fault.")


if __name__ == "__main__":
    typer.run(main)
