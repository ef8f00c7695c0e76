"""Stopping the flow of events from Discord, so that nothing is left to use the database once it is closed."""

import asyncio
from typing import Any

import discord

# How discord.py names the tasks in which it runs listeners and commands.
_HANDLER_NAMES = ("discord.py: on_", "CommandTree-invoker")


async def stop_listening(client: discord.AutoShardedClient) -> None:
    """Close the gateway. Requests over HTTP still work, so what has begun can be answered and shown."""
    await asyncio.gather(*(shard.disconnect() for shard in client.shards.values()))


def _handlers() -> set[asyncio.Task[Any]]:
    others = asyncio.all_tasks() - {asyncio.current_task()}
    return {task for task in others if task.get_name().startswith(_HANDLER_NAMES)}


async def wait_for_handlers(seconds: float) -> None:
    """Give the clicks, commands and events that are being handled some time to finish."""
    if handlers := _handlers():
        await asyncio.wait(handlers, timeout=seconds)


async def cancel_handlers() -> None:
    handlers = _handlers()
    for handler in handlers:
        handler.cancel()
    await asyncio.gather(*handlers, return_exceptions=True)
