"""Work for a table that runs in the background, one job at a time, where the latest wish wins."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import discord


@dataclass(frozen=True)
class Wish:
    click: discord.Interaction | None = None  # On a table message, which its token can edit.
    fresh: bool = False  # Post the table anew.
    doubt: bool = False  # Edit its message even if it seems up to date, which also finds out if it is gone.

    def then(self, later: "Wish") -> "Wish":
        return Wish(later.click or self.click, self.fresh or later.fresh, self.doubt or later.doubt)


# A job's result is what went wrong, if anything did.
Job = asyncio.Task[Exception | None]


class Jobs:
    """A table that has no work in hand takes no memory here."""

    def __init__(self, name: str, work: Callable[[int, Wish], Awaitable[Exception | None]]) -> None:
        self._name = name
        self._work = work
        self._wishes: dict[int, Wish] = {}
        self._running: dict[int, Job] = {}
        self._closed = False

    def request(self, table_id: int, wish: Wish) -> Job:
        self._wishes[table_id] = self._wishes.get(table_id, Wish()).then(wish)
        if table_id not in self._running:
            self._running[table_id] = asyncio.create_task(
                self._run(table_id), name=f"{self._name} {table_id}"
            )
        return self._running[table_id]

    def busy(self, table_id: int) -> bool:
        return table_id in self._running

    async def _run(self, table_id: int) -> Exception | None:
        outcome = None
        try:
            while (wish := self._wishes.pop(table_id, None)) is not None and not self._closed:
                outcome = await self._work(table_id, wish)
        finally:
            del self._running[table_id]
        return outcome

    async def close(self, grace: float) -> None:
        """What is cut short stays due in the database, and is taken up at the next start."""
        self._closed = True
        if jobs := list(self._running.values()):
            _, unfinished = await asyncio.wait(jobs, timeout=grace)
            for job in unfinished:
                job.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)
