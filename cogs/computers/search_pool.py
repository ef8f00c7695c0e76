"""Where computer players think: quick ones in a thread, searching ones in worker processes."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from random import Random
from time import time
from typing import TypeVar

from engine.players.protocol import Choice, Effort, History, Level, PlayerContext
from engine.players.roster import PLAYERS
from engine.protocol import View

log = logging.getLogger(__name__)
T = TypeVar("T")

SECONDS_A_DECISION = 1.0
SECONDS_A_TURN = 3.0
_NOT_WORTH_A_SEARCH = 0.05
_STUCK_AFTER = 20
_UNLIMITED = 10**9
_SEARCHING: frozenset[Level] = frozenset({"hard", "expert"})


def cores() -> int:
    """Those that this process may use, which in a container can be far fewer than the machine's."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _choose(
    game: str,
    level: Level,
    view: View,
    undisturbed: frozenset[int],
    until: float,
    iterations: int | None,
    seed: int | None,
    history: History | None = None,
) -> Choice:
    """`until` is by the wall clock, which processes share, so a worker's start-up counts against it."""
    effort = Effort(_UNLIMITED, lambda: time() > until) if iterations is None else Effort(iterations)
    return PLAYERS[game][level](view, PlayerContext(Random(seed), effort, undisturbed, history))


def _serve_until_parent_dies() -> None:
    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)  # Where cores are short, answering a click comes before a computer's thinking.
    threading.Thread(target=watch, daemon=True).start()


class SearchPool:
    def __init__(self, iterations: int | None, seed: int | None = None) -> None:
        """With `iterations`, a search imagines that many games instead of watching the clock."""
        self._iterations, self._seed = iterations, seed
        self.workers = max(1, cores() - 1)
        self._free = asyncio.Semaphore(self.workers)
        self._searches = self._searches_running = 0
        self._behind = asyncio.Lock()
        self._pool: ProcessPoolExecutor | None = None
        self._closed = False

    @property
    def is_busy(self) -> bool:
        """Whether work would have to wait for a worker."""
        return self._free.locked()

    async def choose(
        self,
        game: str,
        level: Level,
        view: View,
        undisturbed: frozenset[int],
        seconds: float = 0,
        history: History | None = None,
    ) -> Choice:
        if level in _SEARCHING and seconds > _NOT_WORTH_A_SEARCH:
            try:
                return await self._search(game, level, view, undisturbed, seconds, history)
            except Exception:
                log.warning("The search failed in %s, so the normal level moves instead", game, exc_info=True)
                self._drop_pool()
        quick: Level = "normal" if level in _SEARCHING else level
        return await asyncio.to_thread(_choose, game, quick, view, undisturbed, 0, None, self._seed)

    async def _search(
        self,
        game: str,
        level: Level,
        view: View,
        undisturbed: frozenset[int],
        seconds: float,
        history: History | None,
    ) -> Choice:
        self._searches += 1
        try:
            async with self._free:
                # The more that wait, the shorter each search.
                share = min(seconds, SECONDS_A_DECISION) * min(1, self.workers / self._searches)
                until = time() + share
                self._searches_running += 1
                try:
                    return await self._in_worker(
                        _choose, game, level, view, undisturbed, until, self._iterations, self._seed, history
                    )
                finally:
                    self._searches_running -= 1
        finally:
            self._searches -= 1

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        """Any other short piece of thinking. It waits its turn among the searches."""
        async with self._free:
            return await self._run(work, *arguments)

    async def run_behind(self, work: Callable[[], T]) -> T:
        """The same, but it takes a worker only when no search is waiting for one."""
        async with self._behind:
            await self._free.acquire()
            while self._searches > self._searches_running:
                self._free.release()
                await asyncio.sleep(0)
                await self._free.acquire()
        try:
            return await self._run(work)
        finally:
            self._free.release()

    async def _run(self, work: Callable[..., T], *arguments: object) -> T:
        try:
            return await self._in_worker(work, *arguments)
        except (BrokenExecutor, TimeoutError):
            self._drop_pool()
            raise

    async def _in_worker(self, work: Callable[..., T], *arguments: object) -> T:
        if self._closed:
            raise RuntimeError("The pool is closed")
        if self._pool is None:
            # A forked worker would inherit the database's connections and threads.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self.workers, context, _serve_until_parent_dies)
        running = asyncio.get_running_loop().run_in_executor(self._pool, work, *arguments)
        return await asyncio.wait_for(running, _STUCK_AFTER)

    def _drop_pool(self) -> None:
        pool, self._pool = self._pool, None
        if pool is not None:
            pool.shutdown(wait=False)

    async def close(self) -> None:
        self._closed = True
        pool, self._pool = self._pool, None
        if pool is not None:
            await asyncio.to_thread(pool.shutdown, cancel_futures=True)
