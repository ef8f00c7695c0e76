"""Composing a table's message, and drawing its pictures off the event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from hashlib import blake2b
from typing import Any, TypeVar

import msgspec
from cachetools import LRUCache

from data.stores.all import Stores
from engine.table.lessons import script_of
from engine.table.replay import rounds
from engine.table.session import TableSession
from engine.table.view import TableView, table_view
from render.context import RenderContext
from render.daily import final_page
from render.lessons.table import lesson_message, marks_of, outdated_message
from render.panel import Panel, Picture
from render.pictures.painters import PAINTERS
from render.table.closed import final_message, final_picture, stopped_message
from render.table.contexts import context_of
from render.table.live import live_message, text_table
from render.table.lobby import lobby_message
from render.wording import Wording

log = logging.getLogger(__name__)
T = TypeVar("T")


def digest(value: object) -> str:
    return blake2b(msgspec.msgpack.encode(value), digest_size=12).hexdigest()


class Renderer:
    def __init__(self, stores: Stores) -> None:
        self._store, self._results, self._challenges = stores.store, stores.results, stores.challenges
        self._one_behind = asyncio.Lock()
        self._under_way: set[asyncio.Future[Any]] = set()
        self._alts: LRUCache[str, str] = LRUCache(2048)
        # More threads would only take the interpreter from the event loop, and so delay acknowledgements.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="drawing")

    async def draw(self, drawing: Callable[[], T]) -> T:
        self._under_way.add(drawn := asyncio.get_running_loop().run_in_executor(self._thread, drawing))
        drawn.add_done_callback(self._under_way.discard)
        return await drawn

    async def _draw_behind(self, drawing: Callable[[], T]) -> T:
        """Draw once the pictures under way are done, so that a crowd of these delays no other table."""
        async with self._one_behind:
            if self._under_way:
                await asyncio.wait(self._under_way)
            return await self.draw(drawing)

    async def compose(self, session: TableSession, pictures: bool, drawn: str) -> tuple[Panel, str]:
        """A table's message, and a hash of its picture.

        If that hash equals `drawn`, Discord has the picture already, so it is not drawn and comes empty.
        """
        say = Wording(session.table.language)
        if session.table.lesson and session.table.users:
            return await self._compose_lesson(session, say, pictures, drawn)
        table = table_view(session)
        if table.status == "lobby":
            return lobby_message(table, say), ""
        if table.status not in ("playing", "finished"):
            return stopped_message(table, say), ""

        context, painter = context_of(table, say), PAINTERS[table.game]
        plain, finished = context.plain, table.status == "finished"
        deal, moves = await self._store.history(session.table) if finished else (b"", [])
        key, picture, draw = "", None, self._draw_behind if session.table.challenge else self.draw
        try:
            if pictures:
                key = digest((finished, painter.scene(plain)))
                if finished:
                    start = session.rules.from_json(session.cards, deal)
                    picture = await draw(lambda: final_picture(table, plain, rounds(start, moves)))
                elif key == drawn:
                    picture = Picture(b"", self._alts.get(key) or painter.alt(plain))
                else:
                    picture = await draw(lambda: painter.live(plain))
                self._alts[key] = picture.alt
        except Exception:
            log.exception("Game %d: the board could not be drawn, so the table shows text", table.id)
            key = ""
        if finished:
            return await self._final(table, context, picture), key
        return live_message(table, context, picture), key

    async def _compose_lesson(
        self,
        session: TableSession,
        say: Wording,
        pictures: bool,
        drawn: str = "",
        is_text_table: bool = False,
    ) -> tuple[Panel, str]:
        table, lesson = table_view(session), script_of(session.table)
        if lesson is None:
            return outdated_message(table.game, say), ""
        context, own = context_of(table, say), context_of(table_view(session, lesson.learner), say)
        painter, plain, marks = PAINTERS[table.game], context.plain, marks_of(lesson, table)
        key, picture = "", None
        try:
            if pictures:
                key = digest((marks, painter.scene(plain)))
                picture = Picture(b"", painter.alt(plain))
                if key != drawn:
                    picture = await self.draw(lambda: painter.live(plain, marks))
        except Exception:
            log.exception("Game %d: the board could not be drawn, so the lesson shows text", table.id)
            key, picture = "", None
        return lesson_message(lesson, table, context, own, picture, is_text_table), key

    async def compose_text(self, session: TableSession, user: int, say: Wording) -> Panel:
        """One user's private form of a dealt game's table, without pictures."""
        if session.table.lesson and session.table.users:
            return (await self._compose_lesson(session, say, pictures=False, is_text_table=True))[0]
        table = table_view(session, session.table.seat_of(user))
        if table.status == "playing":
            return text_table(table, context_of(table, say))
        if table.status == "finished":
            return await self._final(table, context_of(table, say), None)
        return stopped_message(table, say)

    async def _final(self, table: TableView, context: RenderContext[Any], picture: Picture | None) -> Panel:
        if table.challenge_day is not None and (own := await self._challenges.try_at(table.id)):
            computer = await self._challenges.computer_outcome(own.day, own.game)
            return final_page(table, context, picture, own, computer)
        return final_message(table, context, picture, await self._results.rating_changes(table.id))

    async def close(self) -> None:
        await asyncio.to_thread(self._thread.shutdown, cancel_futures=True)
