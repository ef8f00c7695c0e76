"""Bringing a table's messages up to date with the database. The latest state always wins."""

import logging
import sqlite3
from contextlib import suppress
from functools import partial

import discord
from cachetools import LRUCache

from cogs import failures
from cogs.alarm import RETRY, Alarm, now
from cogs.failures import DISCORD_FAILURES, code_of
from cogs.jobs import Jobs, Wish
from cogs.mentions import reminder_is_due, see_to_mention
from cogs.showing import Showing
from cogs.studio import Studio
from data.posting import MessageState
from data.tables import Tables, Unreadable
from engine.protocol import Refused
from engine.table.clock import DAY
from engine.table.session import TableSession
from render.wording import Wording, language_of

log = logging.getLogger(__name__)

# After the last of these, a click, a command, a change of permissions or a restart tries again.
RETRIES = (10, 30, 120, 600, 3600, 6 * 3600)
BURIED_UNDER = 6


class Publisher:
    def __init__(self, client: discord.Client, tables: Tables, studio: Studio, alarm: Alarm) -> None:
        self._client = client
        self._tables = tables
        self._studio = studio
        self._alarm = alarm
        self._chatter: LRUCache[int, int] = LRUCache(4096)
        self.jobs = Jobs("publishing of game", self._publish)

    def heard_message(self, channel: int) -> None:
        self._chatter[channel] = self._chatter.get(channel, 0) + 1

    async def _publish(self, table_id: int, wish: Wish) -> Exception | None:
        try:
            try:
                session, posting = await self._tables.load(table_id, now())
            except Unreadable as error:
                log.warning("%s: %s", error, error.__cause__)
                await self._tables.postpone(table_id, now() + DAY)
                return error
            return await self._attempt(session, posting, wish)
        except Refused:
            return None  # It has been deleted meanwhile.
        except sqlite3.Error as error:
            log.warning("Game %d: the database failed while publishing: %s", table_id, error)
            self._alarm.ring_by(now() + RETRY)
            return error

    async def _attempt(self, session: TableSession, posting: MessageState, wish: Wish) -> Exception | None:
        table, failure = session.table, None
        store = partial(self._tables.save_posting, table, posting, 0)
        showing = Showing(self._client, self._studio, session, posting, wish.click, store)
        # A reminder must not lead to a message that was deleted while the bot was away.
        if wish.doubt or reminder_is_due(session, posting):
            posting.text = ""
        try:
            if await showing.show(wish.fresh, buried=self._chatter.get(table.channel, 0) >= BURIED_UNDER):
                self._chatter.pop(table.channel, None)
            await showing.retire_old_copies()
            due = await see_to_mention(showing.channel, session, posting, store)
            posting.failures = 0
        except sqlite3.Error:
            raise
        except Exception as error:
            if code_of(error) in failures.PLACE_GONE:
                log.info("Game %d: its channel is gone", table.id)
                await self._tables.delete_channel(table.channel)
                return error
            failure, due = error, await self._failed(session, posting, wish, error)
        await self._tables.save_posting(table, posting, due)
        self._alarm.ring_by(due)
        return failure

    async def _failed(
        self, session: TableSession, posting: MessageState, wish: Wish, error: Exception
    ) -> float | None:
        """Returns when to try again."""
        if isinstance(error, DISCORD_FAILURES):
            log.warning("Game %d: the table could not be shown: %s", session.table.id, error)
        else:
            log.error("Game %d: the table could not be made", session.table.id, exc_info=error)
        posting.failures = 1 if wish.click or wish.fresh else posting.failures + 1
        # The request may have been carried out all the same.
        posting.text = posting.picture = ""
        if wish.click:
            say = Wording(language_of(wish.click.locale.value))
            with suppress(*DISCORD_FAILURES):
                await wish.click.followup.send(say(failures.explanation(error)), ephemeral=True)
        return now() + RETRIES[posting.failures - 1] if posting.failures <= len(RETRIES) else None
