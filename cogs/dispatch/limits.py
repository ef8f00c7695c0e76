"""Coping with many clicks: a burst from everyone, and too many from one user."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress

from cachetools import LRUCache
from discord.app_commands import Cooldown

from cogs.metrics import Metrics
from cogs.timer import now
from engine.protocol import Refused
from engine.table.refusals import TableRefusal

WINDOW = 15 * 60  # The seconds over which one user's clicks are counted.
# A burst begins with this many acknowledgements under way, and ends with this few.
BEGINS_AT, ENDS_AT = 48, 8
LONGEST_HOLD = 3


class Bursts:
    """In a burst, all clicks are acknowledged before any is carried out, since each has three seconds."""

    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics
        self._under_way = 0
        self._over = asyncio.Event()
        self._over.set()

    async def acknowledge(self, acknowledgement: Awaitable[None]) -> None:
        """Acknowledge a click, and then wait until any burst is over."""
        self._under_way += 1
        if self._under_way >= BEGINS_AT:
            self._over.clear()
        try:
            with self._metrics.acknowledging.time():
                await acknowledgement
        finally:
            self._under_way -= 1
            if self._under_way <= ENDS_AT:
                self._over.set()
        if not self._over.is_set():
            with suppress(TimeoutError):
                async with asyncio.timeout(LONGEST_HOLD):
                    await self._over.wait()


class ClickLimit:
    """How often one user may click."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._users: LRUCache[int, Cooldown] = LRUCache(4096)

    def count(self, user: int) -> None:
        """Count a click, and raise Refused if it is over the limit."""
        if wait := self._users.setdefault(user, Cooldown(self._most, WINDOW)).update_rate_limit(now()):
            raise Refused(TableRefusal.TOO_FAST, most=self._most, time=f"<t:{int(now() + wait)}:R>")
