"""One user's click or command: it is acknowledged first, and answered whatever goes wrong."""

import logging
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

import discord

from cogs.alarm import now
from cogs.components import NOWHERE, Address, files_of, view_of
from cogs.failures import DISCORD_FAILURES, FILE_REFUSED
from cogs.house import House
from cogs.jobs import Wish
from data.tables import TableSummary, Unreadable
from engine.protocol import Reason, Refused
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession
from render.context import RenderContext
from render.panel import Panel, Picture
from render.table.contexts import context_of, reason_line
from render.wording import Wording, language_of

log = logging.getLogger(__name__)


class Request:
    def __init__(self, house: House, interaction: discord.Interaction, address: Address = NOWHERE) -> None:
        self.house = house
        self.interaction = interaction
        self.address = address
        self._clicked = address.table
        self.user = interaction.user.id
        self.name = interaction.user.display_name
        self.guild = interaction.guild_id or 0
        self.channel = interaction.channel_id or 0
        self.say = Wording(language_of(interaction.locale.value))
        message = interaction.message
        self.on_table = message is not None and not message.flags.ephemeral
        self._dead = False
        # A menu shows its last pick, and ignores the same pick, until its message is edited.
        self._doubt = "values" in (interaction.data or {})
        self._last: TableSession | None = None

    @property
    def manages_channel(self) -> bool:
        granted = self.interaction.permissions
        in_thread = isinstance(self.interaction.channel, discord.Thread)
        return granted.manage_channels or (in_thread and granted.manage_threads)

    async def answer(self, work: "Work") -> None:
        await self._acknowledge()
        try:
            if wait := self.house.too_fast(self.user):
                raise Refused(
                    TableRefusal.TOO_FAST, most=self.house.limits.clicks, time=f"<t:{int(now() + wait)}:R>"
                )
            await work(self)
        except Refused as refused:
            await self.tell(self.wording(refused.reason))
            self._doubt |= refused.reason.why in (
                TableRefusal.STALE,
                TableRefusal.OVER,
                TableRefusal.STARTED,
                TableRefusal.SHELVED,
            )
        except Unreadable as error:
            log.warning("%s: %s", error, error.__cause__)
            await self.tell(self.say("error-unreadable"))
        except sqlite3.Error as error:
            log.warning("Game %d: the database refused a request: %s", self.address.table, error)
            name = getattr(error, "sqlite_errorname", "")
            kind = "full" if name == "SQLITE_FULL" else "busy" if name.startswith("SQLITE_BUSY") else "broken"
            await self.tell(self.say(f"error-database-{kind}"))
        except DISCORD_FAILURES as error:
            log.warning("Game %d: Discord refused a request: %s", self.address.table, error)
            await self.tell(self.say("error-discord"))
        except Exception:
            if self.house.is_open:
                log.exception("Game %d: a request failed", self.address.table)
            await self.tell(self.say("error-ours" if self.house.is_open else "error-restarting"))
        self.redraw_if_in_doubt()

    def redraw_if_in_doubt(self) -> None:
        if self._doubt and self.on_table and self.house.is_open:
            self.house.publisher.jobs.request(self.address.table, self._wish())

    async def _acknowledge(self) -> None:
        """Even if Discord has given up on the interaction, the request is carried out."""
        try:
            await self.interaction.response.defer(ephemeral=True)
        except DISCORD_FAILURES as error:
            log.warning("Game %d: an interaction was not acknowledged: %s", self.address.table, error)
            self._dead = isinstance(error, discord.NotFound)

    def wording(self, reason: Reason) -> str:
        return reason_line(reason, self._last, self.say)

    # Its table.

    async def find(self, *statuses: str, missing: TableRefusal = TableRefusal.NO_GAME) -> TableSummary:
        """Turn to this channel's open table, or else its latest: of these statuses, if any are given."""
        for summary in await self.house.tables.in_channel(self.channel):
            if not statuses or summary.status in statuses:
                self.address = Address(summary.id)
                return summary
        raise Refused(missing)

    async def look(self) -> TableSession:
        session, _ = await self.house.tables.load(self.address.table, now())
        return self._seen(session)

    async def watch(self) -> tuple[TableSession, RenderContext[Any]]:
        """The game, as this user may see it."""
        session = await self.look()
        if not session.dealt:
            raise Refused(
                TableRefusal.NOT_STARTED if session.table.status == "lobby" else TableRefusal.NO_GAME
            )
        return session, self.context(session)

    @asynccontextmanager
    async def change(self, fresh: bool = False) -> AsyncIterator[TableSession]:
        async with self.house.change(self.address.table, self._wish(fresh)) as session:
            yield self._seen(session)
        self._doubt = False

    def context(self, session: TableSession) -> RenderContext[Any]:
        return context_of(session, session.table.seat_of(self.user), self.say)

    def _seen(self, session: TableSession) -> TableSession:
        if session.table.guild != self.guild:
            raise Refused(TableRefusal.GONE)
        self._last = session
        return session

    def _wish(self, fresh: bool = False) -> Wish:
        # A rematch is asked for on another table's message, which is not this table's to edit.
        own = self.on_table and self._clicked == self.address.table
        opened_form = self.interaction.response.type is discord.InteractionResponseType.modal
        return Wish(
            self.interaction if own and not self._dead and not opened_form else None,
            fresh,
            own and self._doubt,
        )

    # Its answer.

    async def show(self, panel: Panel) -> None:
        """A private page: a new one for a click on the table, and otherwise in place."""
        try:
            await self._show(panel if self.interaction.app_permissions.attach_files else _words(panel))
        except discord.HTTPException as error:
            if error.code not in FILE_REFUSED:
                raise
            await self._show(_words(panel))

    async def _show(self, panel: Panel) -> None:
        address = Address(self._last.table.id, self._last.table.prompt) if self._last else self.address
        view, files = view_of(panel, address), files_of(panel)
        if self.on_table:
            await self.interaction.followup.send(view=view, files=files, ephemeral=True)
        else:
            await self.interaction.edit_original_response(view=view, attachments=files)

    async def tell(self, line: str) -> None:
        """A private line, which leaves any page as it is."""
        if self._dead:
            return
        with suppress(*DISCORD_FAILURES):
            if self.interaction.message is None:
                await self.interaction.edit_original_response(content=line)
            else:
                await self.interaction.followup.send(line, ephemeral=True)

    async def done(self, line: str) -> None:
        """Say what was done, unless the table that was clicked shows it."""
        if not self.on_table:
            with suppress(*DISCORD_FAILURES):
                await self.show([line])


Work = Callable[[Request], Awaitable[object]]


def _words(panel: Panel) -> Panel:
    return [block for block in panel if not isinstance(block, Picture)]
