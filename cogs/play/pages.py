"""The private pages about a table, and the commands that open them."""

import asyncio
import io
from dataclasses import replace
from typing import Any

import discord
import msgspec

from cogs.components import Address
from cogs.dispatch.commands import GAME, GameNumber, command
from cogs.dispatch.handlers import handles
from cogs.dispatch.request import Request
from cogs.dispatch.table_finder import find_table
from cogs.lobby.placing import show_again
from engine.players.roster import PLANNERS
from engine.protocol import Refused
from engine.table.daily import require_no_secret_deal
from engine.table.model import UNFINISHED
from engine.table.record import make_record
from engine.table.refusals import TableRefusal
from engine.table.replay import rounds
from engine.table.results import is_rated
from engine.table.session import TableSession
from engine.table.view import TableView, public_log, table_view
from render import table_intents as ask
from render.context import RenderContext
from render.games import PRESENTERS
from render.lessons.pages import beside_lesson
from render.panel import Panel
from render.pictures.painters import PAINTERS
from render.table import pages
from render.table.contexts import context_of
from render.table.preferences import offering_language
from render.table.scores import scores_page
from render.table_intents import ShowPrivateTable


async def _dealt(request: Request) -> TableSession:
    session = await request.load()
    if not session.dealt:
        raise Refused(TableRefusal.NOT_STARTED if session.table.status == "lobby" else TableRefusal.NO_GAME)
    return session


@handles(ask.ShowSeat, ask.ShowHelp, ask.ShowHint, ask.ShowPlan, ask.ShowScores)
@handles(ask.ShowBoard, ask.ShowBoardText, ask.ShowLog, ask.ShowReplay)
async def show_page(request: Request, intent: ask.PageIntent) -> None:
    session = await _dealt(request)
    table = table_view(session, session.table.seat_of(request.user))
    panel = await _page(request, intent, session, table, context_of(table, request.say))
    panel = offering_language(beside_lesson(panel, table, request.say), table.language, intent, request.say)
    await request.show(panel, Address(table.id, table.prompt))


async def _page(
    request: Request,
    intent: ask.PageIntent,
    session: TableSession,
    table: TableView,
    context: RenderContext[Any],
) -> Panel:
    services, game = request.services, table.game
    match intent:
        case ask.ShowSeat():
            session.require_playing()
            if not all(note.told for note in table.notes):  # This page tells them.
                async with request.change() as changed:
                    changed.take_untold_notes(request.user)
            return pages.seat_page(table, context)
        case ask.ShowHelp():
            session.require_playing()
            return pages.help_page(table, context)
        case ask.ShowHint():
            view = session.game.view(await _take_hint(request, session, for_move=True))
            return pages.hint_page(
                table, context, await services.search.choose(game, "normal", view, frozenset())
            )
        case ask.ShowPlan():
            view = session.game.view(await _take_hint(request, session, for_move=False))
            return PRESENTERS[game].plan(context, await asyncio.to_thread(PLANNERS[game], view))
        case ask.ShowScores():
            scores = scores_page(table, context)
            return (
                scores if table.challenge_is_open else pages.shareable(scores, ask.ShareScores(), request.say)
            )
        case ask.ShowBoard(page) if request.may_attach:
            titles = PAINTERS[game].board_titles(context)
            page = max(1, min(page, len(titles)))
            board = await services.renderer.draw(lambda: PAINTERS[game].board_page(context.plain, page))
            return pages.picture_page(table, context, board, titles, page)
        case ask.ShowBoardText(number):
            return pages.board_page(table, context, number)
        case ask.ShowLog(number):
            log = public_log(session, (await services.store.history(session.table))[1])
            return await services.renderer.draw(lambda: pages.log_page(table, context, log, number))
        case ask.ShowReplay(number):
            return await _replay(request, session, table, context, number)
    return pages.board_page(table, context, 1)


