"""Staying within the logins that Discord allows a bot in a day. Past them, it resets the token.

Discord does the counting, so this holds over restarts, shards and processes, under any supervisor.
"""

import asyncio
import logging

import discord

log = logging.getLogger(__name__)

RESERVE = 20  # Never used, in case several processes ask at the same moment.


async def wait_to_start(client: discord.AutoShardedClient) -> None:
    """Delay a start once half of the day's logins are gone, so that the rest last the whole day."""
    while True:
        # One request gives both. discord.py would otherwise ask again for the number of shards.
        recommended, _, counts = await client.http.get_bot_gateway()
        limits = discord.SessionStartLimits(**counts)
        client.shard_count = client.shard_count or recommended
        if limits.remaining > limits.total / 2:
            return
        starts_left = (limits.remaining - RESERVE) // client.shard_count
        await _wait(limits, max(1, starts_left))
        if starts_left > 0:
            return


async def wait_to_identify(client: discord.AutoShardedClient) -> None:
    """Delay a running bot's new session in the same way, in case Discord keeps ending them."""
    while (limits := await client.fetch_session_start_limits()).remaining <= RESERVE:
        await _wait(limits, 1)


async def _wait(limits: discord.SessionStartLimits, parts: int) -> None:
    seconds = max(1, limits.reset_after / 1000 / parts)
    log.warning(
        "Only %d of the day's %d logins are left, so the next waits for %d s. Has the bot been crashing?",
        limits.remaining,
        limits.total,
        seconds,
    )
    await asyncio.sleep(seconds)
