"""What a game's own controls do: moves, advance orders, forms and its private pages."""

import re
from typing import assert_never

from msgspec.structs import replace

from cogs.components import Address, typed_in
from cogs.dispatch.handlers import handle, handles
from cogs.dispatch.request import Request
from cogs.lobby.newcomers import offer_lesson
from engine.protocol import AdvanceOrder, Refused
from engine.table import lessons
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession
from engine.table.view import table_view
from render.games import PRESENTERS
from render.ids import PackedMove
from render.lessons.pages import beside_lesson
from render.lessons.table import other_choice
from render.panel import Ask, Instruct, Open, Page, Play, SkipOptional
from render.table.contexts import context_of, reason_line
from render.table.pages import MINE, seat_page
from render.table.preferences import offering_language

_WHOLE_NUMBER = re.compile(r"[+-]?\d{1,9}")

Change = Play | Instruct | SkipOptional


@handles(PackedMove, Play, Instruct, SkipOptional)
async def move(request: Request, intent: PackedMove | Change) -> None:
    then: Page = ()
    draft: Page = ()
    try:
        async with request.change() as session:
            change = intent.read(session.rules) if isinstance(intent, PackedMove) else intent
            then, draft = change.then, _draft(request, session, change)
            if session.table.lesson and isinstance(change, Play):
                then, line = (), await _play_in_lesson(request, session, change)
            elif question := _question_about_orders(request, session, change):
                then, line = question, ""
            else:
                line = _apply(request, session, change, from_draft=bool(draft))
    except Refused as refused:
        if request.on_table or not then:
            raise
        session = await request.load()
        await _show(
            request, session, draft or then, reason_line(refused.reason, table_view(session), request.say)
        )
        return
    tables = request.services.tables
    if then and session.computer_to_move in session.game.consulted:
        # The page would otherwise go on showing an offer that is answered a moment later.
        await tables.wait_for_computers(session.table.id)
        session = await request.load()
    if then and session.table.status == "playing":
        await _show(request, session, then)
    elif line and not session.entries:
        await request.show([line])  # Nothing public has happened, so the table will not show it.
    elif not request.leaves_message:  # The private page shrinks to one line, with a link to the table.
        if session.computer_to_move is not None:
            await request.done(line)  # They may think for some seconds.
        link = await tables.link(session.table.id)
        await request.done(f"{line} · {request.say('back-to-table', link=link)}" if link else line)
    await offer_lesson(request, session.table)  # A tournament or a takeover seats a player without a lobby.


async def _play_in_lesson(request: Request, session: TableSession, play: Play) -> str:
    """Returns a line for a private page. A lesson's own table, in pictures or text, says it all itself."""
    table, say = session.table, request.say
    seat = session.playing_seat(request.user)
    before = context_of(table_view(session, seat), say)
    lessons.play(session, request.user, request.address.prompt, play.actions)
    if table.status == "ended":
        await request.services.preferences.update(
            request.user, lambda own: replace(own, learnt=tuple(sorted({*own.learnt, table.game})))
        )
    if request.leaves_message or (lesson := lessons.script_of(table)) is None:
        return ""
    tried = other_choice(lesson, table_view(session), before)
    return tried or say("done-move", move=PRESENTERS[table.game].move(before, play.actions))


@handles(Open)
async def open_page(request: Request, intent: Open) -> None:
    await _show(request, await request.load(), intent.page)


@handles(Ask)
async def take_number(request: Request, ask: Ask) -> None:
    number, session = typed_number(request, ask), await request.load()
    context = context_of(table_view(session, session.playing_seat(request.user)), request.say)
    await handle(request, PRESENTERS[session.table.game].answer(context, ask, number))


def typed_number(request: Request, ask: Ask) -> int:
    typed = typed_in(request.interaction.data).strip()
    if not _WHOLE_NUMBER.fullmatch(typed) or not ask.lowest <= int(typed) <= ask.highest:
        raise Refused(TableRefusal.NOT_A_NUMBER, lowest=ask.lowest, highest=ask.highest)
    return int(typed)


def _draft(request: Request, session: TableSession, change: Change) -> Page:
    """The page on which a move was put together, if any. A doubled click has none, so it is refused."""
    if not isinstance(change, Play) or not change.then:
        return ()
    seat = session.playing_seat(request.user)
    if any((entry.seat, entry.actions) == (seat, change.actions) for entry in session.table.recent):
        return ()
    context = context_of(table_view(session, seat), request.say)
    return PRESENTERS[session.table.game].draft(context, change.actions)


def _kept_orders(session: TableSession, seat: int, change: Instruct) -> list[AdvanceOrder]:
    return change.keeps(order for order in session.orders(seat) if order not in session.stopped_orders(seat))


def _question_about_orders(request: Request, session: TableSession, change: Change) -> Page:
    """The page that asks first, if a shortcut would keep orders that its own move could set off."""
    if not isinstance(change, Instruct) or change.then:
        return ()
    seat = session.moving_seat(request.user)
    if seat == session.game.awaited and _kept_orders(session, seat, change):
        return PRESENTERS[session.table.game].kept_orders_page
    return ()


def _apply(request: Request, session: TableSession, change: Change, from_draft: bool) -> str:
    """Make a move or set orders, and return a line that says what was done."""
    say = request.say
    match change:
        case Play(actions):
            before = None if request.on_table else table_view(session, session.playing_seat(request.user))
            # A draft says all that it does, so it outlives any move that leaves it legal.
            session.play(
                request.user, session.table.prompt if from_draft else request.address.prompt, actions
            )
            if before is None:
                return ""
            return say("done-move", move=PRESENTERS[before.game].move(context_of(before, say), actions))
        case Instruct():
            return _instruct(request, session, change)
        case SkipOptional(on):
            session.set_skip_optional(request.user, on)
            return say("done-noted")
        case _:
            assert_never(change)


def _instruct(request: Request, session: TableSession, change: Instruct) -> str:
    seat, say = session.playing_seat(request.user), request.say
    kept = _kept_orders(session, seat, change)
    topics = {order.topic for order in kept}
    session.instruct(request.user, [o for o in change.orders if o.topic not in topics], change.cancel)
    if not kept:
        return say("done-orders")
    context, presenter = context_of(table_view(session, seat), say), PRESENTERS[session.table.game]
    return "\n".join([say("plan-kept"), *(f"- {presenter.order(context, order)}" for order in kept)])


async def _show(request: Request, session: TableSession, page: Page, warning: str = "") -> None:
    public = session.dealt and PRESENTERS[session.table.game].is_public(page)
    table = table_view(session, None if public else session.playing_seat(request.user))
    context = context_of(table, request.say)
    panel = seat_page(table, context) if page == MINE else PRESENTERS[table.game].page(context, page)
    panel = offering_language(
        beside_lesson(panel, table, request.say), table.language, Open(page), request.say
    )
    await request.show([f"⚠️ {warning}", *panel] if warning else panel, Address(table.id, table.prompt))
