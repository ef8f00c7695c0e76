"""The one timer. It sleeps until the earliest time that any table has asked for."""

from collections.abc import Awaitable, Callable
from typing import Any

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


class Timer:
    def __init__(self, shares_database: bool) -> None:
        self.longest_sleep = LONGEST_SHARED_SLEEP if shares_database else LONGEST_SLEEP
        self._loop: tasks.Loop[Any] | None = None
        self._expected = float("inf")  # The soonest that the next run could begin.

    def start(self, work: Callable[[], Awaitable[None]], overslept: Callable[[float], None]) -> None:
        """`overslept` is called first, with the time planned, if a run begins well after that."""

        async def tick() -> None:
            if now() - self._expected > _LATE:
                overslept(self._expected)
            self.reset()
            await work()
            self._expected = max(self._expected, now())

        self._loop = tasks.loop(seconds=self.longest_sleep)(tick)
        self._loop.start()

    @property
    def next_run(self) -> float | None:
        planned = self._loop.next_iteration if self._loop else None
        return planned.timestamp() if planned else None

    def wake_by(self, when: float | None) -> None:
        if when is not None and (planned := self.next_run) and when < planned:
            self._set(when)

    def reset(self) -> None:
        """Forget the times asked for. After a suspension they are past, yet the sleep has not ended."""
        if self.next_run:
            self._set(now() + self.longest_sleep)

    def _set(self, when: float) -> None:
        # A loop counts its interval from the planned start of its last run.
        loop = self._loop
        assert loop is not None and loop.next_iteration is not None and loop.seconds is not None
        last = loop.next_iteration.timestamp() - loop.seconds
        loop.change_interval(seconds=max(0, when - last))
        self._expected = max(when, now())

    def stop(self) -> None:
        if self._loop is not None:
            self._loop.cancel()
            self._loop = None
