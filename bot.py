"""Magnate's Discord client. `python bot.py` runs it, as does `magnate run`."""

import asyncio
import logging
import os
import signal
import sys
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path
from textwrap import shorten
from typing import Any

import aiohttp
import discord
from discord.ext import commands

from cogs.discord_errors import DISCORD_FAILURES, wait_asked
from cogs.dispatch.tree import Tree
from cogs.features import cogs_for
from cogs.logins import wait_to_identify, wait_to_start
from cogs.places import invite_link
from cogs.publishing.pacing import PacedConnector
from cogs.publishing.rate_limits import RateLimits
from cogs.services import Limits, Services
from data.config import TOKEN_STEPS, BadEnvironment, Operation, read_configuration
from data.sqlite.database import UnusableDatabase
from data.sqlite.locks import claim_shards

__all__ = ["Limits", "create_bot"]

log = logging.getLogger("magnate")

CERTIFICATE_STEPS = """
On macOS, open the Python folder in Applications and run "Install Certificates.command".
Elsewhere, install the system's ca-certificates package, and check the clock.
Behind a proxy that inspects traffic, set SSL_CERT_FILE to a file with its certificate."""
LONGEST_RETRY = 120


class Bot(commands.AutoShardedBot):
    tree: Tree

    def __init__(
        self,
        database: Path,
        limits: Limits,
        search_iterations: int | None,
        operation: Operation,
        seed: int | None,
        **shards: Any,
    ) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            # None is privileged. Messages are counted, to tell when chat has buried a table, and one
            # that is meant for the bot gets the greeting. Discord withholds the text of all others.
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            **shards,
        )
        self.services = Services(self, database, limits, search_iterations, operation, seed)
        self._rate_limits = RateLimits()
        if operation.http:
            self.http.http_trace = self.services.metrics.http_trace()

    async def login(self, token: str) -> None:
        await self.services.open()
        # Each attempt opens a session, and a connector can be made only once the event loop runs.
        await self.http.close()
        self.http.connector = PacedConnector(self.services.pacer, self._rate_limits)
        await super().login(token)

    async def connect(self, *, reconnect: bool = True) -> None:
        await wait_to_start(self)
        await super().connect(reconnect=reconnect)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await super().before_identify_hook(shard_id, initial=initial)
        if not initial:  # `connect` has just asked.
            await wait_to_identify(self)

    async def setup_hook(self) -> None:
        for cog in cogs_for(self.services):
            await self.add_cog(cog)
        await self.tree.sync_if_changed(self.services.settings, self.services.views.links)
        assert self.application_id is not None
        invite = invite_link(self.application_id)
        log.info("Games are kept in %s. Invite the bot with %s", self.services.database.path, invite)

    async def process_commands(self, message: discord.Message, /) -> None:
        """Ignore discord.py's prefix commands, since the bot has only slash commands."""

    async def close(self) -> None:
        await self.services.close()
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
    operation: Operation | None = None,
    seed: int | None = None,
) -> Bot:
    """Make the bot's Discord client. It touches neither the network nor the database until it logs in.

    With `search_iterations`, hard and expert computers search with that fixed effort, and ignore the clock.
    Without `operation`, backups, monitoring and the privacy link follow the process's environment. A `seed`
    is for tests: it makes every deal, draw and computer's choice start from the same randomness.
    """
    ids = None if shard_ids is None else list(shard_ids)
    path = Path(database)
    operation = operation or Operation.read(os.environ, path)
    return Bot(
        path, limits or Limits(), search_iterations, operation, seed, shard_count=shard_count, shard_ids=ids
    )


async def _retry(step: Callable[[], Awaitable[None]]) -> None:
    """Repeat a step of logging in for as long as the network or Discord fails."""
    wait = 1
    while True:
        try:
            return await step()
        except aiohttp.ClientConnectorCertificateError:
            raise
        except (*DISCORD_FAILURES, discord.GatewayNotFound) as raised:
            error = raised.__cause__ if isinstance(raised, discord.GatewayNotFound) else raised
            if isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429:
                raise
            wait = min(2 * wait, LONGEST_RETRY)
            cause = shorten(str(error), 200) or type(error).__name__  # A 5xx may be a whole web page.
            seconds = max(wait, wait_asked(error))
            log.warning("Discord could not be reached (%s). Trying again in %d s.", cause, seconds)
            await asyncio.sleep(seconds)


async def _start(client: Bot, token: str) -> None:
    await _retry(lambda: client.login(token))
    await _retry(client.connect)


async def serve(client: Bot, token: str) -> None:
    """Run until SIGTERM or Ctrl-C, and then close cleanly."""
    serving = asyncio.create_task(_start(client, token))
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # On Windows, Ctrl-C cancels this task instead.
            asyncio.get_running_loop().add_signal_handler(number, serving.cancel)
    try:
        with suppress(asyncio.CancelledError):
            await serving
    finally:
        await client.close()


def main() -> None:
    discord.utils.setup_logging()
    try:
        # Finding a .env file's encoding loads 25 MB, which this process would keep for as long as it ran.
        with ProcessPoolExecutor(1) as reader:
            settings = reader.submit(read_configuration).result()
        settings.require_token()
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        with claim_shards(settings.database, settings.shard_count, settings.shard_ids):
            client = create_bot(
                settings.database,
                shard_count=settings.shard_count,
                shard_ids=settings.shard_ids,
                operation=settings.operation,
            )
            asyncio.run(serve(client, settings.token))
    except discord.LoginFailure:
        sys.exit(f"Discord refused DISCORD_TOKEN. To get a new one:{TOKEN_STEPS}")
    except discord.ConnectionClosed as error:
        sys.exit(f"Discord closed the connection with code {error.code}. Check the token and the shards.")
    except aiohttp.ClientConnectorCertificateError as error:
        sys.exit(f"Discord's certificate could not be verified: {error.certificate_error}{CERTIFICATE_STEPS}")
    except (discord.HTTPException, discord.GatewayNotFound) as error:
        sys.exit(f"Discord refused the login: {error}")
    except (BadEnvironment, UnusableDatabase) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
