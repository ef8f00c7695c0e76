"""Requests that only look: they fetch what a private page needs, and change nothing."""

import io

import discord
import msgspec

from cogs.request import Request
from engine.games import GAMES
from engine.protocol import Refused
from engine.table.record import make_record, rounds
from engine.table.refusals import TableRefusal
from render.context import RenderContext
from render.panel import Panel
from render.pictures.painters import PAINTERS
from render.table import pages
from render.table.guides import rules_page
from render.table.scores import scores_page


async def show_seat(request: Request) -> None:
    session, context = await request.watch()
    session.require_playing()
    await request.show(pages.seat_page(session, context))


async def show_help(request: Request) -> None:
    session, context = await request.watch()
    session.require_playing()
    await request.show(pages.help_page(session, context))


async def show_hint(request: Request) -> None:
    session, context = await request.watch()
    table, game, seat = session.table, session.game, session.playing_seat(request.user)
    if not table.hints:
        raise Refused(TableRefusal.NO_HINTS)
    if seat != game.awaited and seat not in game.consulted:
        assert game.awaited is not None
        raise Refused(TableRefusal.NOT_YOUR_TURN, seat=game.awaited)
    choice = await request.house.thinking.choose(table.game, "normal", context.view, frozenset())
    await request.show(pages.hint_page(session, context, choice))


async def show_scores(request: Request) -> None:
    await request.show(scores_page(*await request.watch()))


async def show_board(request: Request, number: int) -> None:
    await request.show(pages.board_page(*await request.watch(), number))


async def show_log(request: Request, number: int) -> None:
    session, context = await request.watch()
    _, log = await request.house.tables.history(session.table.id)
    await request.show(await request.house.studio.draw(lambda: pages.log_page(session, context, log, number)))


async def show_replay(request: Request, number: int) -> None:
    session, final = await request.watch()
    if session.table.status != "finished":
        raise Refused(TableRefusal.NOT_FINISHED)
    deal, log = await request.house.tables.history(session.table.id)

    def page() -> Panel:
        ends = rounds(session.rules, session.rules.from_json(session.cards, deal), log)
        at = max(1, min(number, len(ends)))
        context = RenderContext(ends[at - 1][0].view(None), final.names, request.say)
        return pages.replay_page(
            session, context, ends, at, PAINTERS[session.table.game].board(context.plain)
        )

    await request.show(await request.house.studio.draw(page))


async def send_export(request: Request) -> None:
    session, context = await request.watch()
    table = session.table
    if not request.interaction.app_permissions.attach_files:
        await request.tell(
            request.say("missing-for-export", permission=request.say("permission-attach_files"))
        )
        return
    record = make_record(session, context.names, *await request.house.tables.history(table.id))
    file = discord.File(io.BytesIO(msgspec.json.encode(record)), f"magnate-{table.game}-{table.id}.json")
    line = request.say("export-finished" if table.status == "finished" else "export-unfinished")
    await request.interaction.edit_original_response(content=line, attachments=[file])


async def show_rules(request: Request, game: str | None, number: int) -> None:
    await request.show(rules_page(request.say, game if game in GAMES else None, number))
