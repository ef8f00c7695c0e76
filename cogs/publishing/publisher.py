"""Bringing a table's message and its mention up to date, and planning another try if that fails."""

import logging
import sqlite3
from contextlib import suppress
from functools import partial
from math import inf

import discord
from cachetools import LRUCache

from cogs import discord_errors
from cogs.components import ViewBuilder
from cogs.discord_errors import DISCORD_FAILURES, AskedToWait, code_of, wait_asked
from cogs.publishing.live_message import LiveMessage
from cogs.publishing.mentions import TableMention, has_left_server, reminded_now
from cogs.publishing.renderer import Renderer
from cogs.publishing.request import PublishRequest
from cogs.publishing.sender import Sender
from cogs.publishing.table_message import TableMessage
from cogs.publishing.text_tables import TextTables
from cogs.timer import Timer, now
from data.stores.messages import MessageState
from data.stores.tables import TableStore
from engine.table.session import TableSession
from render.wording import Wording, language_of

log = logging.getLogger(__name__)

# After the last of these, a click, a command, a change of permissions or a restart tries again.
RETRIES = (10, 30, 120, 600, 3600, 6 * 3600)
BURIED_UNDER = 6


def retry_delay(failures: int, error: Exception) -> float | None:
    """The seconds until the next attempt after so many failures in a row, or None if there is to be none."""
    return wait_asked(error) or (RETRIES[failures - 1] if failures <= len(RETRIES) else None)


class Publisher:
    def __init__(
        self, client: discord.Client, store: TableStore, renderer: Renderer, views: ViewBuilder, timer: Timer
    ) -> None:
        self.client, self._store, self._renderer = client, store, renderer
        self._views, self._timer, self.sender = views, timer, Sender()
        self.text_tables = TextTables(renderer, views)
        self._messages_since_post: LRUCache[int, int] = LRUCache(4096)  # By channel.

    def count_message(self, channel: int) -> None:
        self._messages_since_post[channel] = self._messages_since_post.get(channel, 0) + 1

    async def departed(self, session: TableSession, state: MessageState) -> int | None:
        """The awaited player, if they are due a reminder and are no longer in the server."""
        user = reminded_now(session, state)
        return user if user and await has_left_server(self.client, session.table.guild, user) else None

    async def publish(
        self, session: TableSession, state: MessageState, request: PublishRequest
    ) -> Exception | None:
        """Returns why the table could not be shown, if so. Only a failure of the database is raised."""
        table = session.table
        failure: Exception | None = None
        save = partial(self._store.save_message_state, table, state, 0)
        channel = self.client.get_partial_messageable(table.channel, guild_id=table.guild)
        live = LiveMessage(self.sender, channel, f"t{table.id}", state, save, request.click)
        message = TableMessage(self.client, self._renderer, self._views, session, state, live)
        # A reminder must not lead to a message that was deleted while the bot was away.
        if request.force_edit or reminded_now(session, state):
            state.text = ""
        try:
            buried = self._messages_since_post.get(table.channel, 0) >= BURIED_UNDER
            if await message.show(request.fresh, buried):
                self._messages_since_post.pop(table.channel, None)
            try:
                due = await TableMention(self.sender, channel, session, state, save).update()
            except AskedToWait as wait:  # The table itself is shown, so only its clock need stop.
                failure, due = wait, now() + wait.seconds
            try:
                await live.delete_old_copies()
            except AskedToWait as wait:
                due = min(due or inf, now() + wait.seconds)
            state.failures = 0
        except sqlite3.Error:
            raise
        except Exception as error:
            if code_of(error) in discord_errors.PLACE_GONE:
                await self._store.save_message_state(table, state, None)  # A finished game outlives it.
                return error
            failure, due = error, await self._failed(session, state, request, error)
        await self._store.save_message_state(table, state, due)
        self._timer.wake_by(due)
        await self.text_tables.renew(session)
        return failure

    async def _failed(
        self, session: TableSession, state: MessageState, request: PublishRequest, error: Exception
    ) -> float | None:
        """Returns when to try again."""
        table_id = session.table.id
        if isinstance(error, DISCORD_FAILURES):
            log.warning("Game %d: the table could not be shown: %s", table_id, error)
        else:
            log.error("Game %d: the table could not be made", table_id, exc_info=error)
        state.failures = 1 if request.click or request.fresh else state.failures + 1
        # The request may have been carried out all the same.
        state.text = state.picture = ""
        if request.click:
            chosen = session.preferences_of(request.click.user.id).language
            say = Wording(language_of(chosen or request.click.locale.value))
            with suppress(*DISCORD_FAILURES):
                await request.click.followup.send(say(discord_errors.explanation(error)), ephemeral=True)
        delay = retry_delay(state.failures, error)
        return None if delay is None else now() + delay
