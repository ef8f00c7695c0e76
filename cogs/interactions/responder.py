"""What every click and command goes through: it is acknowledged first, and answered whatever goes wrong."""

import sqlite3
from contextlib import suppress

import discord

from cogs.components import NOWHERE, Address, ViewBuilder
from cogs.interactions.bursts import Bursts
from cogs.interactions.click_limit import ClickLimit
from cogs.interactions.error_messages import report
from cogs.interactions.reply import Reply
from cogs.interactions.request import Handler, Request
from cogs.publishing.text_tables import TextTables
from cogs.tables.origin import Origin
from cogs.tables.service import TableService
from data.preferences import PreferenceStore
from engine.protocol import Reason, Refused
from engine.table.refusals import TableRefusal
from engine.table.view import table_view
from render.table.contexts import context_of, reason_line
from render.table.pages import note_lines
from render.wording import Wording, language_of

# After one of these, the message that was clicked is out of date.
_OUTDATED = (TableRefusal.STALE, TableRefusal.OVER, TableRefusal.STARTED, TableRefusal.SHELVED)


class Responder:
    def __init__(
        self,
        tables: TableService,
        views: ViewBuilder,
        text_tables: TextTables,
        preferences: PreferenceStore,
        limit: ClickLimit,
        bursts: Bursts,
    ) -> None:
        self._preferences = preferences
        self._tables = tables
        self._views = views
        self._text_tables = text_tables
        self._limit = limit
        self._bursts = bursts
        self.closing = False

    async def wording(self, interaction: discord.Interaction) -> Wording:
        """In the language that the user has chosen, or else in their Discord's."""
        chosen = None
        with suppress(sqlite3.Error, ValueError):  # The request itself will report a database that fails.
            chosen = (await self._preferences.of(interaction.user.id)).language
        return Wording(language_of(chosen or interaction.locale.value))

    async def answer(
        self, interaction: discord.Interaction, handle: Handler, address: Address = NOWHERE
    ) -> None:
        reply = Reply(interaction, address, self._views)
        await self._bursts.acknowledge(reply.acknowledge())
        origin = Origin(interaction.guild_id or 0, interaction.user.id, interaction.user.display_name)
        if reply.on_public_message and address.table:
            origin.clicked_table, origin.click = address.table, None if reply.expired else interaction
            origin.needs_edit = "values" in (interaction.data or {})
        request = Request(interaction, address, origin, reply, await self.wording(interaction))
        try:
            self._limit.count(request.user)
            if reply.on_text_table:
                self._text_tables.follow(address.table, interaction, request.say)
            await handle(request)
        except Refused as refused:
            await reply.tell(await self._explain(request, refused.reason))
            origin.needs_edit |= refused.reason.why in _OUTDATED
        except Exception as error:
            await reply.tell(request.say(report(error, address.table, self.closing)))
        if origin.behind is not None:
            try:
                with suppress(Refused):
                    await self._catch_up(request, origin.behind)
            except Exception as error:  # It is left for the user's next click.
                report(error, origin.behind, self.closing)
        self._tables.refresh_clicked(origin)
        if reply.on_text_table:
            self._tables.publish_after_computers(address.table)

    async def _catch_up(self, request: Request, table_id: int) -> None:
        """Any change stores the user's new name. This one also tells of orders that were not followed."""
        async with self._tables.change(table_id, request.origin) as session:
            notes = session.take_untold_notes(request.user)
        if notes and not request.origin.shows_notes:
            table = table_view(session, session.table.seat_of(request.user))
            await request.reply.add("\n".join(note_lines(table, context_of(table, request.say), notes)))

    async def _explain(self, request: Request, reason: Reason) -> str:
        """A refusal may name the players and cards of the table whose control was clicked."""
        table = None
        if request.address.table:
            with suppress(Exception):
                table = table_view(await self._tables.load(request.address.table, request.origin))
        return reason_line(reason, table, request.say)
