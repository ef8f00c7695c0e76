"""In a burst of clicks, all are acknowledged before any is carried out. Each has only three seconds."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress

from cogs.metrics import Metrics

# A burst begins with this many acknowledgements under way, and ends with this few.
BEGINS_AT, ENDS_AT = 48, 8
LONGEST_HOLD = 3


class Bursts:
    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics
        self._under_way = 0
        self._over = asyncio.Event()
        self._over.set()

    async def acknowledge(self, acknowledgement: Awaitable[None]) -> None:
        """Returns when the click may be carried out."""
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
