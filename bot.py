"""Magnate's Discord client. `python bot.py` runs it, as does `magnate run`."""

import asyncio
import logging
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import aiohttp
import discord
from discord.ext import commands

from cogs.game import GameCommands
from cogs.house import House, Limits
from cogs.members import MemberCommands
from cogs.router import Router
from cogs.settings import SettingsCommands
from cogs.tree import Tree
from cogs.upkeep import Upkeep
from data.database import UnusableDatabase, migrate
from data.environment import BadEnvironment, read_configuration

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
        settings = read_configuration()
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
