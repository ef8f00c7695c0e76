"""The real bot in simcord's browser page, on loopback."""

import asyncio
import signal
import webbrowser
from contextlib import suppress
from pathlib import Path
from time import perf_counter

import discord
import simcord
from simcord.preview import Preview

from bot import create_bot
from cogs.timer import Timer
from data.environment import Operation

PLAYERS = ("Ada", "Bo", "Cy", "Di")
# The page waits for the bot to fall idle, which includes a long run of hard computers' moves.
_PATIENCE = 120
_TICK = 1


async def serve_demo(database: Path, port: int, browser: bool) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    client = create_bot(database, operation=Operation())
    async with simcord.run(client, settle_timeout=_PATIENCE) as env:
        try:
            env.backend.edit_bot_profile("Magnate")
            users = [env.create_user(name) for name in PLAYERS]
            guild = env.create_guild("Magnate demo", owner=users[0])
            channel = guild.create_text_channel("table")
            members = [guild.add_member(user) for user in users]
            await env.settle()
            async with env.preview(channel, viewers=members, layout="channel", port=port) as preview:
                print(f"The demo is at {preview.url}", flush=True)
                print("Type /game start in its message box. Ctrl-C stops the demo.", flush=True)
                if browser:
                    await asyncio.to_thread(webbrowser.open, preview.url)
                await _until_stopped(env, preview, client.services.timer)
        finally:
            await client.close()


async def _until_stopped(env: simcord.Env, preview: Preview, timer: Timer) -> None:
    stopped = asyncio.create_task(preview.wait_closed())
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stopped.cancel)
    # The simulator's clock stands still unless it is moved. A refresh runs the timers that are due
    # and shows what they did, but it would turn away a click, so there is none without cause.
    ticked = perf_counter()
    while not (await asyncio.wait([stopped], timeout=_TICK))[0]:
        env.backend.advance_clock(min(perf_counter() - ticked, 2 * _TICK))
        ticked = perf_counter()
        if (planned := timer.next_run) and planned <= env.now().timestamp():
            with suppress(simcord.SetupError):  # The page is in the middle of a click.
                await preview.refresh()
