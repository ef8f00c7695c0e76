"""One attempt to show a table: edit or post, and what to fall back on when Discord refuses."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any

import discord

from cogs import failures
from cogs.components import Address, files_of, view_of
from cogs.studio import Studio, digest
from data.posting import MessageState
from engine.table.model import OPEN, Table
from engine.table.session import TableSession
from render.panel import Panel, Picture
from render.table.closed import old_copy
from render.wording import Wording

log = logging.getLogger(__name__)

_FINAL_CHAPTER = 10**6


def link_to(table: Table, posting: MessageState) -> str:
    channel = f"https://discord.com/channels/{table.guild}/{table.channel}"
    return f"{channel}/{posting.message}" if posting.message else channel


class Showing:
    """It records in the posting whatever it achieves, even if it then raises."""

    def __init__(
        self,
        client: discord.Client,
        studio: Studio,
        session: TableSession,
        posting: MessageState,
        click: discord.Interaction | None,
        store: Callable[[], Awaitable[None]],
    ) -> None:
        """`store` saves the posting. No message is sent before that has worked, so none is forgotten."""
        self._store = store
        self._studio = studio
        self._sitting = session
        self._table = table = session.table
        self._posting = posting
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
        return self._sitting.game.round if self._sitting.dealt else 1

    async def show(self, fresh: bool, buried: bool) -> bool:
        """Returns whether it posted a new message."""
        posting, click = self._posting, self._click
        if click and click.message and click.message.id not in (posting.message, *posting.old):
            posting.old.append(click.message.id)
        while True:
            if posting.anonymous:
                for seat in self._table.seats:
                    seat.name = ""
            try:
                return await self._show(fresh, buried)
            except discord.HTTPException as error:
                # Each of these can happen only once, so the loop ends.
                if error.code in failures.FILE_REFUSED and self._pictures:
                    self._pictures = False
                elif error.code in failures.TEXT_REFUSED and not posting.anonymous:
                    posting.anonymous = True
                elif error.code == failures.INVALID_BODY and posting.picture:
                    log.warning(
                        "Game %d: an edit that kept its picture was refused: %s", self._table.id, error
                    )
                    posting.picture = ""
                else:
                    raise

    async def _show(self, fresh: bool, buried: bool) -> bool:
        posting, is_open = self._posting, self._table.status in OPEN
        if fresh or posting.message is None:
            return await self._post()
        if posting.unconfirmed or self._chapter > posting.chapter or (buried and is_open):
            try:
                return await self._post()
            except discord.Forbidden as error:
                # Where the bot may no longer post, a game can go on in the message that it has.
                if self._pictures and error.code in failures.FILE_REFUSED:
                    raise
        try:
            await self._edit()
        except discord.HTTPException as error:
            if error.code not in failures.POST_ANEW:
                raise
            if is_open:  # A closed game is not worth reopening a thread for.
                return await self._post()
        return False

    def _view(self, panel: Panel) -> discord.ui.LayoutView:
        return view_of(panel, Address(self._table.id, self._table.prompt))

    def _digest(self, panel: Panel) -> str:
        return digest((self._table.prompt, [block for block in panel if not isinstance(block, Picture)]))

    async def _post(self) -> bool:
        posting = self._posting
        panel, picture = await self._studio.compose(self._sitting, self._pictures, drawn="")
        view, repeated, posting.unconfirmed = self._view(panel), posting.unconfirmed, True
        await self._store()
        # If the last attempt's outcome is unknown, the same nonce brings back its message, not a second.
        nonce = f"t{self._table.id}-{posting.posts}"
        try:
            message = await self.channel.send(view=view, files=files_of(panel), nonce=nonce)
        except discord.HTTPException as error:
            posting.unconfirmed = repeated or error.status >= 500
            raise
        posting.old = [old for old in (*posting.old, posting.message) if old and old != message.id]
        posting.message, posting.posts, posting.chapter = message.id, posting.posts + 1, self._chapter
        # A message that was brought back shows an earlier state.
        posting.text, posting.picture = ("", "") if repeated else (self._digest(panel), picture)
        posting.unconfirmed = False
        await self._store()
        if repeated:
            await self._edit()
        return True

    async def _edit(self) -> None:
        posting = self._posting
        assert posting.message is not None
        panel, picture = await self._studio.compose(self._sitting, self._pictures, posting.picture)
        text = self._digest(panel)
        if (text, picture) != (posting.text, posting.picture):
            await self._change(
                posting.message, panel, keep_picture=bool(picture) and picture == posting.picture
            )
            posting.text, posting.picture = text, picture

    async def _change(self, message: int, panel: Panel, keep_picture: bool) -> None:
        def fields() -> dict[str, Any]:
            return {"view": self._view(panel)} | ({} if keep_picture else {"attachments": files_of(panel)})

        # A click's token is outside the bot's global rate limit, and the channel's.
        if self._click and self._click.message and self._click.message.id == message:
            try:
                await self._click.edit_original_response(**fields())
                return
            except discord.HTTPException as error:
                if error.code not in failures.DEAD_TOKEN:
                    raise
                self._click = None
        await self.channel.get_partial_message(message).edit(**fields())

    async def retire_old_copies(self) -> None:
        posting = self._posting
        while posting.old:
            panel = old_copy(self._table, link_to(self._table, posting), Wording(self._table.language))
            try:
                await self._change(posting.old[-1], panel, keep_picture=False)
            except discord.HTTPException as error:
                # A copy that cannot be edited is harmless: its buttons carry an old prompt.
                if error.code not in failures.POST_ANEW | failures.NO_PERMISSION:
                    raise
            posting.old.pop()
