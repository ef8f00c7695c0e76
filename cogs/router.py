"""The one router for every button, menu and form. A control says what it means, so none is kept in memory."""

import asyncio
import logging
import re
from functools import partial

import discord
from discord.ext import commands

from cogs.components import NOWHERE, form_of, read_control, typed_in
from cogs.failures import DISCORD_FAILURES
from cogs.house import House
from cogs.jobs import Wish
from cogs.request import Request
from cogs.verbs import do
from engine.protocol import Refused, Rules
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession
from render.games import PRESENTERS
from render.ids import unpack
from render.panel import Ask, Do, Instruct, Intent, Open, Page, Play, SkipOptional
from render.table.pages import MINE, seat_page

log = logging.getLogger(__name__)

_WHOLE_NUMBER = re.compile(r"[+-]?\d{1,9}")


class Router(commands.Cog):
    def __init__(self, house: House) -> None:
        self.house = house

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        clicked = interaction.type is discord.InteractionType.component
        if not clicked and interaction.type is not discord.InteractionType.modal_submit:
            return
        try:
            address, packed = read_control(interaction.data)
        except (ValueError, LookupError):
            address, packed = NOWHERE, ""
        request = Request(self.house, interaction, address)
        intent = _plain_intent(packed)
        if not isinstance(intent, Ask):
            await request.answer(partial(_follow, intent=intent or packed))
        elif not clicked:
            await request.answer(partial(_take_number, ask=intent))
        else:
            # A form must be the first response, so it is made from the control's id alone.
            try:
                await interaction.response.send_modal(form_of(intent, request.address, request.say))
            except DISCORD_FAILURES as error:
                log.warning("Game %d: a form could not be opened: %s", request.address.table, error)
            request.redraw_if_in_doubt()


def _plain_intent(packed: str) -> Intent | None:
    """An intent that can be read without knowing the game."""
    try:
        return unpack(packed)
    except ValueError:
        return None


def _game_intent(packed: str, rules: Rules) -> Intent:
    try:
        return unpack(packed, rules)
    except ValueError:
        raise Refused(TableRefusal.STALE) from None


async def _follow(request: Request, intent: Intent | str) -> None:
    match intent:
        case Do(verb, details):
            await do(request, verb, details)
        case Open(page):
            await _open(request, await request.look(), page)
        case _:
            await _move(request, intent)


async def _move(request: Request, intent: Intent | str) -> None:
    then: Page = ()
    try:
        async with request.change() as session:
            move = _game_intent(intent, session.rules) if isinstance(intent, str) else intent
            if not isinstance(move, Play | Instruct | SkipOptional):
                raise Refused(TableRefusal.STALE)
            then = move.then
            line = _carry_out(request, session, move)
    except Refused as refused:
        if request.on_table or not then:
            raise
        await _open(request, await request.look(), then, note=request.wording(refused.reason))
        return
    if then and session.computer_to_move in session.game.consulted:
        # The page would otherwise go on showing an offer that is answered a moment later.
        await asyncio.shield(request.house.opponents.jobs.request(session.table.id, Wish()))
        session = await request.look()
    if then and session.table.status == "playing":
        await _open(request, session, then)
    elif session.entries:
        await request.done(line)
    else:
        await request.show([line])  # Nothing public has happened, so the table will not show it.


def _carry_out(request: Request, session: TableSession, move: Play | Instruct | SkipOptional) -> str:
    """Returns a line that says what was done."""
    say = request.say
    match move:
        case Play(actions):
            before = None if request.on_table or not session.dealt else request.context(session)
            session.play(request.user, request.address.prompt, actions)
            return (
                say("done-move", move=PRESENTERS[session.table.game].move(before, actions)) if before else ""
            )
        case Instruct(orders, cancel):
            session.instruct(request.user, orders, cancel)
            return say("done-orders")
        case SkipOptional(on):
            session.set_skip_optional(request.user, on)
            return say("done-noted")


async def _open(request: Request, session: TableSession, page: Page, note: str = "") -> None:
    session.playing_seat(request.user)
    context = request.context(session)
    panel = (
        seat_page(session, context) if page == MINE else PRESENTERS[session.table.game].page(context, page)
    )
    await request.show([f"⚠️ {note}", *panel] if note else panel)


async def _take_number(request: Request, ask: Ask) -> None:
    typed = typed_in(request.interaction.data).strip()
    if not _WHOLE_NUMBER.fullmatch(typed) or not ask.lowest <= int(typed) <= ask.highest:
        raise Refused(TableRefusal.NOT_A_NUMBER, lowest=ask.lowest, highest=ask.highest)
    session = await request.look()
    session.playing_seat(request.user)
    await _follow(request, PRESENTERS[session.table.game].answer(request.context(session), ask, int(typed)))
