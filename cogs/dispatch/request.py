"""One click or command, as a handler sees it: who asks, about which table, and how to answer them."""

import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

import discord

from cogs.components import Address
from cogs.dispatch.errors import Declined
from cogs.dispatch.reply import Reply
from cogs.places import invite_link, place_of, server_language
from cogs.publishing.request import PublishRequest
from cogs.publishing.tokens import Token
from cogs.services import services_of
from data.stores.settings import ServerSettings
from engine.protocol import Refused
from engine.table import seats
from engine.table.model import OPEN, Table
from engine.table.places import NO_CHANNEL, NO_SERVER, Place
from engine.table.refusals import TableRefusal
from engine.table.session import TableSession
from render.wording import Wording, language_of


async def wording_for(interaction: discord.Interaction) -> Wording:
    """The wording in the language that the user has chosen, or else in their Discord's."""
    chosen = None
    with suppress(sqlite3.Error, ValueError):  # The request itself will report a database that fails.
        chosen = (await services_of(interaction).preferences.of(interaction.user.id)).language
    return Wording(language_of(chosen or interaction.locale.value))


class Request(Reply):
    def __init__(self, interaction: discord.Interaction, address: Address) -> None:
        super().__init__(interaction, address)
        self.user, self.name = interaction.user.id, interaction.user.display_name
        self.place, self.channel = place_of(interaction), interaction.channel_id or 0
        self.guild = interaction.guild_id if interaction.guild_id and self.place.is_server else NO_SERVER
        self.on_table = self.on_live_message and bool(address.table)  # A click on a table's message.
        self._token: Token | None = None
        self._last_seen: Table | None = None
        self._edited_table = False

    @property
    def manages_channel(self) -> bool:
        granted = self.interaction.permissions
        in_thread = isinstance(self.interaction.channel, discord.Thread)
        return granted.manage_channels or (in_thread and granted.manage_threads)

    async def settings(self) -> ServerSettings:
        return await self.services.settings.of_server(self.guild)

    async def server_language(self) -> str:
        """The language of a new table. Outside servers, it is that of whoever opens the table."""
        if not self.place.is_server:
            return self.say.language
        return server_language(await self.settings(), self.interaction.guild_locale)

    def require_server(self) -> None:
        """Refuse what only a server that has added the bot can have."""
        if self.interaction.guild_id is None:
            raise Declined(self.say("only-in-servers"))
        if not self.place.is_server:
            raise Declined(self.say("missing-bot", link=invite_link(self.interaction.application_id)))

    @contextmanager
    def alone(self, *key: object, otherwise: Exception) -> Iterator[None]:
        """Run one request at a time for this key. Another that comes meanwhile raises `otherwise`."""
        if key in self.services.busy:
            raise otherwise
        self.services.busy.add(key)
        try:
            yield
        finally:
            self.services.busy.remove(key)

    # The table that the request is about, or another with a given id.

    def _require_here(self, table: Table) -> None:
        """Refuse a table that is out of reach.

        A server's table is reached only from that server, and any other from its own chat or by its players.
        """
        if table.place.is_server and table.guild == self.interaction.guild_id:
            self.require_server()
        elif table.place.is_server or not (table.channel == self.channel or self.user in table.users):
            raise Refused(TableRefusal.GONE)

    async def load(self, table_id: int | None = None) -> TableSession:
        """A table to look at. What is done to this session is never stored."""
        session = await self.services.tables.load(table_id or self.address.table)
        self._require_here(session.table)
        self._last_seen = session.table
        return session

    @asynccontextmanager
    async def change(self, table_id: int | None = None, fresh: bool = False) -> AsyncIterator[TableSession]:
        """A table to change, which is then stored and published. With `fresh`, it is posted anew."""
        table_id = table_id or self.address.table
        async with self.services.tables.change(table_id, None) as session:
            self._require_here(session.table)
            seats.rename(session, self.user, self.name)
            yield session
        self._last_seen = session.table
        self.services.tables.show_change(session, await self.showing(session.table, fresh))

    async def showing(self, table: Table, fresh: bool = False) -> PublishRequest:
        """How to publish a table in answer to this request. Outside servers, that needs its token."""
        if self.on_table and table.id == self.address.table:
            showing, self._edited_table = self._editing(fresh), True
            return showing
        if table.place.is_server or self.expired or table.channel not in (self.channel, NO_CHANNEL):
            return PublishRequest(fresh=fresh)
        self._token = self._token or Token(self.interaction)
        if fresh and table.place is Place.PAGE and not self.leaves_message and not self.has_answered:
            self._token.replaces_page = self.leaves_message = True
        elif self.interaction.message is None and not self.has_answered and not self.leaves_message:
            await self.tell(self.say("one-moment"))
        return PublishRequest(fresh=fresh, token=self._token)

    def _editing(self, fresh: bool = False, outdated: bool = False) -> PublishRequest:
        """A request to edit the clicked table.

        After a pick in a menu the edit is forced, since until then the menu ignores the same pick.
        """
        picked = "values" in (self.interaction.data or {}) and not self._edited_table
        return PublishRequest(None if self.expired else self.interaction, fresh, picked or outdated)

    def refresh_clicked_table(self, outdated: bool) -> None:
        """Bring the message that was clicked up to date, if no change has seen to that.

        Outside servers a write may have been missed, so any click does this.
        """
        tables, table_id, showing = self.services.tables, self.address.table, self._editing(outdated=outdated)
        place = self._last_seen.place if self._last_seen else self.place
        if self.on_table and (showing.force_edit or not (place.is_server or self._edited_table)):
            tables.publish(table_id, showing)
        elif self.on_text_table and not tables.computers_are_moving(table_id):
            tables.publish(table_id)

    def table_to_catch_up(self) -> int | None:
        """The table just seen, if the user has a new name to show there, or a note still to be told."""
        table = self._last_seen
        if table is None or table.status not in OPEN or (at := table.seat_of(self.user)) is None:
            return None
        seat = table.seats[at]
        return table.id if seat.name != self.name or not all(note.told for note in seat.notes) else None
