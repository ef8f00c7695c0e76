"""Magnate's Discord client. `python bot.py` runs it, as does `magnate run`."""

import asyncio
import logging
import os
import signal
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import aiohttp
import discord
from discord.ext import commands
from platformdirs import user_data_path

from cogs.game import GameCommands
from cogs.house import House, Limits
from cogs.members import MemberCommands
from cogs.router import Router
from cogs.settings import SettingsCommands
from cogs.tree import Tree
from cogs.upkeep import Upkeep
from data.database import UnusableDatabase, migrate
from data.environment import BadEnvironment, read_environment

__all__ = ["Limits", "create_bot"]

log = logging.getLogger("magnate")

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    send_messages_in_threads=True,
    create_public_threads=True,
)
TOKEN_STEPS = """
  1. Open https://discord.com/developers/applications and create an application.
  2. On its Bot page, press Reset Token and copy the token.
  3. Put DISCORD_TOKEN=<the token> in a file named .env in this folder, or in the environment.
To try Magnate without Discord, run `make demo` or `magnate demo`."""


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    database: Path
    shard_count: int | None  # With None, Discord chooses.
    shard_ids: tuple[int, ...] | None

    @classmethod
    def read(cls, environment: Mapping[str, str]) -> "Settings":
        def numbers(name: str) -> tuple[int, ...]:
            words = environment.get(name, "").replace(",", " ").split()
            if not all(word.isdecimal() for word in words):
                raise BadEnvironment(f"{name} must hold whole numbers, but it is {environment[name]!r}.")
            return tuple(map(int, words))

        count, ids = numbers("SHARD_COUNT"), numbers("SHARD_IDS")
        if len(count) > 1 or count == (0,):
            raise BadEnvironment("SHARD_COUNT must be one number, 1 or more.")
        if ids and not (count and max(ids) < count[0] and len(set(ids)) == len(ids)):
            raise BadEnvironment(
                "SHARD_IDS needs SHARD_COUNT, and different ids from 0 to one less than that."
            )
        database = environment.get("MAGNATE_DB") or user_data_path("magnate", appauthor=False) / "magnate.db"
        token = environment.get("DISCORD_TOKEN", "").removeprefix("Bot ").strip()
        return cls(token, Path(database).expanduser(), count[0] if count else None, ids or None)


class Bot(commands.AutoShardedBot):
    tree: Tree

    def __init__(self, database: Path, limits: Limits, search_iterations: int | None, **shards: Any) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            # Neither is privileged. Messages are only counted, to tell when chat has buried a table.
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            **shards,
        )
        self.house = House(self, database, limits, search_iterations)

    async def setup_hook(self) -> None:
        await self.house.open()
        for cog in (Router, GameCommands, MemberCommands, SettingsCommands, Upkeep):
            await self.add_cog(cog(self.house))
        await self.tree.sync_if_changed(self.house.settings)
        assert self.application_id is not None
        invite = discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)
        log.info("Games are kept in %s. Invite the bot with %s", self.house.database.path, invite)

    async def process_commands(self, message: discord.Message, /) -> None:
        """There are only slash commands."""

    async def close(self) -> None:
        await self.house.close()
        if self.user is not None:
            await super().close()
        else:
            await self.http.close()  # discord.py cannot close the shards of a client that never logged in.


def create_bot(
    database: Path,
    *,
    shard_count: int | None = 1,
    shard_ids: Sequence[int] | None = None,
    limits: Limits | None = None,
    search_iterations: int | None = None,
) -> Bot:
    """The ready client. It touches neither the network nor the database until it logs in.

    With `search_iterations`, hard computers imagine that many games a decision instead of using the clock.
    """
    ids = None if shard_ids is None else list(shard_ids)
    return Bot(Path(database), limits or Limits(), search_iterations, shard_count=shard_count, shard_ids=ids)


async def serve(client: Bot, token: str) -> None:
    """Run until SIGTERM or Ctrl-C, and then close cleanly."""
    serving = asyncio.create_task(client.start(token))
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # On Windows, Ctrl-C cancels this task instead.
            asyncio.get_running_loop().add_signal_handler(number, serving.cancel)
    try:
        with suppress(asyncio.CancelledError):
            await serving
    finally:
        await client.close()


def main() -> None:
    try:
        settings = Settings.read(read_environment(Path(".env"), os.environ))
        if not settings.token:
            sys.exit(f"DISCORD_TOKEN is not set. To get one:{TOKEN_STEPS}")
        if not settings.token.isascii() or len(settings.token.split()) > 1:
            sys.exit(f"DISCORD_TOKEN holds spaces or characters that no token has. To get one:{TOKEN_STEPS}")
        migrate(settings.database)
        discord.utils.setup_logging()
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        client = create_bot(settings.database, shard_count=settings.shard_count, shard_ids=settings.shard_ids)
        asyncio.run(serve(client, settings.token))
    except discord.LoginFailure:
        sys.exit(f"Discord refused DISCORD_TOKEN. To get a new one:{TOKEN_STEPS}")
    except discord.ConnectionClosed as error:
        sys.exit(f"Discord closed the connection with code {error.code}. Check the token and the shards.")
    except (aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound) as error:
        sys.exit(f"Discord could not be reached: {error}")
    except (BadEnvironment, UnusableDatabase) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
