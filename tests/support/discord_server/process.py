"""The process under test: starting and stopping it, its log, and its clocks."""

import asyncio
import os
import signal
import sys
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager
from pathlib import Path

ROOT = Path(__file__).parents[3]
MAGNATE_RUN = ("cli.main:app", "run")
DATABASE = "games.db"
ESCAPED = 97  # The exit status of a process that tried to reach another address.
_GUILD_WAIT = 2  # discord.py calls a shard ready once no server has arrived for so long.
_STEP = 3


class BotProcess:
    def __init__(self, server, process):
        self.server, self.process = server, process
        self.log = ""
        self._fork = None
        self._reading = asyncio.create_task(self._read_log())
        self._reading.add_done_callback(lambda _: server.notify())

    async def _read_log(self):
        while line := await self.process.stderr.readline():
            self.log += line.decode()
            self.server.notify()
        await self.process.wait()

    async def until(self, reached):
        """As the server's, but it fails at once if the process ends."""
        await self.server.until(lambda: reached() or self._reading.done())
        assert reached(), f"The process ended with {self.process.returncode}:\n{self.log}"

    async def ready(self):
        await self.until(lambda: self.server.gateway.connected)
        for _ in range(2):
            await self.server.gateway.heartbeat()
        await self.skip(_GUILD_WAIT)
        await self.server.gateway.heartbeat()

    async def _command(self, wall, monotonic):
        self.server.skip(wall)
        self.process.stdin.write(f"{wall} {monotonic}\n".encode())
        return float(await self.process.stdout.readline())

    async def cpu_time(self):
        return await self._command(0, 0)

    async def skip(self, seconds, monotonic=True):
        """Time passes with nothing heard, as when the process is stopped.

        A host that is suspended differs: its monotonic clock may stand still.
        """
        await self._command(seconds, seconds if monotonic else 0)

    async def pass_time(self, seconds):
        """Time passes with the gateway heard as usual."""
        for begun in range(0, seconds, _STEP):
            await self.skip(min(_STEP, seconds - begun))
            await self.server.until(lambda: self.server.gateway.connected)
            for _ in range(2):  # The second shows that the first one's acknowledgement has been read.
                await self.server.gateway.heartbeat()

    async def fork(self):
        """Start the program in a process that has warmed up."""
        self.process.stdin.write(f"{self.server.skipped}\n".encode())
        pid = await self.process.stdout.readline()
        assert pid, self.log
        self._fork = int(pid)

    async def kill_fork(self):
        os.kill(self._fork, signal.SIGKILL)
        assert await self.process.stdout.readline() == b"killed\n", self.log
        await self.server.until(lambda: not self.server.gateway.connected)

    async def ended(self):
        """Returns the exit status."""
        await self.server.until(self._reading.done)
        return self.process.returncode

    async def stop(self):
        self.process.terminate()
        return await self.ended()


@asynccontextmanager
async def start_process(server, folder, program=MAGNATE_RUN, **variables):
    """The database is in `folder`. Variables are added to the environment."""
    inherited = {name: text for name, text in os.environ.items() if not name.startswith(("MAGNATE", "SHARD"))}
    environment = {
        **inherited,
        "PYTHONPATH": str(ROOT),
        "STAND_IN_URL": server.url,
        "STAND_IN_SKIPPED": str(server.skipped),
        "DISCORD_TOKEN": server.token,
        "MAGNATE_DB": DATABASE,
        "MAGNATE_BACKUPS": "off",
        **variables,
    }
    command = (sys.executable, "-m", "tests.support.discord_server.launcher", *program)
    process = await asyncio.create_subprocess_exec(
        *command, cwd=folder, env=environment, stdin=PIPE, stdout=PIPE, stderr=PIPE, limit=2**20
    )
    bot = BotProcess(server, process)
    try:
        yield bot
    except BaseException as failure:
        failure.add_note(f"The end of the process's log:\n{bot.log[-3000:]}")
        raise
    finally:
        if process.returncode is None:
            process.kill()
        process.stdin.close()
        await process.wait()
        bot._reading.cancel()
        await server.until(lambda: not server.gateway.connected)
