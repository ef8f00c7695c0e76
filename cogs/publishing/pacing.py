"""Keeping requests under Discord's global rate limit, and the connections few.

discord.py only reacts to a 429, and opens a connection for every request in flight.
"""

import asyncio
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any, cast

import aiohttp
from aiohttp.connector import Connection

from cogs.publishing.rate_limits import RateLimits, WatchedResponse, has_interaction_token

GLOBAL_LIMIT = 50  # Requests a second, for all that carry no interaction's token.
# First responses have their own connections, so that none waits behind an upload.
RESPONSE_CONNECTIONS, OTHER_CONNECTIONS = 160, 48
_BUSY = 0.6  # Background work starts only while less than this share of the limit is in use.
_LONGEST_YIELD = 1


class Pacer:
    """Hands out a permit for each request, which is held until a second after its answer.

    So however the network delays them, Discord never receives more in a second than there are permits.
    """

    def __init__(self, share: float) -> None:
        """`share` is this process's part of the bot, whose shards all count against one limit."""
        self._limit = max(1, int(GLOBAL_LIMIT * share))
        self._permits = asyncio.Semaphore(self._limit)
        self._held = 0
        self._spare = asyncio.Event()
        self._spare.set()

    async def acquire(self) -> None:
        await self._permits.acquire()
        self._count(1)

    def release(self) -> None:
        def free() -> None:
            self._count(-1)
            self._permits.release()

        asyncio.get_running_loop().call_later(1, free)

    def _count(self, change: int) -> None:
        self._held += change
        if self._held < _BUSY * self._limit:
            self._spare.set()
        else:
            self._spare.clear()

    async def yield_to_players(self) -> None:
        """Wait until there are permits to spare, but not so long that a busy bot's timers stop."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_YIELD):
                await self._spare.wait()


class PacedConnector(aiohttp.TCPConnector):
    """Makes each of discord.py's requests and retries wait for a permit before it connects."""

    def __init__(self, pacer: Pacer, limits: RateLimits) -> None:
        super().__init__(limit=0)
        self._pacer = pacer
        self._limits = limits
        self._response_class = cast("type[aiohttp.ClientResponse]", partial(WatchedResponse, limits))
        self._responses = asyncio.Semaphore(RESPONSE_CONNECTIONS)
        self._others = asyncio.Semaphore(OTHER_CONNECTIONS)

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        path = req.url.path
        if not path.startswith("/api/"):  # The gateway, or an uploaded file.
            return await super().connect(req, *args, **kwargs)
        req.response_class = self._response_class
        with ExitStack() as held:
            if not has_interaction_token(path):
                await self._pacer.acquire()
                held.callback(self._pacer.release)
            # After the queue for a permit, so that a 429 also stops the requests that were in that queue.
            await self._limits.wait_or_raise(req.method, path)
            connections = self._responses if path.endswith("/callback") else self._others
            await connections.acquire()
            held.callback(connections.release)
            connection = await super().connect(req, *args, **kwargs)
            connection.add_callback(held.pop_all().close)
        return connection
