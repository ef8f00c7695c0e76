"""One attempt to show a table: edit or post, and what to fall back on when Discord refuses."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import discord

from cogs import discord_errors
from cogs.components import Address, KeptFile, ViewBuilder, attachment_ids, files_of
from cogs.publishing.renderer import Renderer, digest
from data.message_state import MessageState
from engine.table.model import OPEN, Table
from engine.table.session import TableSession
from render.panel import Panel, Picture

log = logging.getLogger(__name__)
T = TypeVar("T")

_FINAL_CHAPTER = 10**6


def link_to(table: Table, state: MessageState) -> str:
    channel = f"https://discord.com/channels/{table.guild}/{table.channel}"
    return f"{channel}/{state.message}" if state.message else channel


class TableMessage:
    """It records in the state whatever it achieves, even if it then raises."""

    def __init__(
        self,
        client: discord.Client,
        renderer: Renderer,
        views: ViewBuilder,
        session: TableSession,
        state: MessageState,
        click: discord.Interaction | None,
        save: Callable[[], Awaitable[None]],
    ) -> None:
        """`save` stores the state. No message is sent before that has worked, so none is forgotten."""
        self._save = save
        self._views = views
        self._renderer = renderer
        self._session = session
        self._table = table = session.table
        self._state = state
        self._click = click
        self.channel = client.get_partial_messageable(table.channel, guild_id=table.guild)
        self._pictures = self._may_attach(client)

    def _may_attach(self, client: discord.Client) -> bool:
        if self._click is not None:
            return self._click.app_permissions.attach_files
        guild = client.get_guild(self._table.guild)
        channel = guild.get_channel_or_thread(self._table.channel) if guild else None
        if guild is None or channel is None or guild.me is None:
            return True
        return channel.permissions_for(guild.me).attach_files

    @property
    def _chapter(self) -> int:
        """The table is posted anew for each round, and for the final scores."""
        if self._table.status == "finished":
            return _FINAL_CHAPTER
        return self._session.game.round if self._session.dealt else 1

    async def show(self, fresh: bool, buried: bool) -> bool:
        """Returns whether it posted a new message."""
        state, click = self._state, self._click
        if click and click.message and click.message.id not in (state.message, *state.old):
            state.old.append(click.message.id)
        while True:
            if state.anonymous:
                for seat in self._table.seats:
                    seat.name = ""
                self._table.cards_name = self._table.cards_name and ""
            try:
                return await self._show(fresh, buried)
            except discord.HTTPException as error:
                # Each of these can happen only once, so the loop ends.
                if error.code in discord_errors.FILE_REFUSED and self._pictures:
                    self._pictures = False
                elif error.code in discord_errors.TEXT_REFUSED and not state.anonymous:
                    state.anonymous = True
                elif error.code == discord_errors.INVALID_BODY and state.picture:
                    log.warning(
                        "Game %d: an edit that kept its picture was refused: %s", self._table.id, error
                    )
                    state.picture = ""
                else:
                    raise

    async def _show(self, fresh: bool, buried: bool) -> bool:
        state, is_open = self._state, self._table.status in OPEN
        if fresh or state.message is None:
            return await self._post()
        if state.unconfirmed or self._chapter > state.chapter or (buried and is_open):
            try:
                return await self._post()
            except discord.Forbidden as error:
                # Where the bot may no longer post, a game can go on in the message that it has.
                if self._pictures and error.code in discord_errors.FILE_REFUSED:
                    raise
        try:
            await self._edit()
        except discord.HTTPException as error:
            if error.code not in discord_errors.POST_ANEW:
                raise
            if is_open:  # A closed game is not worth reopening a thread for.
                return await self._post()
            if error.code == discord_errors.TOO_MANY_EDITS:
                raise
        return False

    async def _view(self, panel: Panel) -> discord.ui.LayoutView:
        return await self._views.build(panel, Address(self._table.id, self._table.prompt))

    def _digest(self, panel: Panel) -> str:
        return digest((self._table.prompt, [block for block in panel if not isinstance(block, Picture)]))

    async def _post(self) -> bool:
        state = self._state
        panel, picture = await self._renderer.compose(self._session, self._pictures, drawn="")
        view, repeated, state.unconfirmed = await self._view(panel), state.unconfirmed, True
        await self._save()
        # If the last attempt's outcome is unknown, the same nonce brings back its message, not a second.
        nonce = f"t{self._table.id}-{state.posts}"
        try:
            message = await self.channel.send(view=view, files=files_of(panel), nonce=nonce)
        except discord.HTTPException as error:
            state.unconfirmed = repeated or error.status >= 500
            raise
        state.old = [old for old in (*state.old, state.message) if old and old != message.id]
        state.message, state.posts, state.chapter = message.id, state.posts + 1, self._chapter
        # A message that was brought back shows an earlier state.
        state.text, state.picture = ("", "") if repeated else (self._digest(panel), picture)
        state.unconfirmed, state.attachments = False, attachment_ids(message)
        await self._save()
        if repeated:
            await self._edit()
        return True

    async def _edit(self) -> None:
        state = self._state
        assert state.message is not None
        drawn = state.picture if state.attachments else ""
        panel, picture = await self._renderer.compose(self._session, self._pictures, drawn)
        text = self._digest(panel)
        if (text, picture) != (state.text, state.picture):
            kept = state.attachments if picture and picture == drawn else []
            state.attachments = attachment_ids(await self._change(state.message, panel, kept))
            state.text, state.picture = text, picture

    async def _change(self, message: int, panel: Panel, kept: list[int]) -> discord.Message:
        """With `kept`, the message keeps those pictures. Otherwise the panel's are uploaded."""
        view = await self._view(panel)

        def fields() -> dict[str, Any]:
            files = [KeptFile(file, at) for at, file in enumerate(kept)] or files_of(panel)
            return {"view": view, "attachments": files, "allowed_mentions": discord.AllowedMentions.none()}

        return await self._by_token_or_channel(
            message,
            lambda click: click.edit_original_response(**fields()),
            lambda partial: partial.edit(**fields()),
        )

    async def delete_old_copies(self) -> None:
        state = self._state
        while state.old:
            try:
                await self._delete(state.old[-1])
            except discord.HTTPException as error:
                # A copy that cannot be deleted is harmless: its buttons carry an old prompt.
                if error.code not in discord_errors.POST_ANEW | discord_errors.NO_PERMISSION:
                    raise
            state.old.pop()

    async def _delete(self, message: int) -> None:
        await self._by_token_or_channel(
            message, lambda click: click.delete_original_response(), lambda partial: partial.delete()
        )

    async def _by_token_or_channel(
        self,
        message: int,
        by_token: Callable[[discord.Interaction], Awaitable[T]],
        by_channel: Callable[[discord.PartialMessage], Awaitable[T]],
    ) -> T:
        """A click's token is outside the bot's global rate limit, and the channel's."""
        if self._click and self._click.message and self._click.message.id == message:
            try:
                return await by_token(self._click)
            except discord.HTTPException as error:
                if error.code not in discord_errors.DEAD_TOKEN:
                    raise
                self._click = None
        return await by_channel(self.channel.get_partial_message(message))
