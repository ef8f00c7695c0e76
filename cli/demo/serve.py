"""Running the demo until it is stopped."""

import asyncio
import signal
import webbrowser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

import discord
import simcord

from bot import create_bot
from cli.demo.page import DemoPage
from cli.demo.server import DemoServer
from data.config import Operation

# A click waits for the bot to fall idle, which includes a long run of hard computers' moves.
_PATIENCE = 600


@asynccontextmanager
async def open_demo(database: Path, port: int = 0) -> AsyncIterator[DemoPage]:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    client = create_bot(database, operation=Operation())
    env = simcord.Env(client, settle_timeout=_PATIENCE)
    server = DemoServer(env, database)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(env.shutdown)
        stack.enter_context(env.time_context())
        stack.push_async_callback(client.close)
        await env.start()
        await server.show_games()
        async with (page := DemoPage(server, port)):
            yield page


async def serve_demo(database: Path, port: int, browser: bool) -> None:
    async with open_demo(database, port) as page:
        running = asyncio.create_task(page.run())
        for number in (signal.SIGINT, signal.SIGTERM):
            with suppress(NotImplementedError):  # On Windows, Ctrl-C cancels this task instead.
                asyncio.get_running_loop().add_signal_handler(number, running.cancel)
        print(f"The demo is at {page.url}", flush=True)
        print("Ctrl-C stops it.", flush=True)
        if browser:
            await asyncio.to_thread(webbrowser.open, page.url)
        with suppress(asyncio.CancelledError):
            await running
