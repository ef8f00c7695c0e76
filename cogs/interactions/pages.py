"""Requests that only look: they fetch what a private page needs, and change nothing."""

import asyncio
import io
from dataclasses import dataclass, replace
from typing import Any, assert_never

import discord
import msgspec

from cogs.components import Address
from cogs.computers.search_pool import SearchPool
from cogs.interactions.request import Request
from cogs.publishing.renderer import Renderer
from cogs.publishing.text_tables import TextTables
from cogs.tables.service import TableService
from engine.games import GAMES
from engine.players.protocol import Choice
from engine.players.roster import PLANNERS
from engine.protocol import AdvanceOrder, Refused
from engine.table.record import make_record
from engine.table.refusals import TableRefusal
from engine.table.replay import rounds
from engine.table.results import is_rated
from engine.table.session import TableSession
from engine.table.view import TableView, public_log, table_view
from render.context import RenderContext
from render.games import PRESENTERS
from render.panel import Panel
from render.pictures.painters import PAINTERS
from render.table import pages
from render.table.contexts import context_of
from render.table.guides import rules_page
from render.table.preferences import offering_language
from render.table.scores import scores_page
from render.table_intents import (
    PageIntent,
    RefreshTextTable,
    ShareScores,
    ShowBoard,
    ShowBoardText,
    ShowHelp,
    ShowHint,
    ShowLog,
    ShowPlan,
    ShowReplay,
    ShowRules,
    ShowScores,
    ShowSeat,
    ShowTextTable,
)


@dataclass
class Pages:
    tables: TableService
    renderer: Renderer
    search: SearchPool
    text_tables: TextTables

    async def show(self, request: Request, table_id: int, intent: PageIntent) -> None:
        if isinstance(intent, ShowRules):
            game = intent.game if intent.game in GAMES else None
            await request.reply.show(rules_page(request.say, game, intent.page))
            return
        session = await self._dealt(request, table_id)
        table = table_view(session, session.table.seat_of(request.user))
        context = context_of(table, request.say)
        match intent:
            case ShowSeat():
                session.require_playing()
                panel, request.origin.shows_notes = pages.seat_page(table, context), True
            case ShowHelp():
                session.require_playing()
                panel = pages.help_page(table, context)
            case ShowHint():
                panel = pages.hint_page(table, context, await self._hint(request, session))
            case ShowPlan():
                panel = PRESENTERS[table.game].plan(context, await self._plan(request, session))
            case ShowScores():
                panel = pages.shareable(scores_page(table, context), ShareScores(), request.say)
            case ShowBoard() if request.reply.may_attach:
                board = await self.renderer.draw(lambda: PAINTERS[table.game].board(context.plain))
                panel = pages.picture_page(table, context, board)
            case ShowBoard():
                panel = pages.board_page(table, context, 1)
            case ShowTextTable() | RefreshTextTable():
                await self._text_table(request, session)
                return
            case ShowBoardText(page):
                panel = pages.board_page(table, context, page)
            case ShowLog(page):
                log = public_log(session, (await self.tables.history(session.table))[1])
                panel = await self.renderer.draw(lambda: pages.log_page(table, context, log, page))
            case ShowReplay(number):
                panel = await self._replay(session, table, context, number)
            case _:
                assert_never(intent)
        panel = offering_language(panel, table.language, intent, request.say)
        await request.reply.show(panel, Address(table.id, table.prompt))

    async def send_export(self, request: Request, table_id: int) -> None:
        session, say = await self._dealt(request, table_id), request.say
        table = table_view(session)
        if not request.reply.may_attach:
            await request.reply.tell(say("missing-for-export", permission=say("permission-attach_files")))
            return
        context, (deal, log) = context_of(table, say), await self.tables.history(session.table)
        record = make_record(session, context.names, deal, log, context.former)
        file = discord.File(io.BytesIO(msgspec.json.encode(record)), f"magnate-{table.game}-{table.id}.json")
        line = say("export-finished" if table.status == "finished" else "export-unfinished")
        await request.reply.send_file(line, file)

    async def _text_table(self, request: Request, session: TableSession) -> None:
        if request.reply.on_text_table:
            return  # Every click on it renews it.
        table = session.table
        panel = await self.renderer.compose_text(session, request.user, request.say)
        await request.reply.show(panel, Address(table.id, table.prompt))
        if not request.reply.leaves_message:
            self.text_tables.follow(table.id, request.interaction, request.say)

    async def _dealt(self, request: Request, table_id: int) -> TableSession:
        session = await self.tables.load(table_id, request.origin)
        if not session.dealt:
            raise Refused(
                TableRefusal.NOT_STARTED if session.table.status == "lobby" else TableRefusal.NO_GAME
            )
        return session

    async def _hint(self, request: Request, session: TableSession) -> Choice:
        table, game, seat = session.table, session.game, session.playing_seat(request.user)
        if not table.hints:
            raise Refused(TableRefusal.NO_HINTS)
        if seat != game.awaited and seat not in game.consulted:
            assert game.awaited is not None
            raise Refused(TableRefusal.NOT_YOUR_TURN, seat=game.awaited)
        await self._note_hint(request, session)
        return await self.search.choose(table.game, "normal", game.view(seat), frozenset())

    async def _plan(self, request: Request, session: TableSession) -> tuple[AdvanceOrder, ...]:
        view = session.game.view(session.playing_seat(request.user))
        if not session.table.hints:
            raise Refused(TableRefusal.NO_HINTS)
        await self._note_hint(request, session)
        return await asyncio.to_thread(PLANNERS[session.table.game], view)

    async def _note_hint(self, request: Request, session: TableSession) -> None:
        if is_rated(session.table):
            async with self.tables.change(session.table.id, request.origin) as changed:
                changed.note_hint(request.user)

    async def _replay(
        self, session: TableSession, table: TableView, final: RenderContext[Any], number: int
    ) -> Panel:
        if table.status != "finished":
            raise Refused(TableRefusal.NOT_FINISHED)
        deal, log = await self.tables.history(session.table)

        def page() -> Panel:
            ends = rounds(session.rules.from_json(session.cards, deal), log)
            at = max(1, min(number, len(ends)))
            context = replace(final, view=ends[at - 1].position)
            return pages.replay_page(table, context, ends, at, PAINTERS[table.game].board(context.plain))

        return await self.renderer.draw(page)
