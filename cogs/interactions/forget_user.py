"""Erasing a user from the database, and from the messages and threads that the bot maintains."""

import logging
import re
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Protocol

import discord
from discord.ext import tasks

from cogs.discord_errors import DISCORD_FAILURES
from cogs.interactions.request import Request
from cogs.tables.service import TableService
from data.database import Database
from data.table_index import TableIndex
from data.tables import Unreadable
from engine.protocol import Refused
from engine.table import seats
from engine.table.model import Table
from engine.table.refusals import TableRefusal

log = logging.getLogger(__name__)

# Release 1.0 named a thread after its game and its host.
_TITLE_WITH_HOST = re.compile(r"(Industria|Industry|Rusty Industry) (?:with|avec) (.+)")


class UserStore(Protocol):
    async def forget(self, user: int) -> None: ...


class LogCleaner:
    """Erased rows linger in the write-ahead log. While a backup reads that, it is tried again and again."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._retries = tasks.loop(seconds=30)(self._retry)

    async def clean(self) -> None:
        if not await self._emptied() and not self._retries.is_running():
            self._retries.start()

    async def _emptied(self) -> bool:
        with suppress(sqlite3.Error):
            return await self._database.empty_log()
        return False

    async def _retry(self) -> None:
        if await self._emptied():
            self._retries.cancel()

    def close(self) -> None:
        self._retries.cancel()


@dataclass
class UserEraser:
    tables: TableService
    index: TableIndex
    tournaments: UserStore
    stores: Sequence[UserStore]
    cleaner: LogCleaner

    async def erase(self, request: Request) -> None:
        """In every server, those of other processes included."""
        await self.tournaments.forget(request.user)  # First, so that none seats them at a new table.
        summaries = await self.index.of_user(request.user)
        changed = [await self._erase_from(summary.id, request.user) for summary in summaries]
        for store in self.stores:
            await store.forget(request.user)
        await self.cleaner.clean()
        await request.reply.done(request.say("done-forgotten"))

        client, guild = request.interaction.client, request.interaction.guild
        for table in filter(None, changed):
            async with _reopened(client, table.channel):
                failure = await self.tables.publish_and_wait(table.id)
            # One whose message could not be changed is kept, with nobody in it, until that works.
            if not table.users and failure is None:
                await self.tables.delete(table.id)
        # A host who left their lobby is in no table any more.
        for thread in guild.threads if guild else ():
            if thread.name.endswith(f" {request.name}"):
                await _rename(client, thread)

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


async def _rename(client: discord.Client, thread: discord.Thread) -> None:
    if (
        client.user
        and thread.owner_id == client.user.id
        and (title := _TITLE_WITH_HOST.fullmatch(thread.name))
    ):
        try:
            await thread.edit(name=title[1])
        except DISCORD_FAILURES as error:
            log.warning("Thread %d could not be renamed: %s", thread.id, error)


@asynccontextmanager
async def _reopened(client: discord.Client, channel_id: int) -> AsyncIterator[None]:
    """Nothing in an archived thread can be edited, its own name included."""
    channel, reopened = client.get_channel(channel_id), None
    with suppress(*DISCORD_FAILURES):
        channel = channel or await client.fetch_channel(channel_id)
        if isinstance(channel, discord.Thread):
            if channel.archived:
                reopened = await channel.edit(archived=False)
            await _rename(client, channel)
    yield
    if reopened:
        with suppress(*DISCORD_FAILURES):
            await reopened.edit(archived=True)
