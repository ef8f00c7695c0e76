"""What every click and command goes through: it is acknowledged first, and answered whatever goes wrong."""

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
from engine.protocol import Reason, Refused
from engine.table.refusals import TableRefusal
from engine.table.view import table_view
from render.table.contexts import reason_line
from render.wording import Wording, language_of

# After one of these, the message that was clicked is out of date.
_OUTDATED = (TableRefusal.STALE, TableRefusal.OVER, TableRefusal.STARTED, TableRefusal.SHELVED)


def wording_for(interaction: discord.Interaction) -> Wording:
    return Wording(language_of(interaction.locale.value))


class Responder:
    def __init__(
        self,
        tables: TableService,
        views: ViewBuilder,
        text_tables: TextTables,
        limit: ClickLimit,
        bursts: Bursts,
    ) -> None:
        self._tables = tables
        self._views = views
        self._text_tables = text_tables
        self._limit = limit
        self._bursts = bursts
        self.closing = False

    async def answer(
        self, interaction: discord.Interaction, handle: Handler, address: Address = NOWHERE
    ) -> None:
        reply = Reply(interaction, address, self._views)
        await self._bursts.acknowledge(reply.acknowledge())
        origin = Origin(interaction.guild_id or 0)
        if reply.on_public_message and address.table:
            origin.clicked_table, origin.click = address.table, None if reply.expired else interaction
            origin.needs_edit = "values" in (interaction.data or {})
        request = Request(interaction, address, origin, reply, wording_for(interaction))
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
        self._tables.refresh_clicked(origin)
        if reply.on_text_table:
            self._tables.publish_after_computers(address.table)

    async def _explain(self, request: Request, reason: Reason) -> str:
        """A refusal may name the players and cards of the table whose control was clicked."""
        table = None
        if request.address.table:
            with suppress(Exception):
                table = table_view(await self._tables.load(request.address.table, request.origin))
        return reason_line(reason, table, request.say)
