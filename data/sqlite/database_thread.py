"""Running calls to SQLite off the event loop."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any, Protocol, TypeVar


class _Closable(Protocol):
    def close(self) -> None: ...


T = TypeVar("T")
Opened = TypeVar("Opened", bound=_Closable)
_Call = tuple[asyncio.Future[Any], Callable[..., Any], tuple[Any, ...]]


class DatabaseClosed(ValueError):
    """A call came after the bot had closed its database."""


class DatabaseThread:
    """Runs calls one at a time, in order. A call should return plain values, and never a cursor.

    Unlike an executor, it still runs a call whose caller was cancelled, so a rollback is never skipped.
    It also takes less CPU for each call, of which a move makes several.
    """

    def __init__(self, name: str) -> None:
        self._calls: SimpleQueue[_Call | None] = SimpleQueue()
        self._opened: list[_Closable] = []
        self._closed = False
        Thread(target=self._serve, name=name, daemon=True).start()

    def run(self, work: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
        if self._closed:
            raise DatabaseClosed("The database has been closed")
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._calls.put((future, work, arguments))
        return future

    async def open(self, make: Callable[..., Opened], *arguments: Any) -> Opened:
        """Make a connection that belongs to this thread, and is closed with it."""
        self._opened.append(opened := await self.run(make, *arguments))
        return opened

    async def close(self) -> None:
        closings = [self.run(opened.close) for opened in self._opened]
        self._closed = True
        self._calls.put(None)
        await asyncio.gather(*closings)

    def _serve(self) -> None:
        while call := self._calls.get():
            future, work, arguments = call
            try:
                settle, outcome = future.set_result, work(*arguments)
            except Exception as error:
                settle, outcome = future.set_exception, error
            with suppress(RuntimeError):  # The event loop has been closed.
                future.get_loop().call_soon_threadsafe(_unless_cancelled, future, settle, outcome)


def _unless_cancelled(future: asyncio.Future[Any], settle: Callable[[Any], None], outcome: object) -> None:
    if not future.cancelled():
        settle(outcome)
