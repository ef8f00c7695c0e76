"""Making reviews in the worker pool: first come, first served, and behind every live table's computer."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass, field
from typing import TypeVar

from cogs.computers.search_pool import SearchPool
from cogs.timer import now
from data.stores.reviews import Key, ReviewStore
from data.stores.tables import TableStore
from engine.players.protocol import History
from engine.protocol import Refused, View
from engine.review import analysis, attempts
from engine.review.decisions import tenure
from engine.review.model import Moment, Steps
from engine.review.tasks import Task, Work, resume

log = logging.getLogger(__name__)
T = TypeVar("T")

_TRIES = 3  # For each task.


@dataclass
class Job:
    task: asyncio.Task[bool] = field(init=False)  # Whether the review was stored.
    begun: bool = False
    progress: float = 0
    watcher: object = None  # The latest request for the review, whose page shows the progress.


class ReviewJobs:
    def __init__(
        self, reviews: ReviewStore, tables: TableStore, pool: SearchPool, most_deals: int | None
    ) -> None:
        self._reviews = reviews
        self._tables = tables
        self._pool = pool
        self._most_deals = most_deals
        self._jobs: dict[Key, Job] = {}
        self._turns = asyncio.Semaphore(pool.workers)
        self._closed = False

    def begin(self, key: Key) -> Job:
        """The job for a stored request, which may be under way already."""
        if key not in self._jobs:
            job = self._jobs[key] = Job()
            job.task = asyncio.create_task(self._make(key, job))
            job.task.add_done_callback(lambda _: self._jobs.pop(key))
            if self._closed:
                job.task.cancel()  # The request is stored, so the next start takes it up.
        return self._jobs[key]

    def ahead_of(self, job: Job) -> int:
        at = next((at for at, other in enumerate(self._jobs.values()) if other is job), 0)
        return 0 if job.begun or at < self._pool.workers else at

    async def resume(self, is_ours: Callable[[int], bool]) -> None:
        """Begin again whatever a restart cut short."""
        for key, guild in await self._reviews.pending():
            if is_ours(guild):
                self.begin(key)

    async def judge(
        self, game: str, view: View, mistake: Moment, move: Steps, history: History
    ) -> attempts.Verdict:
        """Judge a move that is being tried again. Someone is waiting, so it goes ahead of the reviews."""
        return await self._run(attempts.judge(game, view, mistake, move, self._most_deals, history), Job())

    async def stop_for(self, user: int) -> None:
        await self._stop([job for key, job in self._jobs.items() if key.user == user])

    async def close(self) -> None:
        self._closed = True
        await self._stop(list(self._jobs.values()))

    async def _stop(self, jobs: list[Job]) -> None:
        for job in jobs:
            job.task.cancel()
        await asyncio.gather(*(job.task for job in jobs), return_exceptions=True)

    async def _make(self, key: Key, job: Job) -> bool:
        async with self._turns:
            job.begun = True
            try:
                session, _ = await self._tables.load(key.table, now())
                table = session.table
                seat, owners = tenure(table, key.user)
                deal, moves = await self._tables.history(table)
                start = session.rules.from_json(session.cards, deal)
                work = analysis.review(table.game, start, moves, seat, table.id, owners, self._most_deals)
                await self._reviews.finish(key, await self._run(work, job))
            except Exception as error:
                if not isinstance(error, Refused):  # Otherwise the game or the user has been erased.
                    log.exception("Game %d: a review failed", key.table)
                await self._reviews.withdraw(key)
                return False
        return True

    async def _run(self, work: Work[T], job: Job) -> T:
        result = None
        while isinstance(step := await asyncio.to_thread(resume, work, result), Task):
            job.progress = max(job.progress, step.progress)
            result = await self._in_worker(step)
        return step.value

    async def _in_worker(self, task: Task) -> object:
        for _ in range(_TRIES - 1):
            try:
                return await self._pool.run_behind(task.run)
            except (BrokenExecutor, TimeoutError) as error:
                log.warning("A worker failed during a review, so its task is run again: %r", error)
        return await self._pool.run_behind(task.run)
