"""Composing a table's message, and drawing its pictures off the event loop."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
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
_NO_PICTURE = None, ""  # And so no hash of one.


def digest(value: object) -> str:
    return blake2b(msgspec.msgpack.encode(value), digest_size=12).hexdigest()


@contextmanager
def _text_instead(session: TableSession) -> Iterator[None]:
    """Log a failure to draw, and go on without the picture."""
    try:
        yield
    except Exception:
        log.exception("Game %d: the board could not be drawn, so the table shows text", session.table.id)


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

    async def _draw_for(self, session: TableSession, drawing: Callable[[], T]) -> T:
        """A daily challenge waits for the pictures under way, so that a crowd delays no other table."""
        if not session.table.challenge:
            return await self.draw(drawing)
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

        context = context_of(table, say)
        if table.status == "finished":
            picture, key = await self._final_picture(session, table, context) if pictures else _NO_PICTURE
            return await self._final(table, context, picture), key
        picture, key = await self._live_picture(session, context, drawn) if pictures else _NO_PICTURE
        return live_message(table, context, picture), key

    async def _live_picture(
        self, session: TableSession, context: RenderContext[Any], drawn: str, marks: tuple[str, ...] = ()
    ) -> tuple[Picture | None, str]:
        painter, plain = PAINTERS[session.table.game], context.plain
        with _text_instead(session):
            key = digest((marks, painter.scene(plain)))
            if key == drawn:
                picture = Picture(b"", self._alts.get(key) or painter.alt(plain))
            else:
                picture = await self._draw_for(session, lambda: painter.live(plain, marks))
            self._alts[key] = picture.alt
            return picture, key
        return _NO_PICTURE

    async def _final_picture(
        self, session: TableSession, table: TableView, context: RenderContext[Any]
    ) -> tuple[Picture | None, str]:
        deal, moves = await self._store.history(session.table)
        with _text_instead(session):
            plain, start = context.plain, session.rules.from_json(session.cards, deal)
            picture = await self._draw_for(session, lambda: final_picture(table, plain, rounds(start, moves)))
            return picture, digest(("final", PAINTERS[table.game].scene(plain)))
        return _NO_PICTURE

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
        marks = marks_of(lesson, table)
        picture, key = await self._live_picture(session, context, drawn, marks) if pictures else _NO_PICTURE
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