async def _take_hint(request: Request, session: TableSession, for_move: bool) -> int:
    """Check that the user may have a hint, and tell a rated game's table. Returns their seat."""
    game, seat = session.game, session.playing_seat(request.user)
    if not session.table.hints:
        raise Refused(TableRefusal.NO_HINTS)
    if for_move and seat != game.awaited and seat not in game.consulted:
        assert game.awaited is not None
        raise Refused(TableRefusal.NOT_YOUR_TURN, seat=game.awaited)
    if is_rated(session.table):
        async with request.change() as changed:
            changed.note_hint(request.user)
    return seat


async def _replay(
    request: Request, session: TableSession, table: TableView, final: RenderContext[Any], number: int
) -> Panel:
    if table.status != "finished":
        raise Refused(TableRefusal.NOT_FINISHED)
    deal, log = await request.services.store.history(session.table)

    def page() -> Panel:
        ends = rounds(session.rules.from_json(session.cards, deal), log)
        at = max(1, min(number, len(ends)))
        context = replace(final, view=ends[at - 1].position)
        return pages.replay_page(table, context, ends, at, PAINTERS[table.game].board(context.plain))

    return await request.services.renderer.draw(page)


@handles(ask.ShowTextTable, ask.RefreshTextTable)
async def show_text_table(request: Request, _: object = None) -> None:
    session, services = await _dealt(request), request.services
    if not request.on_text_table:  # Every click on that renews it anyway.
        panel = await services.renderer.compose_text(session, request.user, request.say)
        await request.show(panel, Address(session.table.id, session.table.prompt))
        if not request.leaves_message:
            services.publisher.text_tables.follow(session.table.id, request.interaction, request.say)


@handles(ask.ShareScores)
async def share_scores(request: Request, _: ask.ShareScores) -> None:
    require_no_secret_deal(session := await _dealt(request))
    table = table_view(session)  # An onlooker's, since the sharer's own may count secrets.
    await request.share(scores_page(table, context_of(table, request.say)))


async def _find_shown(request: Request) -> None:
    await find_table(request, None, *UNFINISHED)  # This gives the refusal for a channel with no table.
    await find_table(request, None, *UNFINISHED, "finished", missing=TableRefusal.OVER)


@command(GAME, "board")
async def board(request: Request, text: bool = False) -> None:
    await _find_shown(request)
    if text:
        await show_page(request, ask.ShowBoardText(1))
    else:
        await show_again(request)


@handles(ShowPrivateTable)
async def show_private_table(request: Request, intent: ShowPrivateTable) -> None:
    await show_again(request, intent.table)


@command(GAME, "text")
async def play_in_text(request: Request) -> None:
    await _find_shown(request)
    await show_text_table(request)


@command(GAME, "scores")
async def scores(request: Request, number: GameNumber | None = None) -> None:
    await find_table(request, number)
    await show_page(request, ask.ShowScores())


@command(GAME, "log")
async def history(request: Request, number: GameNumber | None = None) -> None:
    await find_table(request, number)
    await show_page(request, ask.ShowLog(0))


@command(GAME, "replay")
async def replay(request: Request, number: GameNumber | None = None) -> None:
    await find_table(request, number, "finished", missing=TableRefusal.NOT_FINISHED)
    await show_page(request, ask.ShowReplay(1))


@command(GAME, "export")
async def export(request: Request, number: GameNumber | None = None) -> None:
    await find_table(request, number)
    session = await _dealt(request)
    require_no_secret_deal(session)
    request.require_attaching()
    table, (deal, log) = table_view(session), await request.services.store.history(session.table)
    context = context_of(table, request.say)
    record = make_record(session, context.names, deal, log, context.former)
    file = discord.File(io.BytesIO(msgspec.json.encode(record)), f"magnate-{table.game}-{table.id}.json")
    await request.send_line(
        request.say("export-finished" if table.status == "finished" else "export-unfinished"), file
    )
