"""The one way to create, load, change, publish or delete a table. None of it needs an interaction."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Protocol
from weakref import WeakValueDictionary

from cogs.computers.turns import ComputerTurns
from cogs.discord_errors import PLACE_GONE, code_of
from cogs.metrics import Metrics
from cogs.publishing.pacing import Pacer
from cogs.publishing.publisher import Publisher
from cogs.publishing.request import PLAIN, PublishRequest
from cogs.publishing.table_message import link_to
from cogs.tables.backlog import Backlog
from cogs.tables.job_queue import JobQueue
from cogs.timer import RETRY, Timer, now
from data.stores.tables import TableStore, Unreadable
from engine.protocol import Action, Refused
from engine.table import clock, seats, stopping, timeouts
from engine.table.model import Notice, Table
from engine.table.session import TableSession

log = logging.getLogger(__name__)

_CLOSING_SECONDS = 3
_SLOW_PUBLISHING = 10  # Seconds. If showing a table takes longer, its clocks get that time back.


class Gateway(Protocol):
    """Which servers this process serves, and whether it can hear them."""

    def is_ours(self, guild: int) -> bool: ...

    def unheard_since(self, guild: int) -> float | None: ...

    def storage_failed(self, since: float) -> None: ...

    def is_absent(self, guild: int) -> bool: ...


class TableService:
    def __init__(
        self,
        store: TableStore,
        publisher: Publisher,
        turns: ComputerTurns,
        gateway: Gateway,
        timer: Timer,
        pacer: Pacer,
        metrics: Metrics,
    ) -> None:
        self._store, self._publisher, self._turns = store, publisher, turns
        self._gateway, self._timer, self._metrics = gateway, timer, metrics
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._publishing = JobQueue("publishing of game", self._publish)
        self._computer_moves = JobQueue("computer moves of game", self._play_computers)
        self._backlog = Backlog(pacer, self._publishing.add)
        self._publishing_since: dict[int, float] = {}
        # These are called when a table's status changes, or whether it can be shown.
        self.state_listeners: list[Callable[[Table], None]] = []

    def queue_lengths(self) -> dict[str, int]:
        return {
            "publishing": self._publishing.length,
            "computers": self._computer_moves.length,
            "backlog": self._backlog.length,
        }

    async def close(self) -> None:
        self._backlog.clear()
        await self._computer_moves.close(grace=0)
        await self._publishing.close(_CLOSING_SECONDS)

    # Creating, loading and changing.

    async def create(self, session: TableSession, showing: PublishRequest | None = PLAIN) -> None:
        """Store a new table, which may be dealt already, and have it posted. It gets an id if it has none.

        With None for `showing`, the caller sees to the posting.
        """
        await self._store.create(session)
        self._timer.wake_by(clock.next_due(session.table))
        if showing:
            self._follow_up(session, showing)

    async def load(self, table_id: int) -> TableSession:
        """A table to look at. What is done to this session is never stored."""
        return (await self._store.load(table_id, now()))[0]

    @asynccontextmanager
    async def change(
        self, table_id: int, showing: PublishRequest | None = PLAIN, *, visible: bool = True
    ) -> AsyncIterator[TableSession]:
        """Lock, load, run the body, commit. Then, with the lock released, computers move and it is published.

        If the body raises, or the commit fails, nothing has changed. With None for `showing`, the caller
        sees to the publishing. A change that is not `visible` needs none.
        """
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            session = await self.load(table_id)
            table, users = session.table, session.table.known_users
            before = _state_of(table)
            if self._gateway.is_ours(table.guild):  # Another process may be down, and owe it that time.
                clock.give_back_lost_time(table, self._down_since(table), session.now)
                table.saved = session.now
            yield session
            try:
                await self._store.save(session, table.known_users != users, visible)
            except sqlite3.Error:
                self._gateway.storage_failed(session.now)
                self._timer.wake_by(now() + RETRY)
                raise
        self._timer.wake_by(clock.next_due(table))
        if session.just_finished:
            log.info("Game %d has finished", table.id)
        if _state_of(table) != before:
            for listener in self.state_listeners:
                listener(table)
        if showing and visible:
            self.show_change(session, showing)

    def show_change(self, session: TableSession, showing: PublishRequest) -> None:
        """Have a stored change shown, unless the table is another process's, which finds it by itself."""
        if session.table.place.needs_token or self._gateway.is_ours(session.table.guild):
            self._follow_up(session, showing)

    def _follow_up(self, session: TableSession, showing: PublishRequest) -> None:
        """Publish a table, after the computers' moves if it is their turn."""
        queue = self._publishing if session.computer_to_move is None else self._computer_moves
        queue.add(session.table.id, showing)

    def _down_since(self, table: Table) -> float | None:
        """Since when this table's players have had no way to move, if that is so now."""
        began = self._publishing_since.get(table.id)
        slow = began if began is not None and now() - began > _SLOW_PUBLISHING else None
        times = (slow, self._gateway.unheard_since(table.guild))
        return min((time for time in times if time is not None), default=None)

    async def run_timers(self, table_id: int, can_wait: bool = False) -> None:
        """Do whatever has fallen due at a table. Only a failure of the database is raised.

        With `can_wait`, it is published after the other tables whose timers have run.
        """
        if self._computer_moves.running(table_id):
            return
        try:
            async with self.change(table_id, None) as session:
                timeouts.pass_time(session)
            if session.table.place.needs_token:
                return  # The process that takes its next click shows it.
            if session.computer_to_move is None:
                self._backlog.add([table_id], can_wait)
            else:
                self._computer_moves.add(table_id)
        except Refused:
            pass  # Deleted or changed meanwhile. If it is still due, the timer's next run finds it.
        except sqlite3.Error:
            raise
        except Exception as error:
            level = logging.WARNING if isinstance(error, Unreadable) else logging.ERROR
            log.log(level, "Game %d: its timer failed", table_id, exc_info=True)
            await self._store.postpone(table_id, now() + clock.DAY)

    # Computer seats.

    def computers_are_moving(self, table_id: int) -> bool:
        """Whether computers are moving at a table, which is then published when they finish."""
        return self._computer_moves.running(table_id) is not None

    async def wait_for_computers(self, table_id: int) -> None:
        if job := self._computer_moves.running(table_id):
            await asyncio.shield(job)

    def _resume_computers(self, session: TableSession) -> None:
        """Take up computers' moves that a stop cut short, at a table where no timer does that."""
        if session.computer_to_move is not None and not self.computers_are_moving(session.table.id):
            self._computer_moves.add(session.table.id)

    async def _play_computers(self, table_id: int, request: PublishRequest) -> None:
        def publish() -> None:
            nonlocal request
            self._publishing.add(table_id, request)
            request = PublishRequest(request.click)

        try:
            await self._turns.play(await self.load(table_id), self._commit_computer_move, publish)
        except (Refused, Unreadable):
            pass  # The table is gone or damaged, and publishing deals with both.
        except sqlite3.Error as error:
            log.warning("Game %d: a computer's move could not be stored: %s", table_id, error)
            self._timer.wake_by(now() + RETRY)
        except Exception:
            log.exception("Game %d: a computer could not move", table_id)
        publish()

    async def _commit_computer_move(
        self, seen: TableSession, seat: int, actions: Sequence[Action]
    ) -> TableSession:
        """Store a computer's move, unless the game has changed while the computer thought."""
        async with self.change(seen.table.id, None) as session:
            if session.table.logged == seen.table.logged and session.computer_to_move == seat:
                session.play_for_computer(seat, actions)
        return session

    # Publishing.

    def publish(self, table_id: int, request: PublishRequest = PLAIN) -> Awaitable[Exception | None]:
        """Publish a table now, even another process's. Awaiting that gives what went wrong, if anything."""
        return asyncio.shield(self._publishing.add(table_id, request))

    def publish_later(self, table_ids: Iterable[int], unless_busy: bool = False) -> None:
        """Publish any number of tables, behind the players' own moves.

        With `unless_busy`, skip those that have a job running, since each job ends by publishing.
        """
        busy = (self._computer_moves, self._publishing) if unless_busy else ()
        self._backlog.add(each for each in table_ids if not any(queue.running(each) for queue in busy))

    async def settled(self, table_id: int) -> Exception | None:
        """Wait until the computers have moved and the table is published. Returns why that failed, if so."""
        await self.wait_for_computers(table_id)
        job = self._publishing.running(table_id)
        return await asyncio.shield(job) if job else None

    async def link(self, table_id: int) -> str:
        """The address of a table's message, once it has settled."""
        await self.settled(table_id)
        session, state = await self._store.load(table_id, now())
        return link_to(session.table, state)

    async def _publish(self, table_id: int, request: PublishRequest) -> Exception | None:
        """Publish a table. It is loaded afresh, so an older state is never shown over a newer one."""
        try:
            try:
                session, state = await self._store.load(table_id, now())
            except Unreadable as error:
                log.warning("%s: %s", error, error.__cause__)
                await self._store.postpone(table_id, now() + clock.DAY)
                return error
            if self._gateway.is_absent(session.table.guild):
                return None  # It stays due, for when the bot is invited back.
            if session.table.channel_gone:
                await self._store.save_message_state(session.table, state, None)
                return None
            if user := await self._publisher.departed(session, state):
                with suppress(Refused):
                    async with self.change(table_id) as changed:  # That asks for it to be published.
                        seats.remove_player(changed, user, Notice.DEPARTED)
                    return None
            if (request.click or request.token) and session.table.place.needs_token:
                self._resume_computers(session)
            self._publishing_since[table_id] = session.now
            with self._metrics.publishing.time():
                failure = await self._publisher.publish(session, state, request)
            self._metrics.unshown.inc(failure is not None)
            if failure is not None and code_of(failure) in PLACE_GONE:
                log.info("Game %d: its channel is gone", table_id)
                await self.channel_deleted(session.table.channel)
                if not session.table.known_users:  # It was kept only until its message lost their names.
                    await self._store.delete(table_id)
            elif session.table.status == "playing" and session.table.place.is_server:
                await self._stop_or_start_clocks(session, failure)
            return failure
        except Refused:
            return None  # It has been deleted meanwhile.
        except sqlite3.Error as error:
            log.warning("Game %d: the database failed while publishing: %s", table_id, error)
            self._gateway.storage_failed(now())
            self._timer.wake_by(now() + RETRY)
            return error
        finally:
            self._publishing_since.pop(table_id, None)

    async def _stop_or_start_clocks(self, published: TableSession, failure: Exception | None) -> None:
        """Stop a table's clocks if it or its mention could not be sent, and restart them once it can."""
        table, unseen = published.table, failure is not None
        if table.unseen != unseen or now() - published.now > _SLOW_PUBLISHING:
            async with self.change(table.id, visible=table.unseen and not unseen) as session:
                if (session.table.status, session.table.channel) == ("playing", table.channel):
                    session.table.unseen = unseen or session.table.channel_gone
        if failure is not None:
            self._publisher.client.dispatch("table_unseen", table, failure)

    # Deleting.

    async def delete(self, table_id: int) -> None:
        """Delete a table, once any change that is being published has been shown."""
        if job := self._publishing.running(table_id):
            await asyncio.shield(job)
        await self._store.delete(table_id)

    async def channel_deleted(self, channel: int) -> None:
        """Shelve a deleted channel's games, so that they can be resumed in another."""
        for table_id in await self._store.unfinished_in(channel):
            with suppress(Refused, Unreadable):
                async with self.change(table_id, visible=False) as session:
                    if session.table.channel == channel:
                        stopping.lose_channel(session)


def _state_of(table: Table) -> tuple[str, bool, bool]:
    return table.status, table.unseen, table.channel_gone
