"""The bot's one timer. It sleeps until the earliest time that anything has asked for."""

import asyncio
from collections.abc import Awaitable, Callable
from contextvars import Context, copy_context
from math import inf

import discord
from discord.ext import tasks

# It runs at least this often, to leave a heartbeat.
LONGEST_SLEEP = 3600
# And this often where other processes run other shards, to find the tables that they have changed.
LONGEST_SHARED_SLEEP = 10
RETRY = 30
_LATE = 5


def now() -> float:
    return discord.utils.utcnow().timestamp()


async def _nothing() -> None:
    pass


class Timer:
    def __init__(self, shares_database: bool) -> None:
        self.longest_sleep = LONGEST_SHARED_SLEEP if shares_database else LONGEST_SLEEP
        self.next_run = inf
        self._context: Context | None = None  # Set while the timer is started.
        self._task: asyncio.Task[None] | None = None  # The sleep, or the work that follows it.
        self._working = False

    def start(self, work: Callable[[], Awaitable[None]], overslept: Callable[[float], None]) -> None:
        """Run `work` when it is due. If a run is well off its time, `overslept` is first given that time."""
        self._work, self._overslept, self._context = work, overslept, copy_context()
        self._sleep_until(now())

    def wake_by(self, when: float | None) -> None:
        if when is not None and when < self.next_run:
            self._sleep_until(when)

    def reset(self) -> None:
        """Forget the times asked for. Call it after a suspension, which makes a sleep end late."""
        self._sleep_until(now() + self.longest_sleep)

    def _sleep_until(self, when: float) -> None:
        self.next_run = max(when, now())
        if self._context is not None and not self._working:
            if self._task:
                self._task.cancel()
            # Unlike asyncio's sleep, a loop of discord.py's is one that the demo's simulator can skip.
            sleep = tasks.loop(seconds=max(self.next_run - now(), 1e-3), count=1)(_nothing)
            self._task = self._context.run(sleep.start)
            self._task.add_done_callback(self._woke, context=self._context)

    def _woke(self, sleep: asyncio.Task[None]) -> None:
        if sleep is self._task and not sleep.cancelled():
            self._working, self._task = True, asyncio.create_task(self._run())

    async def _run(self) -> None:
        planned, self.next_run = self.next_run, now() + self.longest_sleep
        try:
            if abs(now() - planned) > _LATE:
                self._overslept(planned)
            await self._work()
        finally:
            self._working, self._task = False, None
            self._sleep_until(self.next_run)

    def stop(self) -> None:
        self._context = None
        if self._task:
            self._task.cancel()
