"""Publishing the tables that no click is waiting for, a few at a time, so that players' moves go first."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable

from cogs.publishing.pacing import Pacer

WORKERS = 8


class Backlog:
    """A queue of table ids. Whatever a restart loses from it is still due in the database."""

    def __init__(self, pacer: Pacer, publish: Callable[[int], Awaitable[object]]) -> None:
        self._pacer = pacer
        self._publish = publish
        # Each is a set that keeps its order.
        self._soon: dict[int, None] = {}
        self._later: dict[int, None] = {}
        self._workers: set[asyncio.Task[None]] = set()

    def add(self, table_ids: Iterable[int], can_wait: bool = False) -> None:
        """Queue tables, after all others if they `can_wait`. One that is already queued keeps its place."""
        for table_id in table_ids:
            if table_id not in self._soon and table_id not in self._later:
                (self._later if can_wait else self._soon)[table_id] = None
                if len(self._workers) < WORKERS:
                    self._workers.add(asyncio.create_task(self._work(), name="publishing of the backlog"))

    @property
    def length(self) -> int:
        return len(self._soon) + len(self._later)

    async def _work(self) -> None:
        try:
            while self._soon or self._later:
                await self._pacer.yield_to_players()
                if queue := self._soon or self._later:
                    del queue[table_id := next(iter(queue))]
                    await self._publish(table_id)
        finally:
            self._workers.discard(asyncio.current_task())

    def clear(self) -> None:
        self._soon.clear()
        self._later.clear()
