"""The demo's simulated Discord server: its members, channel, threads, direct messages and clock."""

import sqlite3
from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple, cast

import simcord
from simcord.actors import MemberActor
from simcord.builders import ChannelHandle, UserHandle

from bot import Bot
from cogs.welcome.greeting import Greeter
from data.sqlite.database import UnusableDatabase, connect, known_schema_of
from engine.table.model import UNFINISHED
from engine.table.places import NO_CHANNEL, NO_SERVER

PLAYERS = ("Ada", "Bo", "Cy", "Di")
FRENCH_PLAYER = "Émilie"
TOPIC = f"“Viewing as” changes who you are. {FRENCH_PLAYER} uses Discord in French. Type / for the commands."
# The simulator numbers things in the order made, and stored games name their server, channel and players.
# So this many numbers are skipped, and the order in which those are made must not change.
_SKIPPED_IDS = 6


class _StoredGame(NamedTuple):
    guild: int
    channel: int
    id: int
    status: str


def _stored_games(database: Path) -> tuple[list[_StoredGame], set[int]]:
    """The games in a file of any version, and the users who have a part in them."""
    try:
        with connect(database) as stored:
            if not known_schema_of(stored, database):
                return [], set()
            games = stored.execute("SELECT guild, channel, id, status FROM tables ORDER BY id").fetchall()
            users = stored.execute("SELECT DISTINCT user FROM members").fetchall()
    except sqlite3.Error as error:
        raise UnusableDatabase(f"{database} cannot be opened: {error}") from error
    return list(map(_StoredGame._make, games)), {user for (user,) in users}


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
        self.direct_channels = {member.id: member.user.dm_channel for member in self.members}  # By user.
        self.keep_time()
        self._with_games = self._restore_threads(database)
        _forget_tournament_messages(database, self.guild.id)
        backend.subscribers.append(self._add_locale)

    def _restore_threads(self, database: Path) -> set[int]:
        """Make the threads of stored games again. Returns every channel that holds an unfinished game."""
        games, users = _stored_games(database)
        if {game.guild for game in games} - {self.guild.id, NO_SERVER} or users - set(self.direct_channels):
            raise UnusableDatabase(
                f"{database} holds a real bot's games, which the demo could damage. Name another file."
            )
        unfinished = {game.channel: game.id for game in games if game.status in UNFINISHED}
        unfinished.pop(NO_CHANNEL, None)  # A private page is opened again from `/play`.
        backend = self.env.backend
        for channel, number in unfinished.items():
            if channel not in backend.channels:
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
            user = payload.get("member", payload)["user"]
            cast(dict[str, Any], payload)["locale"] = self.locale(int(user["id"]))

    def keep_time(self) -> None:
        """Move the simulator's clock, which never runs by itself, up to the real time."""
        self.env.backend.advance_clock(max(0, (datetime.now(UTC) - self.env.now()).total_seconds()))

    def channels(self, user: int) -> dict[int, ChannelHandle]:
        """Where a member can go, by id: the channel, its threads, and their direct messages with the bot."""
        in_server = {
            channel.id: ChannelHandle(self.env, self.guild, channel)
            for channel in self.env.backend.channels.values()
            if channel.guild_id == self.guild.id
        }
        return in_server | {self.direct_channels[user].id: self.direct_channels[user]}

    def actor(self, user: int, channel: ChannelHandle) -> MemberActor | UserHandle:
        """A member as the simulator wants them in this channel. In a direct message they are only a user."""
        member = next(member for member in self.members if member.id == user)
        return member if channel.guild else member.user

    async def show_games(self) -> None:
        """Have the bot greet the server as if it had just joined, and post each stored game again."""
        await self.env.settle()
        bot = cast(Bot, self.env.bot)
        await cast(Greeter, bot.get_cog("Greeter")).on_guild_join(bot.guilds[0])
        await self.env.settle()
        host = self.members[0]
        for channel in self.channels(host.id).values():
            if channel.guild and channel.id in self._with_games:
                await host.slash(channel, "game board")
        for member in self.members:
            if self.direct_channels[member.id].id in self._with_games:
                await member.user.slash("game board")
