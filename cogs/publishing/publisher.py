"""Bringing a table's message and its mention up to date, and planning another try if that fails."""

import logging
import sqlite3
from contextlib import suppress
from functools import partial
from math import inf
from typing import NamedTuple

import discord
from cachetools import LRUCache, TTLCache

from cogs import discord_errors
from cogs.components import ViewBuilder
from cogs.discord_errors import DISCORD_FAILURES, AskedToWait, code_of, wait_asked
from cogs.places import may_attach
from cogs.publishing.live_message import LiveMessage
from cogs.publishing.mentions import ChatMention, TableMention, has_left_server, reminded_now
from cogs.publishing.renderer import Renderer
from cogs.publishing.request import PublishRequest
from cogs.publishing.sender import Sender
from cogs.publishing.table_message import TableMessage
from cogs.publishing.text_tables import TextTables
from cogs.publishing.token_message import TokenMessage
from cogs.publishing.tokens import TOKEN_LIFE, TableTokens
from cogs.timer import Timer, now
from data.stores.messages import MessageState
from data.stores.tables import TableStore
from engine.table.model import Table
from engine.table.places import Place
from engine.table.session import TableSession
from render.wording import Wording, language_of

log = logging.getLogger(__name__)

# After the last of these, a click, a command, a change of permissions or a restart tries again.
RETRIES = (10, 30, 120, 600, 3600, 6 * 3600)
BURIED_UNDER = 6


class _Messages(NamedTuple):
    """How one table's messages can be written, in its place."""

    live: LiveMessage
    mention: TableMention | None
    pictures: bool
    buried: bool


def retry_delay(failures: int, error: Exception) -> float | None:
    """The seconds until the next attempt after so many failures in a row, or None if there is to be none."""
    return wait_asked(error) or (RETRIES[failures - 1] if failures <= len(RETRIES) else None)


class Publisher:
    def __init__(
        self, client: discord.Client, store: TableStore, renderer: Renderer, views: ViewBuilder, timer: Timer
    ) -> None:
        self.client, self._store, self._renderer = client, store, renderer
        self._views, self._timer, self.sender = views, timer, Sender(client)
        self.text_tables = TextTables(renderer, views)
        self._messages_since_post: LRUCache[int, int] = LRUCache(4096)  # By channel.
        self._tokens: TTLCache[int, TableTokens] = TTLCache(4096, TOKEN_LIFE, timer=now)  # By table.

    def count_message(self, channel: int) -> None:
        self._messages_since_post[channel] = self._messages_since_post.get(channel, 0) + 1

    async def departed(self, session: TableSession, state: MessageState) -> int | None:
        """The awaited player, if they are due a reminder and are no longer in the server."""
        user = reminded_now(session, state)
        return user if user and await has_left_server(self.client, session.table.guild, user) else None

    async def publish(
        self, session: TableSession, state: MessageState, request: PublishRequest
    ) -> Exception | None:
        """Bring a table's messages up to date, and return what went wrong, if anything.

        Only a failure of the database is raised.
        """
        messages = self._messages(session, state, request)
        writable = messages.live.can_post or messages.live.can_edit
        failure = await self._write(session, state, request, messages) if writable else None
        if not writable and not session.table.place.needs_token:
            await self._store.save_message_state(session.table, state, None)
        await self.text_tables.renew(session)
        return failure

    def _messages(self, session: TableSession, state: MessageState, request: PublishRequest) -> _Messages:
        table, click = session.table, request.click
        save = partial(self._store.save_message_state, table, state, None if table.place.needs_token else 0)
        channel = self.client.get_partial_messageable(table.channel)
        for_table = (self.sender, channel, f"t{table.id}", state, save, click)
        for_mention = (self.sender, channel, session, state, save)
        if table.place.is_server:
            pictures = may_attach(click) if click else self._may_attach(table)
            buried = self._messages_since_post.get(table.channel, 0) >= BURIED_UNDER
            return _Messages(LiveMessage(*for_table), TableMention(*for_mention), pictures, buried)

        tokens = self._tokens[table.id] = self._tokens.get(table.id) or TableTokens(table.place is Place.PAGE)
        if request.token:
            tokens.add(request.token)
        if click and click.message:
            tokens.add_click(click)
            if click.message.id != state.message:  # What an old copy shows is not known.
                state.text = state.picture = ""
        mention = ChatMention(*for_mention, tokens) if table.place.is_shared and tokens.can_post else None
        # A mention that can no longer be deleted would stand between the table and the next.
        buried = state.mention is not None and not tokens.can_edit(state.mention)
        return _Messages(TokenMessage(*for_table, table.place, tokens), mention, tokens.may_attach, buried)

    def _may_attach(self, table: Table) -> bool:
        guild = self.client.get_guild(table.guild)
        channel = guild.get_channel_or_thread(table.channel) if guild else None
        if guild is None or channel is None or guild.me is None:
            return True
        return channel.permissions_for(guild.me).attach_files

    async def _write(
        self, session: TableSession, state: MessageState, request: PublishRequest, messages: _Messages
    ) -> Exception | None:
        table, (live, mention, pictures, buried) = session.table, messages
        failure: Exception | None = None
        message = TableMessage(self._renderer, self._views, session, state, live, pictures)
        # A reminder must not lead to a message that was deleted while the bot was away.
        if request.force_edit or reminded_now(session, state):
            state.text = ""
        try:
            if await message.show(request.fresh, buried):
                self._messages_since_post.pop(table.channel, None)
            try:
                due = await mention.update() if mention else None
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
        due = None if table.place.needs_token else due  # The next click tries again.
        await self._store.save_message_state(table, state, due)
        self._timer.wake_by(due)
        return failure

    async def _failed(
        self, session: TableSession, state: MessageState, request: PublishRequest, error: Exception
    ) -> float | None:
        """Log a failed attempt and tell whoever clicked. Returns when to try again."""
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
                line = say(discord_errors.explanation(error, session.table.place))
                await request.click.followup.send(self._views.links.linked(line), ephemeral=True)
        delay = retry_delay(state.failures, error)
        return None if delay is None else now() + delay
