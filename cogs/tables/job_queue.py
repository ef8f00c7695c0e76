"""One background job at a time for each table. Requests that arrive meanwhile are merged into one."""

import asyncio
from collections.abc import Awaitable, Callable

from cogs.publishing.request import PLAIN, PublishRequest

# A job's result is what went wrong, if anything did.
Job = asyncio.Task[Exception | None]


class JobQueue:
    """Runs the jobs. A table with no job running or waiting takes no memory here."""

    def __init__(self, name: str, work: Callable[[int, PublishRequest], Awaitable[Exception | None]]) -> None:
        self._name = name
        self._work = work
        self._waiting: dict[int, PublishRequest] = {}
        self._running: dict[int, Job] = {}
        self._closed = False

    def add(self, table_id: int, request: PublishRequest = PLAIN) -> Job:
        self._waiting[table_id] = self._waiting.get(table_id, PLAIN).merged(request)
        if table_id not in self._running:
            name = f"{self._name} {table_id}"
            self._running[table_id] = asyncio.create_task(self._run(table_id), name=name)
        return self._running[table_id]

    @property
    def length(self) -> int:
        return len(self._running)

    def running(self, table_id: int) -> Job | None:
        return self._running.get(table_id)

    async def _run(self, table_id: int) -> Exception | None:
        outcome = None
        try:
            while (request := self._waiting.pop(table_id, None)) is not None and not self._closed:
                outcome = await self._work(table_id, request)
        finally:
            del self._running[table_id]
        return outcome

    async def close(self, grace: float) -> None:
        """Wait `grace` seconds for the jobs, then cancel them. Their work stays due in the database."""
        self._closed = True
        if jobs := list(self._running.values()):
            _, unfinished = await asyncio.wait(jobs, timeout=grace)
            for job in unfinished:
                job.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)
