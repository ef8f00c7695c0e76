"""Composing a table's message, and drawing its pictures off the event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from hashlib import blake2b
from typing import TypeVar

import msgspec
from cachetools import LRUCache

from data.stores.results import ResultStore
from data.stores.tables import TableStore
from engine.table.replay import rounds
from engine.table.session import TableSession
from engine.table.view import table_view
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
    def __init__(self, store: TableStore, results: ResultStore) -> None:
        self._results = results
        self._store = store
        self._alts: LRUCache[str, str] = LRUCache(2048)
        # More threads would only take the interpreter from the event loop, and so delay acknowledgements.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="drawing")

    async def draw(self, drawing: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, drawing)

    async def compose(self, session: TableSession, pictures: bool, drawn: str) -> tuple[Panel, str]:
        """The message and the hash of its picture. If that hash is `drawn`, the picture comes empty."""
        table, say = table_view(session), Wording(session.table.language)
        if table.status == "lobby":
            return lobby_message(table, say), ""
        if table.status not in ("playing", "finished"):
            return stopped_message(table, say), ""

        context, painter = context_of(table, say), PAINTERS[table.game]
        plain, finished = context.plain, table.status == "finished"
        deal, moves = await self._store.history(session.table) if finished else (b"", [])
        key, picture = "", None
        try:
            if pictures:
                key = digest((finished, painter.scene(plain)))
                if finished:
                    start = session.rules.from_json(session.cards, deal)
                    picture = await self.draw(lambda: final_picture(table, plain, rounds(start, moves)))
                elif key == drawn:
                    picture = Picture(b"", self._alts.get(key) or painter.alt(plain))
                else:
                    picture = await self.draw(lambda: painter.live(plain))
                self._alts[key] = picture.alt
        except Exception:
            log.exception("Game %d: the board could not be drawn, so the table shows text", table.id)
            key = ""
        if finished:
            return final_message(table, context, picture, await self._results.rating_changes(table.id)), key
        return live_message(table, context, picture), key

    async def compose_text(self, session: TableSession, user: int, say: Wording) -> Panel:
        """One user's private form of a dealt game's table, without pictures."""
        table = table_view(session, session.table.seat_of(user))
        if table.status == "playing":
            return text_table(table, context_of(table, say))
        if table.status == "finished":
            ratings = await self._results.rating_changes(table.id)
            return final_message(table, context_of(table, say), None, ratings)
        return stopped_message(table, say)

    async def close(self) -> None:
        await asyncio.to_thread(self._thread.shutdown, cancel_futures=True)
