"""Erasing a user from the database, and from the messages and threads that the bot maintains."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from cogs.interactions.request import Request
from cogs.publishing.threads import drop_host_from_title, reopened
from cogs.tables.service import TableService
from cogs.wal import WalTruncator
from data.table_index import TableIndex
from data.tables import Unreadable
from engine.protocol import Refused
from engine.table import seats
from engine.table.model import Table
from engine.table.refusals import TableRefusal


class UserStore(Protocol):
    async def forget(self, user: int) -> None: ...


@dataclass
class UserEraser:
    tables: TableService
    index: TableIndex
    tournaments: UserStore
    stores: Sequence[UserStore]
    wal: WalTruncator

    async def erase(self, request: Request) -> None:
        """In every server, those of other processes included."""
        await self.tournaments.forget(request.user)  # First, so that none seats them at a new table.
        summaries = await self.index.of_user(request.user)
        changed = [await self._erase_from(summary.id, request.user) for summary in summaries]
        for store in self.stores:
            await store.forget(request.user)
        await self.wal.truncate()
        await request.reply.done(request.say("done-forgotten"))

        client, guild = request.interaction.client, request.interaction.guild
        for table in filter(None, changed):
            async with reopened(client, table.channel) as thread:
                if thread and not table.tournament:  # Those bear the organiser's words.
                    await drop_host_from_title(client, thread)
                failure = await self.tables.publish_and_wait(table.id)
            # One whose message could not be changed is kept, with nobody in it, until that works.
            if not table.users and failure is None:
                await self.tables.delete(table.id)
        # A host who left their lobby is in no table any more.
        for thread in guild.threads if guild else ():
            if thread.name.endswith(f" {request.name}"):
                await drop_host_from_title(client, thread)

    async def _erase_from(self, table_id: int, user: int) -> Table | None:
        """A game that no other user had a part in is closed, and an unreadable one is deleted."""
        while True:
            try:
                async with self.tables.change(table_id) as session:
                    seats.forget(session, user)
                    if not session.table.users:
                        session.table.close("ended")  # So that its message loses its picture and controls.
                return session.table
            except Unreadable:
                await self.tables.delete(table_id)
                return None
            except Refused as refused:
                if refused.reason.why == TableRefusal.GONE:
                    return None
                if refused.reason.why != TableRefusal.STALE:  # Another process has just changed it.
                    raise
