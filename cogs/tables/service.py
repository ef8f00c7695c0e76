"""The one way to create, load, change, publish or delete a table. None of it needs an interaction."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from random import Random
from typing import Protocol
from weakref import WeakValueDictionary

from cogs.computers.turns import ComputerTurns
from cogs.discord_errors import PLACE_GONE, code_of
from cogs.metrics import Metrics
from cogs.publishing.pacing import Pacer
from cogs.publishing.publisher import Publisher
from cogs.publishing.request import PublishRequest
from cogs.publishing.table_message import link_to
from cogs.tables.backlog import Backlog
from cogs.tables.job_queue import JobQueue
from cogs.tables.origin import Origin
from cogs.timer import RETRY, Timer, now
from data.message_state import MessageState
from data.tables import TableStore, Unreadable
from engine.protocol import Action, Cards, Refused
from engine.table import clock, lobby, seats, stopping, timeouts
from engine.table.model import Entry, Notice, Table
from engine.table.refusals import TableRefusal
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
        self._metrics = metrics
        self._store = store
        self._publisher = publisher
        self._turns = turns
        self._gateway = gateway
        self._timer = timer
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._publishing = JobQueue("publishing of game", self._publish)
        self._computer_moves = JobQueue("computer moves of game", self._play_computers)
        self._backlog = Backlog(pacer, lambda table_id: self._publishing.add(table_id, PublishRequest()))
        self._publishing_since: dict[int, float] = {}
        self._state_listeners: list[Callable[[Table], None]] = []
        self._unseen_listeners: list[Callable[[Table, Exception], Awaitable[None]]] = []
        self._channel_listeners: list[Callable[[int], Awaitable[None]]] = []

    def on_state_change(self, listener: Callable[[Table], None]) -> None:
        """The listener is called when a table's status changes, or whether it can be shown."""
        self._state_listeners.append(listener)

    def on_unseen(self, listener: Callable[[Table, Exception], Awaitable[None]]) -> None:
        """The listener is called, with Discord's error, when a game in play cannot be shown."""
        self._unseen_listeners.append(listener)

    def on_channel_deleted(self, listener: Callable[[int], Awaitable[None]]) -> None:
        self._channel_listeners.append(listener)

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

    # Creating and loading.

    async def reserve_id(self) -> int:
        """For a table whose number is needed before it is created, as in its thread's name."""
        return await self._store.reserve_id()

    async def create(self, table: Table, cards: Cards) -> Exception | None:
        """Store a new table, give it an id if it has none, and post it. Returns why that failed, if so."""
        return await self.create_from(TableSession(table, cards, now()))

    async def create_from(self, session: TableSession) -> Exception | None:
        """The same, for a table that may be dealt already."""
        table = session.table
        await self._store.create(session)
        self._timer.wake_by(clock.next_due(table))
        failure = await self.post(table.id)
        if session.computer_to_move is not None:
            self._computer_moves.add(table.id, PublishRequest())
        return failure

    async def create_dealt(self, session: TableSession, rng: Random) -> None:
        """Store a new table that needs no lobby, with its seats in their order. Its game then begins."""
        await self._store.add_preferences(session)
        lobby.deal(session, rng)
        await self._store.create(session)
        self._timer.wake_by(clock.next_due(session.table))
        queue = self._publishing if session.computer_to_move is None else self._computer_moves
        queue.add(session.table.id, PublishRequest())

    async def load(self, table_id: int, origin: Origin | None = None) -> TableSession:
        """For reading only: what is done to this session is never stored."""
        return (await self.load_with_messages(table_id, origin))[0]

    async def load_with_messages(
        self, table_id: int, origin: Origin | None = None
    ) -> tuple[TableSession, MessageState]:
        session, state = await self._store.load(table_id, now())
        if origin is not None:
            if session.table.guild != origin.guild:
                raise Refused(TableRefusal.GONE)
            origin.observe(session.table)
        return session, state

    async def history(self, table: Table) -> tuple[bytes, list[Entry]]:
        """The deal, and the log from there on."""
        return await self._store.history(table)

    # Changing.

    @asynccontextmanager
    async def change(
        self,
        table_id: int,
        origin: Origin | None = None,
        *,
        fresh: bool = False,
        publish: bool = True,
        visible: bool = True,
    ) -> AsyncIterator[TableSession]:
        """Lock, load, run the body, commit. Then, with the lock released, computers move and it is published.

        If the body raises, or the commit fails, nothing has changed. `fresh` posts the table anew.
        Without `publish`, the caller sees to that. A change that is not `visible` needs no publishing.
        """
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            session = await self.load(table_id, origin)
            table, users = session.table, session.table.known_users
            before = _state_of(table)
            if self._gateway.is_ours(table.guild):  # Another process may be down, and owe it that time.
                clock.give_back_lost_time(table, self._down_since(table), session.now)
                table.saved = session.now
            if origin is not None:
                seats.rename(session, origin.user, origin.name)
            yield session
            try:
                await self._store.save(session, table.known_users != users, visible)
            except sqlite3.Error:
                self._gateway.storage_failed(session.now)
                self._timer.wake_by(now() + RETRY)
                raise
        if origin is not None:
            origin.observe(table)
        self._timer.wake_by(clock.next_due(table))
        if session.just_finished:
            log.info("Game %d has finished", table.id)
        if _state_of(table) != before:
            for listener in self._state_listeners:
                listener(table)
        # Another process's table is due in the database, where that process finds it.
        if publish and visible and self._gateway.is_ours(table.guild):
            queue = self._publishing if session.computer_to_move is None else self._computer_moves
            queue.add(
                table_id, origin.take_request(table_id, fresh) if origin else PublishRequest(fresh=fresh)
            )

    def _down_since(self, table: Table) -> float | None:
        """Since when this table's players have had no way to move, if that is so now."""
        began = self._publishing_since.get(table.id)
        slow = began if began is not None and now() - began > _SLOW_PUBLISHING else None
        times = (slow, self._gateway.unheard_since(table.guild))
        return min((time for time in times if time is not None), default=None)

    async def run_timers(self, table_id: int, can_wait: bool = False) -> None:
        """Let time pass at a table. Only a failure of the database is raised, since it affects them all.

        With `can_wait`, it is published after the other tables whose timers have run.
        """
        if self._computer_moves.running(table_id):
            return
        try:
            async with self.change(table_id, publish=False) as session:
                timeouts.pass_time(session)
            if session.computer_to_move is None:
                self._backlog.add([table_id], can_wait)
            else:
                self._computer_moves.add(table_id, PublishRequest())
        except Refused:
            pass  # Deleted or changed meanwhile. If it is still due, the timer's next run finds it.
        except sqlite3.Error:
            raise
        except Exception as error:
            level = logging.WARNING if isinstance(error, Unreadable) else logging.ERROR
            log.log(level, "Game %d: its timer failed", table_id, exc_info=True)
            await self._store.postpone(table_id, now() + clock.DAY)

    async def require_room(self) -> None:
        """Raises the database's error if a move could not be stored now."""
        await self._store.require_room()

    async def end_unreadable(self, table_id: int) -> None:
        await self._store.end_unreadable(table_id)

    # Computer seats.

    async def wait_for_computers(self, table_id: int) -> None:
        if job := self._computer_moves.running(table_id):
            await asyncio.shield(job)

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
        """The move is dropped if the game has changed while the computer thought."""
        async with self.change(seen.table.id, publish=False) as session:
            if session.table.logged == seen.table.logged and session.computer_to_move == seat:
                session.play_for_computer(seat, actions)
        return session

    # Publishing.

    async def post(self, table_id: int) -> Exception | None:
        """Post a table anew, and wait for that. Returns why it failed, if it did."""
        return await asyncio.shield(self._publishing.add(table_id, PublishRequest(fresh=True)))

    async def publish_and_wait(self, table_id: int) -> Exception | None:
        """Even if it is another process's table."""
        return await asyncio.shield(self._publishing.add(table_id, PublishRequest()))

    def publish(self, table_ids: Iterable[int], force_edit: bool = False) -> None:
        for table_id in table_ids:
            self._publishing.add(table_id, PublishRequest(force_edit=force_edit))

    def publish_in_turn(self, table_ids: Iterable[int]) -> None:
        """For any number of tables: they go behind the players' own moves."""
        self._backlog.add(table_ids)

    def publish_if_idle(self, table_ids: Iterable[int]) -> None:
        """Work in hand ends by publishing, so it needs no second request."""
        self.publish_in_turn(
            table_id
            for table_id in table_ids
            if not self._computer_moves.running(table_id) and not self._publishing.running(table_id)
        )

    def publish_after_computers(self, table_id: int) -> None:
        """Computers at work publish when they are done, so that needs no request."""
        if not self._computer_moves.running(table_id):
            self.publish([table_id])

    async def link_once_shown(self, table_id: int) -> str:
        """The address of a table's message, when the computers have moved and it has been published."""
        await self.wait_for_computers(table_id)
        if job := self._publishing.running(table_id):
            await asyncio.shield(job)
        session, state = await self.load_with_messages(table_id)
        return link_to(session.table, state)

    def refresh_clicked(self, origin: Origin) -> None:
        """Edit the message that was clicked, if it needs that and no change has done it."""
        if origin.needs_edit and origin.clicked_table is not None:
            self._publishing.add(origin.clicked_table, origin.take_request(origin.clicked_table))

    async def _publish(self, table_id: int, request: PublishRequest) -> Exception | None:
        """It loads the table afresh, so an older state is never shown over a newer one."""
        try:
            try:
                session, state = await self.load_with_messages(table_id)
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
            self._publishing_since[table_id] = session.now
            with self._metrics.publishing.time():
                failure = await self._publisher.publish(session, state, request)
            self._metrics.unshown.inc(failure is not None)
            if failure is not None and code_of(failure) in PLACE_GONE:
                log.info("Game %d: its channel is gone", table_id)
                await self.channel_deleted(session.table.channel)
                if not session.table.known_users:  # It was kept only until its message lost their names.
                    await self._store.delete(table_id)
            elif session.table.status == "playing":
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
        """A table's clocks run only while it has been shown, and any mention that is due has been sent."""
        table, unseen = published.table, failure is not None
        if table.unseen != unseen or now() - published.now > _SLOW_PUBLISHING:
            async with self.change(table.id, visible=table.unseen and not unseen) as session:
                if (session.table.status, session.table.channel) == ("playing", table.channel):
                    session.table.unseen = unseen or session.table.channel_gone
        if failure is not None:
            for listener in self._unseen_listeners:
                await listener(table, failure)

    # Deleting.

    async def delete(self, table_id: int) -> None:
        """A change that is being published is shown first."""
        if job := self._publishing.running(table_id):
            await asyncio.shield(job)
        await self._store.delete(table_id)

    async def channel_deleted(self, channel: int) -> None:
        """The channel's games are kept, to be resumed in another."""
        for listener in self._channel_listeners:
            await listener(channel)
        for table_id in await self._store.unfinished_in(channel):
            with suppress(Refused, Unreadable):
                async with self.change(table_id, visible=False) as session:
                    if session.table.channel == channel:
                        stopping.lose_channel(session)


def _state_of(table: Table) -> tuple[str, bool, bool]:
    return table.status, table.unseen, table.channel_gone
