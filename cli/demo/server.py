"""The demo's simulated Discord server: its members, channel, threads and clock."""

import sqlite3
from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, cast

import simcord
from simcord.builders import ChannelHandle

from data.sqlite.database import UnusableDatabase, connect, known_schema_of
from engine.table.model import UNFINISHED

PLAYERS = ("Ada", "Bo", "Cy", "Di")
FRENCH_PLAYER = "Émilie"
TOPIC = f"“Viewing as” changes who you are. {FRENCH_PLAYER} uses Discord in French. Type / for the commands."
FIRST_GAME = "industria"
# The simulator numbers things in the order made, and stored games name their server, channel and players.
# So this many numbers are skipped, and the order in which those are made must not change.
_SKIPPED_IDS = 6


def _stored_games(database: Path) -> list[tuple[int, int, int, str]]:
    """Each stored game's server, channel, number and status, from a file of any version."""
    try:
        with connect(database) as stored:
            if not known_schema_of(stored, database):
                return []
            return stored.execute("SELECT guild, channel, id, status FROM tables ORDER BY id").fetchall()
    except sqlite3.Error as error:
        raise UnusableDatabase(f"{database} cannot be opened: {error}") from error


def _forget_tournament_messages(database: Path, guild: int) -> None:
    """The simulator keeps no messages between runs. The bot posts a tournament anew if it knows of none."""
    with connect(database) as stored:
        if stored.execute("SELECT 1 FROM sqlite_master WHERE name = 'tournaments'").fetchone():
            stored.execute(
                "UPDATE tournaments SET due = 0, posting = json_remove(posting, '$.message', '$.shown')"
                " WHERE guild = ? AND status != 'cancelled' AND json_valid(posting)",
                (guild,),
            )


class DemoServer:
    """The simulated server. Make it before the bot logs in, or the bot misses its games' threads."""

    def __init__(self, env: simcord.Env, database: Path) -> None:
        self.env, backend = env, env.backend
        backend.bot_user.name = "Magnate"
        for _ in range(_SKIPPED_IDS):
            backend.snowflake()
        users = [env.create_user(name) for name in PLAYERS]
        self.guild = env.create_guild("Magnate demo", owner=users[0])
        self.channel = self.guild.create_text_channel("table", topic=TOPIC)
        self._french = env.create_user(FRENCH_PLAYER)
        role = self.guild.create_role("Players")
        self.members = [self.guild.add_member(user, roles=[role]) for user in (*users, self._french)]
        self.keep_time()
        self._with_games = self._restore_threads(database)
        _forget_tournament_messages(database, self.guild.id)
        backend.subscribers.append(self._add_locale)

    def _restore_threads(self, database: Path) -> set[int]:
        """Make the threads of stored games again. Returns every place that holds an unfinished game."""
        games = _stored_games(database)
        if any(guild != self.guild.id for guild, *_ in games):
            raise UnusableDatabase(
                f"{database} holds a real server's games, which the demo would delete. Name another file."
            )
        unfinished = {channel: number for _, channel, number, status in games if status in UNFINISHED}
        backend = self.env.backend
        for channel, number in unfinished.items():
            if channel != self.channel.id:
                # A thread that starts from a message takes its id.
                backend.create_thread(
                    self.channel.id,
                    f"Game {number}",
                    backend.bot_user.id,
                    message_id=channel,
                    broadcast=False,
                )
        return set(unfinished)

    def locale(self, user: int) -> str:
        return "fr" if user == self._french.id else "en-US"

    def _add_locale(self, event: str, payload: Mapping[str, Any]) -> None:
        """Put each member's language into their interactions, before the bot sees them."""
        if event == "INTERACTION_CREATE":
            cast(dict[str, Any], payload)["locale"] = self.locale(int(payload["member"]["user"]["id"]))

    def keep_time(self) -> None:
        """Move the simulator's clock, which never runs by itself, up to the real time."""
        self.env.backend.advance_clock(max(0, (datetime.now(UTC) - self.env.now()).total_seconds()))

    def channels(self) -> dict[int, ChannelHandle]:
        """The channel and its threads."""
        return {
            channel.id: ChannelHandle(self.env, self.guild, channel)
            for channel in self.env.backend.channels.values()
            if channel.guild_id == self.guild.id
        }

    async def show_games(self) -> None:
        """Post each stored game again. If the channel has none, open a lobby."""
        host = self.members[0]
        await self.env.settle()
        for channel in self._with_games:
            await host.slash(self.channels()[channel], "game board")
        if self.channel.id not in self._with_games:
            await host.slash(self.channel, "game start", game=FIRST_GAME)
