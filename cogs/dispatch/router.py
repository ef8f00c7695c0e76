"""The way of every click and command: it is acknowledged first, and answered whatever goes wrong."""

import logging
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import cast

import discord
from discord.ext import commands

from cogs.components import NOWHERE, Address, form_of, is_private_table, read_control
from cogs.discord_errors import DISCORD_FAILURES
from cogs.dispatch.errors import Declined, report
from cogs.dispatch.handlers import handle
from cogs.dispatch.limits import Bursts, ClickLimit
from cogs.dispatch.request import Request, wording_for
from cogs.publishing.request import PublishRequest
from cogs.services import Services
from data.sqlite.database_thread import DatabaseClosed
from engine.protocol import Reason, Refused
from engine.table.refusals import TableRefusal
from engine.table.view import table_view
from render.ids import is_key, unpack
from render.panel import Ask, Intent
from render.table.contexts import context_of, reason_line
from render.table.pages import note_lines

log = logging.getLogger(__name__)

Work = Callable[[Request], Awaitable[object]]

# After one of these refusals, the message that was clicked is out of date.
_OUTDATED = (TableRefusal.STALE, TableRefusal.OVER, TableRefusal.STARTED, TableRefusal.SHELVED)


class Router(commands.Cog):
    """Takes every click. A control's id says what it means, so a restart breaks no control."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._limit = ClickLimit(services.limits.clicks)
        self._bursts = Bursts(services.metrics)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        clicked = interaction.type is discord.InteractionType.component
        if not clicked and interaction.type is not discord.InteractionType.modal_submit:
            return
        address, text = NOWHERE, ""
        with suppress(ValueError, LookupError):
            address, text = read_control(interaction.data)
        intent = None
        with suppress(sqlite3.Error, DatabaseClosed):  # The work then asks again, and reports the failure.
            intent = await self._intent(address, text)

        async def work(request: Request) -> None:
            await handle(request, intent or await self._intent(address, text))

        if clicked and isinstance(intent, Ask):
            await self._open_form(interaction, address, intent)
        else:
            await self.answer(interaction, work, address)

    async def _intent(self, address: Address, text: str) -> Intent | None:
        """What a control means, or None if that is not known. A meaning too long for an id is stored."""
        if is_key(text):
            text = await self._services.long_intents.get(address.table, text)
        with suppress(ValueError, LookupError):
            return unpack(text)
        return None

    async def _open_form(self, interaction: discord.Interaction, address: Address, ask: Ask) -> None:
        """Answer a click with a form. That must be the first response, so no table is loaded for it."""
        try:
            await interaction.response.send_modal(form_of(ask, address, await wording_for(interaction)))
        except DISCORD_FAILURES as error:
            log.warning("Game %d: a form could not be opened: %s", address.table, error)
        message = interaction.message
        on_table = message and (not message.flags.ephemeral or is_private_table(message))
        if on_table and "values" in (interaction.data or {}):
            self._services.tables.publish(address.table, PublishRequest(force_edit=True))  # Clears the pick.

    async def answer(self, interaction: discord.Interaction, work: Work, address: Address = NOWHERE) -> None:
        services, request = self._services, Request(interaction, address)
        await self._bursts.acknowledge(request.acknowledge())
        request.say = await wording_for(interaction)
        outdated = False
        try:
            self._limit.count(request.user)
            if request.on_text_table:
                services.publisher.text_tables.follow(address.table, interaction, request.say)
            await work(request)
        except Declined as declined:
            await request.tell(declined.line)
        except Refused as refused:
            if refused.reason.why == TableRefusal.GONE and request.on_table and not request.place.is_server:
                request.leaves_message = False  # Only this click can take the names off its message.
                await request.done(request.say(TableRefusal.GONE))
            else:
                await request.tell(await _explain(request, refused.reason))
            outdated = refused.reason.why in _OUTDATED
        except Exception as error:
            await request.tell(request.say(report(error, address.table, services.closing)))
        try:
            await _catch_up(request)
        except Refused:
            pass
        except Exception as error:  # It is left for the user's next click.
            report(error, address.table, services.closing)
        request.refresh_clicked_table(outdated)


async def _catch_up(request: Request) -> None:
    """Store the user's new name at their table, and tell them of advance orders that were not followed."""
    if (table_id := request.table_to_catch_up()) is not None:
        async with request.change(table_id) as session:
            notes = session.take_untold_notes(request.user)
        if notes:
            table = table_view(session, session.table.seat_of(request.user))
            await request.add("\n".join(note_lines(table, context_of(table, request.say), notes)))


async def _explain(request: Request, reason: Reason) -> str:
    """A refusal in words, which may name the players and cards of the table that was asked about."""
    table = None
    if request.address.table:
        with suppress(Exception):
            table = table_view(await request.load())
    return reason_line(reason, table, request.say)


async def answer(interaction: discord.Interaction, work: Work) -> None:
    await cast(Router, cast(commands.Bot, interaction.client).get_cog("Router")).answer(interaction, work)
